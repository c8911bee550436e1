"""Rewrites the digits and signs of any script or keyboard as one small set."""

import re
import unicodedata

# Unlike a full stop or a comma, each of these two means the same in every country.
DECIMAL_SIGN = "\N{ARABIC DECIMAL SEPARATOR}"
GROUP_SIGN = "'"

_LOOKALIKES = {
    # A Japanese keyboard writes the long vowel mark for its minus key.
    "-": "−\N{MODIFIER LETTER MINUS SIGN}\N{HYPHEN BULLET}\N{HEAVY MINUS SIGN}"
    "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}",
    "*": "×\N{MULTIPLICATION X}\N{ASTERISK OPERATOR}\N{DOT OPERATOR}",
    "/": "÷\N{FRACTION SLASH}\N{DIVISION SLASH}",
    ".": "\N{IDEOGRAPHIC FULL STOP}",
    ",": "\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}",
    GROUP_SIGN: "_’\N{LEFT SINGLE QUOTATION MARK}\N{MODIFIER LETTER APOSTROPHE}"
    "\N{ARABIC THOUSANDS SEPARATOR}\N{REVERSED COMMA}\N{ETHIOPIC SYLLABLE WA}",
}
_SIGNS = {lookalike: sign for sign, lookalikes in _LOOKALIKES.items() for lookalike in lookalikes}
_STRAY_GROUP_SIGN = re.compile(rf"(?<!\d){GROUP_SIGN}|{GROUP_SIGN}(?!\d)")
_RAISED_FRACTION = re.compile(r"[⁰¹²³⁴-⁹]+[/\N{FRACTION SLASH}][₀-₉]+")
# These are the ways in which the world's locales write the e of 1e6.
_EXPONENT = re.compile(
    r"(?<=\d)(?: ?[*x·] ?10\^|\N{CYRILLIC SMALL LETTER IE}|\N{ADLAM SMALL LETTER E}"
    r"|[\N{ARABIC LETTER ALEF}\N{ARABIC LETTER ALEF WITH HAMZA ABOVE}]\N{ARABIC LETTER SEEN})"
    r"(?=[-+]?\d)"
)


def plain(text: str) -> str:
    """Gives text in lower case, with ASCII digits and signs, single spaces and nothing invisible.

    The one sign that stays outside ASCII is `DECIMAL_SIGN`.
    """
    text = _RAISED_FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    letters = "".join(map(_sign, "".join(map(_ordinary_form, text))))
    words = _STRAY_GROUP_SIGN.sub(" ", letters).lower().split()
    return _EXPONENT.sub("e", " ".join(words))


def _ordinary_form(letter: str) -> str:
    """Undoes a letter's styling, such as full width, where that keeps its meaning."""
    styling = unicodedata.decomposition(letter)
    if styling.startswith(("<super>", "<sub>")):
        return letter  # 10² must not become 102
    gap = " " if styling.startswith("<fraction>") else ""  # nor 1½ become 11/2
    return gap + unicodedata.normalize("NFKC", letter)


def _sign(letter: str) -> str:
    match unicodedata.category(letter):
        case "Nd":
            return str(int(letter))
        case "Pd":
            return "-"
        case "Cf":  # direction marks, joiners and the byte-order mark
            return ""
    return _SIGNS.get(letter, letter)
