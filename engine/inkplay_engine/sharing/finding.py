"""Finds the codes and long lines in a text that has been through mail or chat."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from inkplay_engine.decoding import MAX_BYTES, BrokenError, too_big
from inkplay_engine.sharing.codes import (
    END,
    LETTERS,
    LONG_LINE,
    PAGE,
    START,
    VERSIONS,
    Code,
    CodeStart,
    read_code,
)
from inkplay_engine.sharing.long_lines import LongLineStart, read_long_line
from inkplay_engine.sharing.repair import Repairer, Start
from inkplay_engine.sharing.unwrapping import LONGEST_TEXT, unwrapped
from inkplay_engine.text import InkplayError

_MOST_STARTS = 2_000
_LONGEST_CODE = 4_000_000  # letters; the largest drawing takes fewer
_ENDING = 12  # letters, which lie within the checksum and what comes just before it


class Found(NamedTuple):
    """This is what a text holds: its sound codes, and whether there were others."""

    codes: tuple[Code, ...] = ()  # in the order of the text, each once
    damaged: bool = False
    cut_off: bool = False
    newer: bool = False  # a sound code has a kind or version that this release does not read


class Sighting(NamedTuple):
    """A sighting is one place in a text at which a line stands, whether sound or not."""

    place: int
    code: Code | None
    ending: str = ""  # the last letters of its body, or none if it is cut off


def _spread(mark: str) -> str:
    """Gives a pattern for a mark between whose letters a row may have ended."""
    return r"[^A-Za-z0-9]{0,12}?".join(map(re.escape, mark))


def _word_or_end(letter: str) -> str:
    """Gives a pattern for a short word, the middle of a long one, or a letter near its ends.

    A name or a time with no space beside it has become such an end.
    """
    return "(?<!L)L{1,30}+(?!L)|(?<=L{10})L+(?=L{10})|L".replace("L", letter)


def _code(body: str) -> Code | None:
    return read_code(body.lower()) if len(body) <= _LONGEST_CODE else None


def _long_line(body: str) -> Code | None:
    try:
        return Code(PAGE, LONG_LINE, read_long_line(body))
    except BrokenError:
        return None


class _Form(NamedTuple):
    """This tells how one of the two forms of line looks, and how it is read."""

    end: re.Pattern[str]
    filler: re.Pattern[str]  # whatever cannot be part of its body
    word: re.Pattern[str]
    word_or_end: re.Pattern[str]  # see `_word_or_end`
    unmistakable: re.Pattern[str]  # the start of a body, which is no ordinary writing
    tail: re.Pattern[str]  # what is left of one that has lost its start, if group 1 matches
    shortest_tail: int  # since a link in brackets may look like a short one
    start: Start
    read: Callable[[str], Code | None]


_CODE = _Form(
    end=re.compile(_spread(END), re.IGNORECASE),
    filler=re.compile("[^A-Za-z0-9]+"),
    word=re.compile("[A-Za-z0-9]+"),
    word_or_end=re.compile(_word_or_end("[A-Za-z0-9]")),
    unmistakable=re.compile(rf"(?i)[pm]\d|[{LETTERS}]{{30}}"),
    tail=re.compile(rf"(?i)(?>[{LETTERS}]{{16,}}+[\s>]*+)++[{LETTERS}]*+({END})?"),
    shortest_tail=0,
    start=CodeStart(),
    read=_code,
)
_LONG_LINE = _Form(
    end=re.compile(r"\]"),
    filler=re.compile("[^A-Za-z0-9+/]+"),
    word=re.compile(r"[A-Za-z0-9+/]+|\]"),
    word_or_end=re.compile(_word_or_end("[A-Za-z0-9+/]") + r"|\]"),
    unmistakable=re.compile("(?i)e[AFJN]"),
    tail=re.compile(r"(?>[A-Za-z0-9+/]{50,}+[\s>]*+)++[A-Za-z0-9+/]*+(\])?"),
    shortest_tail=300,
    start=LongLineStart(),
    read=_long_line,
)

# A message may have been split inside the first mark, so what is left of that starts a line too.
_LAST_LETTERS = "|".join(START[n:] for n in range(1, len(START)))
_STARTS = re.compile(
    rf"(?i)(?=[{START}\[])(?:(?P<whole>{_spread(START)}|{_spread('inkplay[')})|\[(?=eJ)"
    rf"|(?<![a-z0-9])(?:{_LAST_LETTERS})(?=[pm]\d[{LETTERS}]{{10}}))"
)
_PLAIN_STARTS = re.compile(r"(?P<whole>inkplay[x\[])")


def find_codes(text: str) -> Found:
    """Gives every sound code in the text, and says what was wrong with any others.

    A long line comes as a code of the kind `PAGE` and the version `LONG_LINE`.
    """
    seen = sightings(unwrapped(text))
    codes = [each.code for each in seen if each.code]
    known = list(filter(is_known, codes))
    endings = [each.ending for each in seen if not each.code]
    return Found(tuple(dict.fromkeys(known)), any(endings), "" in endings, known != codes)


def has_start(text: str) -> bool:
    """Tells whether a text holds the whole of a line's first mark."""
    return any(start.lastgroup for start in _STARTS.finditer(unwrapped(text)))


def is_known(code: Code) -> bool:
    """Tells whether this release reads codes of that kind and version."""
    return code.version <= VERSIONS.get(code.kind, -1)


def sightings(text: str) -> list[Sighting]:
    """Lists the lines in an unwrapped text, but for damaged copies of those that are sound."""
    pattern = _STARTS if len(text) <= LONGEST_TEXT else _PLAIN_STARTS
    starts = list(islice(pattern.finditer(text), _MOST_STARTS + 1))
    if len(starts) > _MOST_STARTS:
        raise InkplayError("The text holds too many boards or moves. Copy just the newest.")
    seen, repairer, done, size = list[Sighting](), Repairer(), 0, 0
    for number, start in enumerate(starts, 1):
        if start.start() < done:
            continue
        form = _LONG_LINE if start[0].endswith("[") else _CODE
        # What looks like the rest of a mark may be a row of a line, and does not end that.
        later = (each for each in starts[number:] if each.lastgroup or not start.lastgroup)
        limit = next((each.start() for each in later), len(text))
        if found := _sighting(form, text[start.end() : limit], repairer):
            seen += _tails(text, done, start.start())
            seen.append(found._replace(place=start.start()))
            done = start.end() + found.place
            size += len(found.code.payload) if found.code else 0
        if size > 2 * MAX_BYTES:
            raise too_big()
    seen += _tails(text, done, len(text))
    sound = {each.ending for each in seen if each.code}
    return [each for each in seen if each.code or each.ending not in sound]


def _sighting(form: _Form, text: str, repairer: Repairer) -> Sighting | None:
    """Reads the line with whose body the text begins. The place that it gives is the line's end."""
    end = form.end.search(text)
    body = form.filler.sub("", text[: end.start() if end else 1000])
    if end and (code := form.read(body)):
        return Sighting(end.end(), code, body[-_ENDING:].lower())
    for line, place in _repairs(form, text, repairer):
        if code := form.read(letters := form.end.split(line)[0]):
            return Sighting(place, code, letters[-_ENDING:].lower())
    if not form.unmistakable.match(body):
        return None
    # A bracket that was opened after a long line's start is not that line's end.
    if not end or (form is _LONG_LINE and "[" in text[: end.start()]):
        return Sighting(0, None)
    return Sighting(end.end(), None, body[-_ENDING:].lower())


def _repairs(form: _Form, text: str, repairer: Repairer) -> Iterator[tuple[str, int]]:
    words = repairer.words(form.word, text)
    # One letter in 64 of a long line is a plus, which some programs turn into a space.
    sample = text[:1500]
    plus_as_space = form is _LONG_LINE and sample.count("+") * 300 < len(sample)
    if plus_as_space:
        yield from repairer.lines(form.start, words, plus_as_space=True)
    yield from repairer.lines(form.start, words)
    yield from repairer.lines(form.start, repairer.words(form.word_or_end, text))


def _tails(text: str, start: int, end: int) -> list[Sighting]:
    """Lists the ends of lines in a stretch of text in which no line starts."""
    end = min(end, start + LONGEST_TEXT)
    tails = [
        Sighting(tail.start(), None, form.filler.sub("", text[tail.start() : tail.start(1)]))
        for form in (_CODE, _LONG_LINE)
        for tail in form.tail.finditer(text, start, end)
        if tail[1] and len(tail[0]) >= form.shortest_tail
    ]
    return sorted(tail._replace(ending=tail.ending[-_ENDING:].lower()) for tail in tails)
