import importlib.util
from pathlib import Path

import pytest

from inkplay_engine.search.kernels import kernels_compiled

needs_compiling = pytest.mark.skipif(not kernels_compiled(), reason="too slow uncompiled")


def uncompiled(module):
    """A fresh copy of a kernel, run from its source as it is where there is no compiler."""
    source = Path(module.__file__).with_name(module.__name__.rpartition(".")[2] + ".py")
    spec = importlib.util.spec_from_file_location(module.__name__, source)
    copy = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(copy)
    return copy
