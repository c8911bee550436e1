"""Tells the kinds of picture apart by their first bytes. This module needs no decoder."""

import re
from pathlib import Path

from inkplay_engine.decoding import read_start
from inkplay_engine.text import InkplayError

MAX_PICTURE_BYTES = 60 * 1024 * 1024
MAX_MEGAPIXELS = 120
SIGNATURE_BYTES = 32  # which are enough to tell the format

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WebP": rb"RIFF....WEBP",
    # AVIF has the same container as HEIC, and may also call itself mif1.
    "HEIC": rb"....ftyp(?:he[iv][cxms]|m[is]f1(?!.{4,16}avi[fs]))",
    # Two letters alone would also match a text, so the length of the header is included.
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
}


def picture_format(data: bytes) -> str | None:
    """Names the format of a picture that can be traced, or gives None for anything else."""
    matches = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(matches, None)


def is_picture(data: bytes) -> bool:
    """Says whether the data begins as a picture that can be traced does."""
    return picture_format(data) is not None


def read_picture_bytes(path: Path) -> bytes:
    """Reads a file that may be a picture, and of a larger one just enough to have it refused."""
    return read_start(path, MAX_PICTURE_BYTES + 1)


def unknown_format() -> InkplayError:
    """Makes the refusal of a picture in any other format."""
    return InkplayError(
        "This kind of picture cannot be traced, so save it as JPEG or PNG and try again."
    )


def check_picture_bytes(count: int) -> None:
    """Refuses a picture whose file is over the limit."""
    if count > MAX_PICTURE_BYTES:
        raise InkplayError(
            "The picture is larger than the limit of {size} MB.", size=MAX_PICTURE_BYTES >> 20
        )


def check_picture_size(width: int, height: int) -> None:
    """Refuses a picture that has too many pixels."""
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise InkplayError(
            "The picture is {width:,} by {height:,} pixels, and the limit is {limit} megapixels.",
            width=width,
            height=height,
            limit=MAX_MEGAPIXELS,
        )
