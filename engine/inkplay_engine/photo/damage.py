"""Finds out from a picture's framing, without decoding it, that its end is missing."""

import re

_JPEG_MARKER = re.compile(rb"\xff[^\xff]")
_JPEG_PIXELS, _JPEG_END = b"\xff\xda", b"\xff\xd9"
_MOST_PARTS = 10_000  # a real file has a few dozen, and the rest is left to its decoder


def is_cut_off(kind: str, data: bytes) -> bool:
    """Says whether a file of this format is shorter than its own framing says."""
    match kind:
        case "JPEG":
            # A thumbnail in the header has an end mark of its own.
            return data.find(_JPEG_END, _end_of_jpeg_header(data)) < 0
        case "PNG":
            return b"IEND" not in data
        case "WebP":
            return 8 + int.from_bytes(data[4:8], "little") > len(data)
        case "HEIC":
            return _end_of_heic_pixels(data) > len(data)
    return False  # the lengths in BMP are often wrong, and TIFF has none for the whole


def _end_of_jpeg_header(data: bytes) -> int:
    start = 2
    for _ in range(_MOST_PARTS):
        marker = _JPEG_MARKER.search(data, start, start + 4096)  # stray bytes may come first
        if not marker or marker[0] == _JPEG_PIXELS:
            break
        start = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    return start


def _end_of_heic_pixels(data: bytes) -> int:
    start = 0
    for _ in range(_MOST_PARTS):
        length, kind = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        if length == 1:  # the true length follows
            length = int.from_bytes(data[start + 8 : start + 16])
        start += length
        if kind == b"mdat" or not length:
            break
    return start
