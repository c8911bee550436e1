"""Detour in the list of games."""

from pathlib import Path

from inkplay_engine.boards import templates
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import Options
from inkplay_engine.games.detour.lengths import SHORT, usual_length
from inkplay_engine.games.detour.rules import Detour
from inkplay_engine.text import Text
from inkplay_gui.game_base.description import (
    GameDescription,
    Need,
    OptionChoice,
    ReadyMade,
    Tour,
)
from inkplay_gui.i18n import tr, tr_plural


def _grid(options: Options, seed: int) -> Drawing:
    size = Detour(None, options).size
    return templates.grid(size, size, seed)


DESCRIPTION = GameDescription(
    name=Detour.name,
    title=Text("Detour"),
    inventor="Sid Sackson",
    icon=Path(__file__).with_name("icon.svg"),
    blurb=Text("Cross by a winding path."),
    invitation=Text("Draw a square grid, from 5×5 to 10×10, then press Play."),
    ready_made=(
        ReadyMade(Text("Use Sackson’s long game"), _grid, {}),
        ReadyMade(Text("Use a short game"), _grid, SHORT),
    ),
    summary=lambda game: tr_plural(
        "Ready: usually about {count} move",
        "Ready: usually about {count} moves",
        usual_length(game),
    ),
    view=f"{__package__}.view:DetourView",
    wording=f"{__package__}.wording:DetourWording",
    panel=f"{__package__}.panel:DetourPanel",
    keys=((Text("Point an arrow in Detour"), Text("Enter, then an arrow key")),),
    needs=lambda board: Need(tr("Needs a square grid, from 5×5 to 10×10.")),
    choices=(
        OptionChoice(
            "deal",
            # Translators: The option that says how cards or dice choose the squares.
            Text("Deal"),
            (
                ("hand", Text("A hidden hand of three cards")),
                ("draw-two", Text("Draw two cards")),
                ("three-dice", Text("Three dice, use two")),
                ("two-dice", Text("Two dice")),
                ("free", Text("Any square, no luck")),
            ),
        ),
        OptionChoice(
            "suits",
            Text("Cards"),
            ((2, Text("Two suits each")), (1, Text("One suit each"))),
            lambda options: options["deal"] in ("hand", "draw-two"),
        ),
        OptionChoice(
            "path",
            Text("An arrow leads"),
            (
                ("bordering", Text("To the very next square")),
                ("jumping", Text("Across empty squares")),
            ),
        ),
    ),
    match_targets=(10, 15, 20, 30),
    course=f"{__package__}.course:COURSE",
    why_no_puzzles=Text("Detour has no puzzles: with luck in it, no win is certain."),
    tour=Tour(turns=8, level=3, to_the_end=False),
)
