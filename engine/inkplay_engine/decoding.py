"""Reads all JSON that comes from outside, within limits, and says what is wrong with it."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from inkplay_engine.drawing import MAX_POINTS
from inkplay_engine.text import InkplayError, PluralText, Text, quoted

MAX_BYTES = 20 * 1024 * 1024
MAX_VALUES = 6 * MAX_POINTS  # a point, its pressure, and its share of the cells' outlines

_Decoded = TypeVar("_Decoded")


class UnreadableError(InkplayError):
    """The file could not be got at, which says nothing of what it holds."""


class BrokenError(InkplayError):
    """The input is damaged or incomplete, rather than of the wrong kind."""


def too_big() -> InkplayError:
    """Makes the refusal of input that is over `MAX_BYTES`."""
    return InkplayError("The input is larger than the limit of {size} MB.", size=MAX_BYTES >> 20)


def cut_off() -> InkplayError:
    """Makes the refusal of input that ends too early."""
    return BrokenError("The input is cut off before its end.")


def read_bytes(path: Path) -> bytes:
    """Reads a whole file, unless it is over `MAX_BYTES`."""
    data = read_start(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise too_big()
    return data


def read_start(path: Path, count: int) -> bytes:
    """Reads a file up to its end, or up to so many bytes."""
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise UnreadableError(
            "{name} cannot be read: {cause}.", name=quoted(path.name), cause=error.strerror
        ) from None
    except ValueError:
        raise UnreadableError(
            "{name} cannot be read: no file can have that name.", name=quoted(path.name)
        ) from None


def read_text(data: bytes) -> str:
    """Reads UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_big()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.reason.startswith(("unexpected end", "truncated")):
            raise cut_off() from None
        raise _binary(data) from None
    if "\0" in text:
        raise _binary(data)
    if not text or text.isspace():
        raise BrokenError("The input is empty.")
    return text


def _binary(data: bytes) -> InkplayError:
    text = Text("The input is binary data, not text in UTF-8 or UTF-16.")
    return BrokenError(text) if data.startswith(b'{"') else InkplayError(text)


def decode(data: bytes, kind: type[_Decoded]) -> _Decoded:
    """Reads JSON as the given type, or raises an `InkplayError` that names the fault."""
    utf8 = read_text(data).encode()
    try:
        # Skimming builds nothing, so bad syntax is found quickly and blamed before any value.
        msgspec.json.decode(utf8, type=msgspec.Raw)
        if utf8.count(b",") > MAX_VALUES:
            raise InkplayError(
                PluralText(
                    "The input holds over {count:,} value, more than a drawing within the limit of "
                    "{points:,} points can have.",
                    "The input holds over {count:,} values, more than a drawing within the limit "
                    "of {points:,} points can have.",
                    MAX_VALUES,
                    points=MAX_POINTS,
                )
            )
        return msgspec.json.decode(utf8, type=kind)
    except RecursionError:
        raise InkplayError("The input is nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise BrokenError("The input has a wrong value: {cause}.", cause=_line(error)) from None
    except msgspec.DecodeError as error:
        raise _not_json(utf8, error) from None


def _not_json(utf8: bytes, error: Exception) -> InkplayError:
    if "truncated" in str(error):
        return cut_off()
    place = re.search(r"byte (\d+)", str(error))
    start = max(0, int(place[1]) - 1) if place else 0
    if word := re.search(rb"(?i)\b(nan|inf|infinity)\b", utf8[start : start + 10]):
        return BrokenError("The input holds {word}, which is no number.", word=word[0].decode())
    return BrokenError("The input is not JSON: {cause}.", cause=_line(error))


def _line(error: Exception) -> str:
    return " ".join(str(error).removeprefix("JSON is malformed: ")[:200].split())
