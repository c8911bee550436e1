"""Black Hole in the list of games."""

from pathlib import Path

from msgspec.structs import replace

from inkplay_engine.board import Board
from inkplay_engine.boards import templates
from inkplay_engine.games.black_hole.rules import MIN_CIRCLES, BlackHole
from inkplay_engine.record import Setup
from inkplay_engine.text import Text
from inkplay_gui.game_base.description import (
    BoardMaker,
    GameDescription,
    Need,
    ReadyMade,
    SetupTip,
    SizeField,
    Tour,
)
from inkplay_gui.game_base.roundness import looks_round
from inkplay_gui.games.black_hole.pyramid import is_classic_pyramid
from inkplay_gui.i18n import tr, tr_plural

_MOST_ROWS = 31  # of a pyramid within the limit on cells


def _needs(board: Board) -> Need:
    match looks_round(board), board.size < MIN_CIRCLES:
        case True, True:
            return Need(
                tr_plural(
                    "Needs at least {count} circle.", "Needs at least {count} circles.", MIN_CIRCLES
                )
            )
        case True, False:
            return Need(tr("Needs an odd number of circles."))
        case False, True:
            return Need(
                tr_plural(
                    "Needs at least {count} shape.", "Needs at least {count} shapes.", MIN_CIRCLES
                ),
                tr_plural(
                    "Black Hole needs at least {count} shape.",
                    "Black Hole needs at least {count} shapes.",
                    MIN_CIRCLES,
                ),
            )
    return Need(
        tr("Needs an odd number of shapes."), tr("Black Hole needs an odd number of shapes.")
    )


def _setup_tip(setup: Setup, board: Board | None) -> SetupTip | None:
    if setup.games:
        return SetupTip(
            tr("Two games, with sides swapped. The smaller total wins."),
            tr("Play just one game"),
            replace(setup, games=0),
        )
    if not (board and is_classic_pyramid(board)) or any(seat.head_start for seat in setup.seats):
        return None
    return SetupTip(
        tr("On this pyramid, the first player can force a win."),
        tr("Make it a two-game match"),
        replace(setup, games=2),
    )


DESCRIPTION = GameDescription(
    name=BlackHole.name,
    title=Text("Black Hole"),
    inventor="Walter Joris",
    icon=Path(__file__).with_name("icon.svg"),
    blurb=Text("The last circle is hungry."),
    invitation=Text(
        "Draw an odd number of circles that touch, such as a pyramid, then press Play."
    ),
    summary=lambda game: tr("Ready, with numbers up to {last}", last=game.board.size // 2),
    ready_made=(
        ReadyMade(Text("Use a ready-made pyramid"), lambda _, seed: templates.pyramid(6, seed)),
    ),
    view=f"{__package__}.view:BlackHoleView",
    wording=f"{__package__}.wording:BlackHoleWording",
    move_input=f"{__package__}.picker:BlackHolePicker",
    panel=f"{__package__}.panel:BlackHolePanel",
    count_round_cells=lambda count: tr_plural("{count} circle", "{count} circles", count),
    needs=_needs,
    one_too_many=lambda board: board.size > MIN_CIRCLES and board.size % 2 == 0,
    is_own_board=is_classic_pyramid,
    board_maker=BoardMaker(
        Text("Draw a pyramid"),
        # Translators: This unit stands after a box for a number.
        SizeField(Text("Rows of the pyramid"), Text("rows"), 2, _MOST_ROWS, 6),
        templates.pyramid,
    ),
    head_start=5,
    two_game_match=True,
    setup_tip=_setup_tip,
    course=f"{__package__}.course:COURSE",
    source=Text("The rules of Joris’s games follow Ben Orlin’s descriptions."),
    fairness_map=True,
    tour=Tour(turns=5),
)
