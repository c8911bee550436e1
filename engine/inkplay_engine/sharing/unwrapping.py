"""Undoes what mail, chat and word processors do to a text, as far as a line in it is concerned."""

import base64
import html
import json
import re
from urllib.parse import unquote

LONGEST_TEXT = 2_000_000  # characters; in a longer text, a line is only looked for as it stands
_LAYERS = 3  # of escapes within escapes

_BASE64_PART = re.compile(
    r"(?im)^content-transfer-encoding: *base64\n(?:.{1,200}\n){0,9}\n((?:[\w+/=]{1,200}\n)+)"
)
_QUOTED_PRINTABLE = re.compile(r"=(?:[ \t]*\n|([0-9A-F]{2}))")
_RTF = re.compile(r"\\(?:'(?P<byte>[0-9a-fA-F]{2})|(?P<word>[a-z]+)(?:-?\d+)? ?|\n)|\n")
_BACKSLASH = re.compile(r"\\(?:[nrt]|u[0-9a-fA-F]{4})")
_ENCODED_WORD = re.compile(r"(?i)(?<!\S)(?=\S*?%2B)\S+")  # in which a plus stands for a space
_ENTITY = re.compile(r"&#?\w{1,12};")
_SHORTENED_LINK = re.compile(r"(?i)(<a\s[^<>]*+>)[^<>]*?(?:…|\.\.\.|&hellip;)</a>")
_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9:]*+)(?:[\s/][^<>]*+)?>")
_ROW_TAGS = frozenset({"br", "p", "div", "tr", "li", "pre", "blockquote"})
_QUOTING = re.compile(r"(?m)^(?>[ \t]*+\w{0,20}+>)++")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_PLAIN_LETTERS = str.maketrans("İı\xa0", "Ii ")  # Turkish has an i of its own in each case

QUOTE_OPENS, QUOTE_CLOSES = "\x0e", "\x0f"  # stand for the tags of a block quote


def text_of(data: bytes) -> str:
    """Reads text in any encoding well enough that a line's letters come out right."""
    return data.decode(json.detect_encoding(data), errors="replace").replace("\0", "")


def unwrapped(text: str) -> str:
    """Gives plain text without markup and escapes, in which quoted rows begin with `>` alone."""
    if len(text) > LONGEST_TEXT:
        return text
    text = re.sub(r"\r\n?", "\n", text)
    text = _BASE64_PART.sub(_from_base64, text)
    text = _QUOTED_PRINTABLE.sub(lambda found: _letter(found[1]), text)
    text = _RTF.sub(_from_rtf, text) if "{\\rtf" in text else _BACKSLASH.sub("\n", text)
    for _ in range(_LAYERS):
        before = text
        text = unquote(_ENCODED_WORD.sub(lambda word: word[0].replace("+", " "), text))
        text = _TAG.sub(_from_tag, _SHORTENED_LINK.sub(r"\1", text))
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        if text == before:
            break
    text = _INVISIBLE.sub("", text).translate(_PLAIN_LETTERS)
    return _QUOTING.sub(lambda marks: ">" * marks[0].count(">"), text)


def _from_base64(part: re.Match[str]) -> str:
    try:
        return f"\n{text_of(base64.b64decode(part[1]))}\n"
    except ValueError:
        return part[0]


def _letter(hexadecimal: str | None) -> str:
    """Gives an ASCII character by its number. Any other is no part of a line, and is left out."""
    return bytes.fromhex(hexadecimal or "").decode("ascii", "ignore")


def _from_rtf(control: re.Match[str]) -> str:
    ends_row = control["word"] in ("par", "line") or control[0] == "\\\n"
    return "\n" if ends_row else _letter(control["byte"])


def _from_tag(tag: re.Match[str]) -> str:
    name = tag[1].lower()
    if re.search(r"(?i)inkplay[x\[]", tag[0]):
        return f" {tag[0][1:-1]} "
    if name == "blockquote":
        return (QUOTE_CLOSES if tag[0][1] == "/" else QUOTE_OPENS) + "\n"
    # Not nothing, since a tag may be all that parts a line from the name of whoever sent it.
    return "\n" if name in _ROW_TAGS else "|"
