"""What is special to each game on the screen."""

import pytest
from PySide6.QtWidgets import QLabel

from inkplay_engine.boards import pages
from inkplay_engine.games.magical_squares.rules import EDGES
from inkplay_gui.shell.selftest.moves import await_turn, make_move
from tests.gui.pages import open_game

FILLING = ["2 6 8 4", "1 3 7 9"]
FREE = {"deal": "free", "path": "jumping"}


def texts(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def test_legal_grapes_are_marked_and_eaten_ones_coloured(user):
    screen = open_game(user, "grapes", ["0", "13"])
    shown, around = screen.view, screen.session.game.board.neighbours[13]
    assert {grape for grape, _ in shown._marks.items} == set(around)
    make_move(user, str(around[0]))
    assert list(shown._eaten.items) == [(13, 1)]


def test_an_illegal_click_gets_a_reason(user):
    screen = open_game(user, "grapes", ["0", "13"])
    make_move(user, "1")
    assert "does not border" in user.sentence
    assert screen.session.record().line() == ["0", "13"]


def test_pointing_at_a_cell_shows_its_neighbours(user):
    screen = open_game(user, "black-hole")
    centres = [cell.centre for cell in screen.view.cells.cells]

    def colours():
        picture = user.window.grab().toImage()
        return [picture.pixel(user.pixel(centre)) for centre in centres]

    before = colours()
    user.hover(centres[4])
    changed = {cell for cell, now in enumerate(colours()) if now != before[cell]}
    assert changed == {4, 1, 2, 3, 5, 7, 8}


def test_territory_is_an_overlay_that_counts_as_a_hint(user):
    screen = open_game(user, "grapes", ["0", "13"])
    user.click("Show each fly")
    assert {player for _, player in screen.view._land.items} == {0, 1}
    assert not user.window.services.document.page.game.rated


def test_black_hole_shows_the_next_number_and_works_out_the_sums(user):
    screen = open_game(user, "black-hole", [str(n) for n in range(14) if n != 4])
    assert user.sentence == "Green, write your 7 in an empty circle."
    make_move(user, "14")
    assert {"Purple: 2 + 3 + 4 =\xa09", "Green: 1 + 2 + 4 =\xa07"} <= set(texts(screen))
    assert user.sentence.startswith("Green wins!")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1 million", "= 1 000 000"),
        ("½", "= 0.5"),
        ("1/3", "= 1 / 3"),
        ("1/0", "divides by zero"),
        ("1e999999999", "too long"),
        ("1e30", "30 digits"),
        ("<b>x", "'<b>x' is not a number"),
    ],
)
def test_a_field_shows_how_it_read_the_text_and_keeps_it(user, typed, shown):
    field = open_game(user, "magical-squares").input.corners[0]
    await_turn(user)
    user.type(field, typed)
    user.press("Return")
    assert shown in field.reading.text()
    assert field.edit.text() == typed


def test_numbers_are_dragged_clicked_or_keyed_onto_the_edges(user):
    screen = open_game(user, "magical-squares", FILLING)
    await_turn(user)
    top, right, bottom, left = EDGES
    centres = screen.view.squares[0].centres
    user.drag([screen.input.tray.slot(2), centres[right]])
    user.tap(screen.input.tray.slot(0))
    user.tap(centres[left])
    user.press("Up", "4", "Down", "2")
    assert screen.input.tray.placed == {right: 2, left: 0, top: 3, bottom: 1}


def test_sums_and_score_update_live(user):
    screen = open_game(user, "magical-squares", ["2 6 8 4", "7 1 3 9"])
    await_turn(user)
    user.press("1", "2", "3", "4")
    square = screen.view.squares[0]
    assert list(square._title.items) == [3]
    user.press("5")
    assert sorted(square._sums.items) == [(line, 15, 0) for line in range(8)]
    assert list(square._title.items) == [7]


def test_undo_takes_back_an_edge_before_it_takes_back_a_move(user):
    screen = open_game(user, "magical-squares", FILLING)
    await_turn(user)
    user.press("1", "2", "3", "4", "Ctrl+Z")
    assert list(screen.input.tray.placed) == list(EDGES[:3])
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert screen.session.record().line() == FILLING
    user.press("Ctrl+Z")
    assert screen.session.record().line() == []


def test_an_arrow_is_placed_by_a_flick_by_clicks_and_by_keys(user):
    screen = open_game(user, "detour", options=FREE)
    grid = screen.view.grid
    make_move(user, "2-3 left")
    user.tap(grid.centre((2, 3)))
    user.tap(grid.beyond((2, 3), 2, 0.62))
    user.press("Space", "Right", "Down", "Return", "Up")
    moves = screen.session.record().line()
    assert moves[:2] == ["2-3 left", "2-3 down"]
    assert moves[2].endswith(" up")


def test_escape_drops_a_chosen_square_before_it_leaves_a_screen(user):
    screen = open_game(user, "detour", options=FREE)
    screen.head("With a way back", lambda: user.window.services.commands["new"].trigger())
    user.press("Space", "Return", "Escape")
    assert (user.window.current, screen.input.midway) == (screen, False)
    user.press("Escape")
    assert user.window.current is not screen


def test_a_picture_is_played_in_shapes_and_not_in_grapes(user):
    open_game(user, "grapes", ["1", "0"], on=pages.squares(2))
    assert user.sentence == "Green placed second, so moves first: hop to a marked shape."
    for move in "23":
        make_move(user, move)
    assert user.sentence == "Purple wins! Green had nowhere left to go."
