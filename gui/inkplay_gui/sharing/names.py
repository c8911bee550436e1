"""What a page is called: on the screen, on paper and as a file."""

import re
import unicodedata

from inkplay_engine.game import Over, Status
from inkplay_engine.page import Page
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.words import player_names, tr

_DEVICES = re.compile(r"(?i)(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)")
_NAME_BYTES = 120


def one_line(text: str) -> str:
    """Without the control characters that a label, XML or UTF-8 would choke on."""
    unfit = (unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in text)
    return " ".join("".join(" " if bad else c for c, bad in zip(text, unfit, strict=True)).split())


def heading(page: Page) -> str:
    game = page.game and tr(CARDS[page.game.setup.game].title)
    return one_line(page.title) or game or tr("A drawing")


def standing(page: Page, status: Status) -> str:
    """How the page's game stands."""
    assert page.game
    names = [one_line(name) for name in player_names(page.game.setup)]
    if not isinstance(status, Over):
        return tr("{name} to move", name=names[status.player])
    if status.winner is None:
        return tr("{first} and {second} drew", first=names[0], second=names[1])
    return tr("{winner} beat {loser}", winner=names[status.winner], loser=names[1 - status.winner])


def file_name(title: str) -> str:
    """A name that every system takes, and that leads nowhere but to a file. It has no suffix."""
    name = re.sub(r'[<>:"/\\|?*\u202a-\u202e\u2066-\u2069]', " ", one_line(title))
    name = " ".join(name.split()).lstrip(". ~").encode()[:_NAME_BYTES].decode(errors="ignore")
    name = name.rstrip(". ") or "inkplay"
    return f"_{name}" if _DEVICES.match(name) else name
