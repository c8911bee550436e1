"""Writes and reads the long line of release 1.0.0, which holds a page's file exactly."""

import base64
import re
import zlib
from typing import NamedTuple

from inkplay_engine.page import Page, encode_page
from inkplay_engine.sharing.inflating import damaged, inflate

# A value of compact JSON, with what opens before it and closes after it, and a comma.
_STRING = rb'"(?>[^"\\]|\\.)*+"'
_NUMBER = rb"-?(?:0|[1-9]\d*+)(?:\.\d++)?(?:e-?\d++)?"
_VALUE = rb"(?>\[|\{?%b:)*+(?:%b|%b|true|false|null|\{\}|(?<=\[)\])[\]}]*+," % (
    _STRING,
    _STRING,
    _NUMBER,
)
_VALUES = re.compile(rb"(?>%b)*+" % _VALUE)
# No page has a point with one coordinate or three, or a list that mixes points and numbers.
_NO_POINT = re.compile(rb"[\[,]\[-?\d++\.\d++(?:\]|,[-.\d]++,)|\],[-\d]|\d,\[|\]\]\]|\d{22}")
_LONGEST_POINT = 50
_LONGEST_VALUE = 700  # a title whose every letter is escaped
_MOST_GROWTH = 100  # bytes from one letter


def write_line(page: Page) -> str:
    """Packs a page into one line of text, exactly, and as every release reads it."""
    packed = base64.b64encode(zlib.compress(encode_page(page)))
    return f"inkplay[{packed.decode().rstrip('=')}]"


def read_long_line(body: str) -> bytes:
    """Gives the file from the letters between a line's brackets, or raises an `InkplayError`."""
    if len(body) % 4 == 1:
        raise damaged()
    return inflate(base64.b64decode(body + "=="))


class LongLineStart(NamedTuple):
    """This is the start of a line's body that unpacks to what looks like the start of JSON."""

    stream: "zlib._Decompress | None" = None
    letters: str = ""  # that do not make three whole bytes yet
    value: bytes = b""  # the JSON after the last comma
    last: bytes = b""  # the JSON's last bytes
    ended: bool = False

    def extended(self, letters: str) -> "LongLineStart | None":
        """Gives the start with these letters after it, or None if they cannot come next."""
        stream = self.stream.copy() if self.stream else zlib.decompressobj()
        ended = letters.endswith("]")
        text = self.letters + letters.removesuffix("]")
        whole = len(text) if ended else len(text) - len(text) % 4
        try:
            packed = base64.b64decode(text[:whole] + "==")
            new = stream.decompress(packed, _MOST_GROWTH * len(text) + 1000)
        except (ValueError, zlib.error):
            return None
        json, recent = self.value + new, self.last + new
        value = json[values.end() :] if (values := _VALUES.match(json)) else json
        if (
            len(value) > _LONGEST_VALUE
            or b"," in value.partition(b'"')[0]
            or _NO_POINT.search(recent)
        ):
            return None
        if stream.unconsumed_tail or stream.unused_data or (ended and not stream.eof):
            return None
        return LongLineStart(stream, text[whole:], value, recent[-_LONGEST_POINT:], ended)
