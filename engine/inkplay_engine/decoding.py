"""The one way in for JSON from outside."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from inkplay_engine.text import InkplayError, quoted

MAX_BYTES = 20 * 1024 * 1024

_Decoded = TypeVar("_Decoded")


def too_big() -> InkplayError:
    return InkplayError("The input is larger than the limit of {size} MB.", size=MAX_BYTES >> 20)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InkplayError(
            "{name} cannot be read: {cause}.", name=quoted(path.name), cause=error.strerror
        ) from None
    if len(data) > MAX_BYTES:
        raise too_big()
    return data


def decode(data: bytes, kind: type[_Decoded]) -> _Decoded:
    """Reads UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(data) > MAX_BYTES:
        raise too_big()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InkplayError("The input is binary data, not JSON text.") from None
    if not text.strip():
        raise InkplayError("The input is empty.")
    try:
        return msgspec.json.decode(text, type=kind)
    except RecursionError:
        raise InkplayError("The input is nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise InkplayError("The input has a wrong value: {cause}.", cause=_line(error)) from None
    except msgspec.DecodeError as error:
        raise _not_json(text, error) from None


def _not_json(text: str, error: Exception) -> InkplayError:
    if "truncated" in str(error):
        return InkplayError("The input is cut off before its end.")
    if "\0" in text:
        return InkplayError("The input is binary data, not JSON text.")
    if found := re.search(r"[\[,:] ?-?(NaN|Infinity)\b|^ *(NaN)\b", text, re.MULTILINE):
        return InkplayError("The input holds {word}, which is no number.", word=found[1] or "NaN")
    return InkplayError("The input is not JSON: {cause}.", cause=_line(error))


def _line(error: Exception) -> str:
    return " ".join(str(error).removeprefix("JSON is malformed: ")[:200].split())
