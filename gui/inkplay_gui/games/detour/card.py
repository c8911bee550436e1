"""Detour in the list of games."""

from inkplay_engine.boards import templates
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import Options
from inkplay_engine.games.detour.lengths import SHORT, usual_length
from inkplay_engine.games.detour.rules import Detour
from inkplay_gui.games.card import Choice, GameCard, ReadyMade
from inkplay_gui.games.detour.presenter import DetourPresenter
from inkplay_gui.words import tr


def _grid(options: Options, seed: int) -> Drawing:
    size = Detour(None, options).size
    return templates.grid(size, size, seed)


CARD = GameCard(
    name=Detour.name,
    title="Detour",
    inventor="Sid Sackson",
    blurb="Cross by a winding path.",
    invitation="Draw a square grid, from 5×5 to 10×10, then press Play.",
    presenter=DetourPresenter,
    ready_made=(
        ReadyMade("Use Sackson’s long game", _grid, {}),
        ReadyMade("Use a short game", _grid, SHORT),
    ),
    summary=lambda game: tr("Ready: usually about {count} moves", count=usual_length(game)),
    cells=("{count} cell", "{count} cells"),
    choices=(
        Choice(
            "deal",
            "Deal",
            (
                ("hand", "A hidden hand of three cards"),
                ("draw-two", "Draw two cards"),
                ("three-dice", "Three dice, use two"),
                ("two-dice", "Two dice"),
                ("free", "Any square, no luck"),
            ),
        ),
        Choice(
            "suits",
            "Cards",
            ((2, "Two suits each"), (1, "One suit each")),
            lambda options: options["deal"] in ("hand", "draw-two"),
        ),
        Choice(
            "path",
            "An arrow leads",
            (("bordering", "To the very next square"), ("jumping", "Across empty squares")),
        ),
    ),
    targets=(10, 15, 20, 30),
)
