"""Gives the kernels room for their tables."""

import mmap
import struct
import sys
from contextlib import suppress
from typing import Any, Literal


def zeros(kind: Literal["i", "f", "Q"], count: int, large_pages: bool = True) -> "memoryview[Any]":
    """Makes an array of a `struct` kind, whose items take up memory only once they are used.

    Large pages make scattered look-ups quicker, but each takes a while to clear.
    """
    size = struct.calcsize(kind) * count
    if sys.platform == "linux":
        memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
        if large_pages:
            with suppress(OSError):  # the system may have none
                memory.madvise(mmap.MADV_HUGEPAGE)
    else:
        memory = mmap.mmap(-1, size)
    return memoryview(memory).cast(kind)
