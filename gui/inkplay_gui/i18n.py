"""Translates every text on its way to the screen, with gettext.

Babel extracts the templates, so each must be a string literal in the call. A text that is kept
in a table, to be shown later, is a `Text`.
"""

import gettext
from collections.abc import Sequence
from importlib.resources import files
from itertools import takewhile
from pathlib import Path

from inkplay_engine.text import ContextText, PluralText, Text

DOMAIN = "inkplay"
CATALOGUES = Path(str(files("inkplay_resources"))) / "locale"

_catalogue = gettext.NullTranslations()


def use_language(languages: Sequence[str], folder: Path = CATALOGUES) -> str | None:
    """Shows texts in the first of these languages that inkplay has, and gives that language.

    Languages are written like "pl" or "pt-BR". English, which gives None, needs no catalogue, and
    stands in for any text that a catalogue lacks.
    """
    global _catalogue
    codes = (language.replace("-", "_") for language in languages)
    for code in takewhile(lambda code: code.partition("_")[0] != "en", codes):
        if gettext.find(DOMAIN, folder, [code]):
            _catalogue = gettext.translation(DOMAIN, folder, [code])
            return code
    _catalogue = gettext.NullTranslations()
    return None


def translate(text: Text, **roles: str) -> str:
    """Translates a text that was made earlier. `roles` names its winner, loser or opponent."""
    return text.translated(_catalogue, **roles)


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
