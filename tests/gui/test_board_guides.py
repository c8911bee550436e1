"""What every game shows beside its own pieces: squares between dots, crosses and cells' names."""

import pytest
from msgspec.structs import replace

from inkplay_engine.boards import pages, templates
from inkplay_engine.drawing import Correction
from inkplay_engine.games import GAMES
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import Page
from inkplay_engine.record import Seat
from inkplay_gui.shell.selftest.moves import make_move
from tests.gui.pages import PERSON, open_game

SIDES = {"magical-squares": 3}


@pytest.mark.parametrize("game", GAMES)
def test_dots_get_squares_unless_the_game_is_to_draw_them(user, game):
    side = SIDES.get(game, 5)
    view = open_game(user, game, on=pages.dots(side, side)).view
    assert len(view.guides.squares.items) == (0 if game == "dots-and-boxes" else side * side)


def test_a_crossed_out_cell_keeps_its_cross_but_one_brought_back_or_far_away_has_none(user):
    drawing = templates.pyramid(4, 1)
    gone, back = (cell.centre for cell in recognize(drawing).cells[:2])
    rulings = ("no-cell", gone), ("no-cell", back), ("cell", back), ("no-cell", (9000, 9000))
    drawing = replace(drawing, corrections=tuple(Correction(kind, (at,)) for kind, at in rulings))
    page = Page(drawing=drawing, board=recognize(drawing))
    view = open_game(user, "black-hole", on=page).view
    assert list(view.guides.crosses.items) == [gone] and not view.guides.squares.items
    view = open_game(user, "black-hole", list("01234567"), on=page).view
    assert view.filled and list(view.guides.crosses.items) == [gone]


def test_a_grids_names_stand_in_sight_in_its_margin(user):
    screen = open_game(user, "sequencium", on=pages.squares(4))
    user.press("Ctrl+Shift+N")
    tags, canvas = screen.view._names.items, screen.canvas
    assert "".join(tag.text for tag in tags) == "ABCD1234"
    in_sight = canvas.mapToScene(canvas.viewport().rect()).boundingRect()
    for tag in tags:
        assert in_sight.contains(tag.box)
        assert not any(screen.view.cells.outline(cell).intersects(tag.box) for cell in range(16))


def test_a_slight_board_is_called_unrated_only_until_the_first_move(user):
    screen = open_game(user, "black-hole", seats=(PERSON, Seat(level=1)), on=pages.squares(3))
    assert screen.rating.isVisible() and "just for fun" in screen.rating.text()
    make_move(user, "4")
    assert screen.rating.isHidden()
