"""Translates every text on its way to the screen, with gettext.

Babel extracts the templates, so each must be a string literal in the call. A text that is kept
in a table, to be shown later, is a `Text`.
"""

import gettext
import unicodedata
from collections.abc import Sequence
from copy import copy
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QLocale

from inkplay_engine.text import ContextText, PluralText, Text

DOMAIN = "inkplay"
CATALOGUES = Path(str(files("inkplay_resources"))) / "locale"

ENGLISH = "en"
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_FROM_LEFT, _FROM_RIGHT = "\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}"
_ISOLATE, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_NO_MARKS = str.maketrans("", "", _FROM_LEFT + _FROM_RIGHT + _ISOLATE + _END)

_catalogue = gettext.NullTranslations()
_language = ENGLISH
_direction = _FROM_LEFT


def languages(folder: Path = CATALOGUES) -> list[str]:
    """Lists the codes of the languages that inkplay has, such as "en" and "pt_BR"."""
    catalogues = folder.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [ENGLISH, *sorted(path.parents[1].name for path in catalogues)]


def language() -> str:
    """Gives the code of the language in use."""
    return _language


def own_name(code: str) -> str:
    """Gives a language's name in that language."""
    catalogue = gettext.translation(DOMAIN, CATALOGUES, [code], fallback=True)
    # Translators: Write the name of your own language here, as a menu of languages would.
    return ContextText("the name of this language", "English").translated(catalogue)


def use_language(wanted: Sequence[str], folder: Path = CATALOGUES) -> str:
    """Shows texts in the first of these languages that inkplay has, and gives that language.

    Languages are written like "pl" or "pt-BR", and one country's stands in for another's. English
    needs no catalogue, and stands in for any text that a catalogue lacks.
    """
    global _catalogue, _language, _direction
    known = languages(folder)
    kindred = (
        each
        for code in (name.replace("-", "_") for name in wanted)
        for each in ([code] if code in known else known)
        if _without_country(each) == _without_country(code)
    )
    _language = next(kindred, ENGLISH)
    _catalogue = gettext.translation(DOMAIN, folder, [_language], fallback=True)
    from_right = _without_country(_language) in _RIGHT_TO_LEFT_LANGUAGES
    _direction = _FROM_RIGHT if from_right else _FROM_LEFT
    return _language


def _without_country(code: str) -> str:
    return code.partition("_")[0]


def translate(text: Text, **roles: str) -> str:
    """Translates a text that was made earlier. `roles` names its winner, loser or opponent.

    A sentence with right-to-left letters gets invisible marks, by which it keeps the language's
    direction and each field keeps its own.
    """
    filled = copy(text)
    filled.values = {name: _local(value, roles) for name, value in (roles | text.values).items()}
    sentence = filled.translated(_catalogue)
    if not _has_right_to_left(sentence):
        return sentence
    filled.values = {name: _isolated(value) for name, value in filled.values.items()}
    return _direction + filled.translated(_catalogue)


class _LocalInt(int):
    """Where a template asks for commas between thousands, this writes the language's own sign."""

    def __format__(self, spec: str) -> str:
        return QLocale().toString(float(self), "f", 0) if spec == "," else super().__format__(spec)


def _local(value: object, roles: dict[str, str]) -> object:
    """Puts the value of a field into the language."""
    if isinstance(value, Text):
        return translate(value, **roles)
    if _language == ENGLISH:
        return value
    if isinstance(value, float):
        return str(value).replace(".", QLocale().decimalPoint())
    return _LocalInt(value) if isinstance(value, int) else value


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def _isolated(value: object) -> object:
    return f"{_ISOLATE}{value}{_END}" if any(map(str.isalpha, str(value))) else value


def in_line(name: str) -> str:
    """Makes a name that is shown outside a template line up with the language's other texts."""
    return f"{_direction}{_isolated(name)}" if _has_right_to_left(name) else name


def unmarked(text: str) -> str:
    """Takes the marks of direction out of a text that is to be saved rather than shown."""
    return text.translate(_NO_MARKS)


def tr(template: str, /, **values: object) -> str:
    """Translates a `str.format` template and fills it in."""
    return translate(Text(template, **values))


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translates a template whose form depends on a number, which it knows as `count`."""
    return translate(PluralText(singular, plural, count, **values))


def tr_context(context: str, template: str, /, **values: object) -> str:
    """Translates a short text with several meanings. The context tells a translator which."""
    return translate(ContextText(context, template, **values))


def paragraph(*sentences: str) -> str:
    """Puts whole sentences one after another, and leaves out any that are empty."""
    return " ".join(filter(None, sentences))
