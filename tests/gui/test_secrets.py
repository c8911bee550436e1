"""Two games that differ only in a secret look, and sound, exactly the same."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from inkplay_engine.record import Seat
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.moves import await_turn, make_move
from inkplay_gui.theme import motion
from tests.gui.pages import PERSON, open_game

# Purple's secret goes in the braces, and Green is to move.
GAMES = [
    ("magical-squares", ["1 2 3 {}"]),
    ("magical-squares", ["1 2 3 4", "5 6 7 9", "5 6 7 9 {}"]),
    ("detour", ["1", "2", "{}", "1-2 up", "3", "4", "5"]),
]


def everything_shown(user):
    screen = user.on(PlayScreen)
    screen.view.motion.finish()
    QTest.mouseMove(user.window.windowHandle(), QPoint(400, 40))  # off the buttons
    user.pause()
    words = [item.toolTip() for item in screen.canvas.scene().items()]
    for widget in screen.findChildren(QWidget):
        words += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QLineEdit):
            words.append(widget.text())
    screen.canvas.setFocus()  # a text cursor blinks
    return sorted(words), screen.view.seen, screen.grab().toImage()


@pytest.mark.parametrize("purple", [PERSON, Seat(level=1)])
@pytest.mark.parametrize(("game", "moves"), GAMES)
def test_green_sees_nothing_of_purples_secret(user, monkeypatch, game, moves, purple):
    monkeypatch.setattr(motion, "enabled", False)

    def seen(secret):
        screen = open_game(user, game, [move.format(secret) for move in moves], (purple, PERSON))
        assert screen.cover.isVisible() == (purple == PERSON)
        covered = everything_shown(user)
        await_turn(user)
        return covered, everything_shown(user)

    assert seen(3) == seen(5)


def test_the_cover_comes_down_after_each_turn_and_on_undo(user):
    screen = open_game(user, "detour", ["1", "2", "3"])
    await_turn(user)
    make_move(user, "1-2 up")
    assert user.sentence == "Pass the computer to Green."
    assert [hand.cards for hand in screen.panel.hands] == [(0, 0, 0)] * 2
    await_turn(user)
    user.press("Ctrl+Z")
    assert screen.cover.isVisible()
    assert screen.panel.hands[0].cards == (0, 0, 0)


def test_the_fields_own_undo_does_not_bring_back_the_other_players_corners(user):
    screen = open_game(user, "magical-squares")
    await_turn(user)
    make_move(user, "11 22 33 44")
    await_turn(user)
    fields = screen.findChildren(QLineEdit)
    assert {(field.text(), field.isUndoAvailable()) for field in fields} == {("", False)}
