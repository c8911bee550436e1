"""Reads exact numbers as people type them."""

import re
import unicodedata
from fractions import Fraction

from inkplay_engine.text import InkplayError, PluralText, quoted

MOST_DIGITS = 200
LONGEST_TEXT = 700
_WORDS = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_SIGNS = str.maketrans({"−": "-", "–": "-", "⁄": "/", "÷": "/", "’": " ", "'": " ", "_": " "})
_AS_SAVED = re.compile(r"-?\d+(/\d+)?", re.ASCII)  # a file can hold thousands of these
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?:"
    r"(?:(?P<whole>\d+) )?(?P<above>\d{1,2}) ?/ ?(?P<below>\d{1,3})"
    r"|(?P<digits>[\d., ]+?)(?:e(?P<power>[-+]?\d+))?(?: ?/ ?(?P<divisor>-?[\d., ]+?))?"
    rf")(?: ?(?P<word>{'|'.join(_WORDS)})s?)?"
)


def read_number(text: str, point: str = ".") -> Fraction:
    """Reads a number. `point` is the locale's decimal sign, which settles `1,000` and `1.000`."""
    if len(text) > LONGEST_TEXT:
        raise _too_long(MOST_DIGITS)
    if not text.strip():
        raise InkplayError("Type a number.")
    try:
        number = Fraction(text) if _AS_SAVED.fullmatch(text) else _read(_plain(text), point)
    except ZeroDivisionError:
        raise InkplayError("{text} divides by zero.", text=quoted(text)) from None
    except OverflowError:
        raise _too_long(MOST_DIGITS) from None
    except ValueError:
        raise InkplayError(
            "{text} is not a number. Try 7, −4, 2.5, 1/3 or 1 million.", text=quoted(text, 12)
        ) from None
    check_digits(number, MOST_DIGITS)
    return number


def check_digits(number: Fraction, most: int) -> None:
    """Raises `InkplayError` if the numerator or denominator has more than so many digits."""
    if max(abs(number.numerator), number.denominator) >= 10**most:
        raise _too_long(most)


def _too_long(most: int) -> InkplayError:
    return InkplayError(
        PluralText(
            "That number is too long: the limit is {count} digit.",
            "That number is too long: the limit is {count} digits.",
            most,
        )
    )


def _plain(text: str) -> str:
    """Rewrites text in ASCII signs and single spaces, with 1½ as 1 1/2."""
    kinds = [unicodedata.decomposition(letter) for letter in text]
    if any(kind.startswith(("<super>", "<sub>")) for kind in kinds):
        raise ValueError  # 10² must not be read as 102
    spaced = "".join(
        " " + letter if kind.startswith("<fraction>") else letter
        for letter, kind in zip(text, kinds, strict=True)
    )
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_SIGNS).lower().split())


def _read(text: str, point: str) -> Fraction:
    match = _NUMBER.fullmatch(text)
    if not match:
        raise ValueError
    if match["above"]:
        number = int(match["whole"] or 0) + Fraction(int(match["above"]), int(match["below"]))
    else:
        power = int(match["power"] or 0)
        if abs(power) > LONGEST_TEXT:
            raise OverflowError
        number = _decimal(match["digits"], point) * Fraction(10) ** power
        number /= _decimal(match["divisor"] or "1", point)
    number *= Fraction(10) ** _WORDS.get(match["word"], 0)
    return -number if match["sign"] == "-" else number


def _decimal(text: str, point: str) -> Fraction:
    """Reads with the locale's decimal sign if that makes sense, and else with the other one."""
    for mark in (",", ".") if point == "," else (".", ","):
        whole, _, part = text.partition(mark)
        grouped = re.fullmatch(r"-?(?:\d*|[1-9]\d{0,2}(?:([., ])\d{2,3}(?=\1))*[., ]\d{3})", whole)
        if grouped and re.fullmatch(r"(?:\d{3} )*\d*", part) and (whole or part):
            return Fraction(re.sub(r"[., ]", "", whole) + "." + part.replace(" ", ""))
    raise ValueError
