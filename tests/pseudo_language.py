"""A made-up language with the plural rules of Polish, in which no English letter is left."""

import re
from functools import cache
from pathlib import Path
from string import ascii_letters
from tempfile import TemporaryDirectory

from babel.messages.pofile import read_po, write_po

from gui.tools import translations

FORMS = "¹²³"  # one of these ends each plural form
_LETTERS = str.maketrans(ascii_letters, "áбçđéƒğĥíĵķłмñóþզřšţúνŵχýžÁБÇĐÉФĞĤÍĴĶŁМÑÓÞԶŘŠŢÚΛŴΧÝŽ")
_kept = []  # temporary folders, until the process ends


def pseudo(template, form=None):
    """Translates a template. Its ends are marked, so that gluing shows."""
    parts = re.split(r"(\{.*?\})", template)
    parts[::2] = (part.translate(_LETTERS) for part in parts[::2])
    return f"«{''.join(parts)}{'' if form is None else FORMS[form]}»"


@cache
def compiled_catalogues():
    """Does as a translator would: runs the tool, fills in the .po file, and runs the tool again."""
    _kept.append(TemporaryDirectory())
    folder = Path(_kept[-1].name)
    folders = ["--sources", str(folder), "--compiled", str(folder / "locale")]
    assert translations.main(["pl", *folders]) == 0
    with (folder / "pl.po").open("rb") as file:
        catalogue = read_po(file)
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(pseudo(message.id[1], form) for form in range(len(FORMS)))
        elif message.context == "date format":
            message.string = "«d.M.yyyy»"
        elif message.id:
            message.string = pseudo(message.id)
    with (folder / "pl.po").open("wb") as file:
        write_po(file, catalogue)
    assert translations.main(folders) == 0
    return folder / "locale"
