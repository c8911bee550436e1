"""Exact numbers, written for people."""

from collections.abc import Iterable
from fractions import Fraction
from textwrap import wrap

from PySide6.QtCore import QLocale

from inkplay_engine.games.magical_squares.arithmetic import work_out
from inkplay_gui.i18n import tr_plural

_SPACE = "\N{NO-BREAK SPACE}"
_PLACES = 6


def read(text: str) -> Fraction:
    return work_out(text, QLocale().decimalPoint())


def spell(number: Fraction) -> str:
    """Writes a number with spaces between thousands, which mean the same in every locale."""
    sign = "−" if number < 0 else ""
    shifted = abs(number) * 10**_PLACES
    if shifted.denominator > 1:
        return f"{sign}{_grouped(abs(number.numerator))}/{_grouped(number.denominator)}"
    whole, part = divmod(int(shifted), 10**_PLACES)
    decimals = f"{QLocale().decimalPoint()}{part:0{_PLACES}}".rstrip("0") if part else ""
    return sign + _grouped(whole) + decimals


def as_typed(number: Fraction) -> str:
    """Writes a number as a person would type it, in a way that `read` gives back."""
    plain = spell(number).replace(_SPACE, "")
    return plain if number.denominator == 1 or QLocale().decimalPoint() in ".," else str(number)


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


def _grouped(whole: int) -> str:
    return str(whole) if whole < 10_000 else f"{whole:,}".replace(",", _SPACE)
