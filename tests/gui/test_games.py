"""What is special to each game on the screen."""

import pytest
from PySide6.QtWidgets import QLabel

from inkplay_engine.boards import pages
from inkplay_gui.shell.selftest.moves import make_move
from tests.gui.pages import open_game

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
    assert "does not touch" in user.sentence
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
    user.click("Show who gets there first")
    assert {player for _, player in screen.view._land.items} == {0, 1}
    assert not user.window.services.document.page.game.rated


@pytest.mark.parametrize(
    ("game", "moves", "switch", "on"),
    [
        ("grapes", ["0", "13"], "Show who gets there first", True),
        ("black-hole", ["0", "4"], "Show what each would swallow", True),
        ("detour", [], "Show the quickest paths", False),
    ],
)
def test_a_games_switch_outlasts_a_new_theme(user, game, moves, switch, on):
    old = open_game(user, game, moves, options=FREE if game == "detour" else {})
    user.click(switch)
    user.choose("theme-dark")
    user.wait(lambda: user.window.current is not old)
    assert user.button(switch).isChecked() == on


def test_black_hole_shows_the_next_number_and_works_out_the_sums(user):
    screen = open_game(user, "black-hole", [str(n) for n in range(14) if n != 4])
    assert user.sentence == "Green, write your 7 in an empty circle."
    make_move(user, "14")
    assert {"Purple: 2 + 3 + 4 =\xa09", "Green: 1 + 2 + 4 =\xa07"} <= set(texts(screen))
    assert user.sentence.startswith("Green wins!")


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
    assert user.sentence == "Green, you landed last, so you hop first. Pick a marked shape."
    for move in "23":
        make_move(user, move)
    assert user.sentence == "Purple wins! Both flies are stuck, but Green had to hop first."
    open_game(user, "grapes", ["4", "1", "0", "3"], on=pages.squares(3))
    assert user.sentence == "Purple wins! Green had nowhere left to go."
