"""Magical Squares in the list of games."""

from pathlib import Path

from inkplay_engine.boards import templates
from inkplay_engine.games.magical_squares.rules import MagicalSquares
from inkplay_engine.text import Text
from inkplay_gui.game_base.description import (
    GameDescription,
    Need,
    OptionChoice,
    OwnScreen,
    ReadyMade,
    Tour,
)
from inkplay_gui.i18n import tr


def _summary(game: MagicalSquares) -> str:
    if game.highest:
        return tr("Ready, with corners up to {highest}", highest=game.highest)
    return tr("Ready, with any numbers")


_LIMITS = ((highest, Text("1–{highest}", highest=highest)) for highest in range(2, 10))

DESCRIPTION = GameDescription(
    name=MagicalSquares.name,
    title=Text("Magical Squares"),
    inventor="Walter Joris",
    icon=Path(__file__).with_name("icon.svg"),
    blurb=Text("Make your sums equal."),
    invitation=Text("Draw a grid of 3×3 squares, then press Play."),
    summary=_summary,
    ready_made=(
        ReadyMade(Text("Use a ready-made square"), lambda _, seed: templates.grid(3, 3, seed)),
    ),
    view=f"{__package__}.view:MagicalSquaresView",
    wording=f"{__package__}.wording:MagicalSquaresWording",
    move_input=f"{__package__}.number_input:NumberInput",
    panel=f"{__package__}.panel:MagicalSquaresPanel",
    keys=((Text("Fill an edge in Magical Squares"), Text("An arrow key, then 1–4")),),
    needs=lambda board: Need(tr("Needs a 3×3 grid.")),
    choices=(OptionChoice("highest", Text("Corners"), ((None, Text("Any numbers")), *_LIMITS)),),
    head_start=3,
    course=f"{__package__}.course:COURSE",
    source=Text("The rules of Joris’s games follow Ben Orlin’s descriptions."),
    own_screens=(
        OwnScreen(
            "lab",
            f"{__package__}.lab.screen:LabScreen",
            menu_entry=Text("&Magical Squares lab"),
            tour=f"{__package__}.lab.tour:tour",
        ),
    ),
    tour=Tour(turns=1),
)
