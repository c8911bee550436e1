"""What follows a lesson: a tick, and a real game."""

from msgspec.structs import replace

from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.editor.setup_panel import choose_game


def is_finished(desk: Desk, lesson: str) -> bool:
    return desk.settings.get(f"lesson/{lesson}", False)


def finish(desk: Desk, lesson: str) -> None:
    desk.settings.set(f"lesson/{lesson}", True)


def play_for_real(
    desk: Desk, game: str, sheet: Page, options: dict[str, int | str] | None = None
) -> None:
    """On a new page, against the computer at its gentlest."""
    choose_game(desk.settings, game)
    setup = Setup(game, options or {}, (Seat(), Seat(level=1)), fresh_seed())
    desk.open(replace(sheet, game=Record(setup)))
