"""Exact numbers, written for people."""

import re
from collections.abc import Iterable
from fractions import Fraction
from textwrap import wrap

from PySide6.QtCore import QLocale

from inkplay_engine.games.magical_squares.arithmetic import work_out
from inkplay_engine.games.magical_squares.signs import plain
from inkplay_gui.i18n import tr_plural

_SPACE = "\N{NO-BREAK SPACE}"
_PLACES = 6
_BETWEEN_NUMBERS = r"[;\N{ARABIC SEMICOLON}]|, | · "  # where a space alone may be within one


def read(text: str) -> Fraction:
    """Reads a number or a sum. The locale settles what could be read in two ways."""
    locale = QLocale()
    if (gap := locale.groupSeparator()).isspace() and locale.toDouble(text)[1]:
        text = text.replace(gap, "")  # a locale may group by twos, which elsewhere is a list
    return work_out(text, locale.decimalPoint())


def split_list(text: str) -> list[str]:
    """Takes apart a list of numbers, as people type one and as `listed` writes one."""
    signs = plain(text)
    parts = re.split(_BETWEEN_NUMBERS if re.search(_BETWEEN_NUMBERS, signs) else " ", signs)
    return [word for part in parts if (word := part.strip().rstrip(","))]


def spell(number: Fraction) -> str:
    """Writes a number with spaces between thousands, which mean the same in every locale."""
    sign = "−" if number < 0 else ""
    shifted = abs(number) * 10**_PLACES
    if shifted.denominator > 1:
        # With just one space in it, 12 100/301 would be twelve and a bit.
        above = _grouped(abs(number.numerator), least=1_000_000)
        return f"{sign}{above}/{_grouped(number.denominator)}"
    whole, part = divmod(int(shifted), 10**_PLACES)
    decimals = f"{QLocale().decimalPoint()}{part:0{_PLACES}}".rstrip("0") if part else ""
    return sign + _grouped(whole) + decimals


def as_typed(number: Fraction) -> str:
    """Writes a number as a person would type it, in a way that `read` gives back."""
    return spell(number).replace(_SPACE, "")


def listed(numbers: Iterable[Fraction | int]) -> str:
    """Puts dots between numbers, so that they read as neither one number nor a score."""
    return " · ".join(spell(Fraction(number)) for number in numbers)


def breakable(number: Fraction) -> str:
    """Writes a number so that a label can wrap it."""
    return spell(number).replace(_SPACE, " ").replace("/", " / ")


def folded(number: Fraction) -> str:
    """Writes a number in lines that fill a square, or only the ends of a very long one."""
    text = spell(number)
    if len(text) <= (7 if "/" in text else 12):
        return text
    width = 12 if len(text) > 24 or "/" in text else 8
    lines = [
        line
        for part in breakable(number).replace(" /", "\n/").split("\n")
        for line in wrap(part, width)
    ]
    if len(lines) <= 4:
        return "\n".join(lines)
    digits = sum(letter.isdigit() for letter in text)
    return f"{lines[0]}…\n…{lines[-1]}\n" + tr_plural("({count} digit)", "({count} digits)", digits)


def _grouped(whole: int, least: int = 10_000) -> str:
    return str(whole) if whole < least else f"{whole:,}".replace(",", _SPACE)
