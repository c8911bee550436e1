"""Imparium on the screen."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from inkplay_engine.boards import pages
from inkplay_engine.games.imparium.samples import farm
from inkplay_engine.ink.recognize import recognize
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.games.imparium.fence import Fence
from inkplay_gui.shell.selftest.moves import make_move
from tests.gui.pages import PERSON, open_game
from tests.gui.pointers import LEFT, PLAIN


def on_squares(user, *moves, players=2):
    screen = open_game(user, "imparium", moves, seats=(PERSON,) * players, on=pages.squares(5))
    return screen, [cell.centre for cell in screen.view.cells.cells]


def colour_at(user, point):
    return QColor(user.window.grab().toImage().pixel(user.pixel(point)))


def test_a_fence_is_laid_by_a_drag_by_clicks_by_a_finger_and_by_keys(user):
    screen, centres = on_squares(user)
    user.drag([centres[24], centres[23]])
    user.tap(centres[12])
    assert "other end" in user.sentence
    user.tap(centres[7])
    window, finger = user.window.windowHandle(), QTest.createTouchDevice()
    for step, cell in ("press", 20), ("move", 21), ("release", 21):
        touch = QTest.touchEvent(window, finger, False)
        getattr(touch, step)(0, user.pixel(centres[cell]), window).commit()
        user.pause()
    user.press("Space", "Return", "Right", "Return")
    assert screen.session.record().line() == ["23 24", "7 12", "20 21", "0 1"]


def test_a_fence_can_be_begun_elsewhere_or_dropped_and_a_used_space_is_refused(user):
    screen, centres = on_squares(user, "0 1")
    user.tap(centres[1])
    assert user.sentence == "A fence needs two empty spaces that touch."
    user.tap(centres[12])
    user.tap(centres[18])
    assert [target.cell for target in screen.input.picked] == [18]
    user.press("Escape")
    assert (screen.input.midway, screen.session.record().line()) == (False, ["0 1"])


@pytest.mark.parametrize("dragging", [True, False])
def test_the_fields_that_a_fence_would_claim_are_shown_before_it_is_laid(user, dragging):
    screen, centres = on_squares(user, "5 6", "3 8")
    before = [colour_at(user, centres[cell]) for cell in (0, 20)]
    if dragging:
        QTest.mousePress(user.window.windowHandle(), LEFT, PLAIN, user.pixel(centres[12]))
    else:
        user.tap(centres[12])
    user.hover(centres[7])
    assert colour_at(user, centres[0]) != before[0] and colour_at(user, centres[20]) == before[1]
    user.hover(centres[11])
    assert colour_at(user, centres[0]) == before[0]
    assert len(screen.session.record().line()) == 2
    if dragging:
        QTest.mouseRelease(user.window.windowHandle(), LEFT, PLAIN, user.pixel(centres[11]))


def test_fields_belong_to_whoever_closed_them_and_undo_takes_them_back(user):
    screen, _ = on_squares(user, "5 6", "3 8", players=4)
    view = screen.view
    make_move(user, "7 12")
    assert set(view._fields.items) == {(0, 2), (1, 2), (2, 2)}
    assert screen.wording.last_move().endswith("on B3 and C3. It claimed 3 spaces.")
    for move in "18 19", "22 23", "9 14":
        make_move(user, move)
    assert sorted((owner, len(cells)) for cells, owner in view._signs.items) == [
        (0, 1),
        (0, 7),
        (1, 1),
        (1, 1),
        (2, 3),
    ]
    assert user.sentence.startswith("Purple wins!") and not view._last.items
    user.press("Ctrl+Z")
    assert (len(view._signs.items), list(view._last.items)) == (3, [(22, 23)])


@pytest.mark.parametrize(
    "board", [lambda: recognize(farm()), lambda: pages.circles((3, 4, 3)).board]
)
def test_a_fence_covers_the_middles_of_its_two_spaces_and_of_no_other(qapp, board):
    cells = CellMap(board())
    for domino in cells.board.borders():
        outline = Fence(cells, domino).outline()
        covered = [
            n for n, cell in enumerate(cells.cells) if outline.contains(QPointF(*cell.centre))
        ]
        assert tuple(covered) == domino
