"""What follows a lesson: it is ticked off, and a real game is offered."""

from msgspec.structs import replace

from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_gui.game_base.setups import choose_game, seats_for
from inkplay_gui.services.document import Document
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.services.settings import Settings


def is_finished(settings: Settings, lesson: str) -> bool:
    return settings.get(f"lesson/{lesson}", False)


def note_finished(settings: Settings, lesson: str) -> None:
    settings.set(f"lesson/{lesson}", True)


def start_first_game(settings: Settings, document: Document, page: Page, setup: Setup) -> None:
    """Opens a game on this page's board, against the computer at its gentlest."""
    choose_game(settings, setup.game)
    setup = replace(setup, seats=seats_for(setup.game, (Seat(),)), seed=fresh_seed())
    document.open(replace(page, game=Record(setup)))
