"""Let us add up: nothing gives the result away until the players have done the sums."""

from fractions import Fraction
from pkgutil import resolve_name

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from inkplay_engine.analysis.progress import load
from inkplay_engine.boards import pages
from inkplay_engine.record import Seat
from inkplay_engine.text import InkplayError
from inkplay_gui.game_base.sums import Sum
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.play import by_message
from inkplay_gui.screens.play.adding_up.working import Reply, Working
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.sums_owed import SumsOwed
from inkplay_gui.widgets import controls
from tests.engine.by_message.sides import FRIEND, HERE, Side
from tests.gui.messaging import copy, paste
from tests.gui.pages import game_page, open_game
from tests.gui.wordings import wording_of

ANN_AND_BO = (Seat("Ann"), Seat("Bo"))
#    0   1
#  2   3   4
#    5   6
FLOWER = pages.circles((2, 3, 2))


def sums_screen(user):
    return user.on(PlayScreen).adding_up.screen


def answer(user, *texts):
    for text in texts:
        user.type(sums_screen(user).field, text)
        user.press("Return")


def sums_of(game, moves, seats=ANN_AND_BO, on=None):
    view = wording_of(game_page(game, moves, seats, on=on)).view
    return resolve_name(DESCRIPTIONS[game].sums)(view)


def test_a_match_is_added_up_with_help_and_only_then_celebrated(start, monkeypatch):
    user = start()
    seats = (Seat("Ann", points=9, head_start=1), Seat("Bo", points=2))
    screen = open_game(user, "black-hole", [], seats, on=FLOWER, games=2, games_played=1)
    user.click("Let us add up")
    for move in "01245":
        make_move(user, move)
    user.hover(screen.view.cells.cells[3].centre)
    assert screen.panel.sums[0].text() == "Ann would lose 1 + 2 + 3"
    assert not screen.view._tags.items
    assert not user.services.commands["values"].isEnabled()
    heard, sounds = [], []
    monkeypatch.setattr(controls.QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        controls.QAccessible, "updateAccessibility", lambda e: heard.append(e.message())
    )
    monkeypatch.setattr(user.services.sounds, "play", sounds.append)
    make_move(user, "6")
    assert user.services.document.page.game.position == 6
    assert sums_screen(user).question.text() == "1 + 2 + 3 =\xa0?"
    shown = [each.text() for each in user.window.findChildren(QLabel) if each.isVisible()]
    assert not any(word in text for text in shown + heard for word in ("6 ", "wins", "lost"))
    assert not any(user.services.commands[n].isEnabled() for n in ("review", "export", "rematch"))

    answer(user, "7")
    assert sums_screen(user).question.text() == "1 + 2 =\xa0?"
    answer(user, "٣", "5")
    assert sums_screen(user).sentence.text().endswith("Start at 3, and count on 3 steps.")
    assert sums_screen(user).number_line.isVisible()
    QTest.keyClicks(sums_screen(user).field, "6")
    user.choose("theme-dark")
    assert user.window.focusWidget() is sums_screen(user).field
    user.click("Check")
    assert (
        sums_screen(user).sentence.text()
        == "Yes, 6! Add up the ringed numbers. How much does Bo lose?"
    )
    user.click(sums_screen(user).keypad.keys["6"])
    user.click("Check")
    assert sums_screen(user).question.text() == "6 − 1 =\xa0?"
    answer(user, "5", "15")
    assert set(sounds) == {"move"}
    answer(user, "8")
    assert user.sentence.startswith("Ann wins this game, but Bo wins the match!")
    assert sounds[-1] != "move"

    user.press("Ctrl+Z", "Ctrl+Y")
    assert sums_screen(user).working.done == 0
    user.press("Ctrl+Z")
    assert (sums_screen(user), user.on(PlayScreen).view.can_move) == (None, True)
    user.press("Ctrl+Y")
    user.services.commands["add-up"].trigger()
    assert "wins the match" in user.sentence


def test_the_result_is_rated_at_once_but_kept_back_after_a_restart(start, tmp_path):
    user = start()
    SumsOwed(user.services.settings).want(True)
    moves, seats = ["1 2 3 4", "1 1 2 2", "1 1 2 2 -5"], (Seat(level=1), Seat("Bo"))
    screen = open_game(user, "magical-squares", moves, seats)
    assert not screen.input.lines._known
    make_move(user, "1 2 3 4 1/2")
    assert len(load(tmp_path / "data")[0]) == 1
    user.window.close()

    user = start()
    squares = sums_screen(user).view.squares
    assert not any(square._sums.items for square in squares)
    answer(user, "1+1+2")
    assert "is not a number" in sums_screen(user).sentence.text()
    answer(user, "4", "−2")
    assert [total for _, total, *_ in squares[0]._sums.items] == [4, -2]
    screen = sums_screen(user)
    answer(user, *(str(each.total) for each in screen.working.sums[2:7]))
    QTest.keyClicks(screen.field, "9")
    user.press("Escape")
    assert not screen.field.text()
    for _ in range(4):  # in steps, a tip, the first step's answer, and another tip
        user.click("Help us")
    assert (screen.working.done, screen.working.helped) == (7, True)
    user.click("Help us")
    assert screen.sentence.text().startswith("That one makes")
    assert (screen.question.text(), squares[0]._lights.items) == ("?", {})
    user.click("Help us")
    assert screen.question.text().startswith("1") and squares[0]._lights.items
    user.click("Show us who won")
    assert "scored" in user.sentence


def test_resigning_and_games_that_were_over_before_need_no_sums(user):
    SumsOwed(user.services.settings).want(True)
    assert not open_game(user, "black-hole", list("012456"), on=FLOWER).adding_up.screen
    open_game(user, "black-hole", ["0"], ANN_AND_BO, on=FLOWER)
    user.click("Give up")
    user.click("resign")
    assert user.sentence.startswith("Ann wins!")
    assert not open_game(user, "grapes").adding_up.switch.isVisible()


def test_the_sums_that_are_asked_come_to_the_scores():
    four = (*ANN_AND_BO, Seat(), Seat())
    sums = sums_of("black-hole", list("01235678"), four, pages.squares(3))
    assert tuple(each.total for each in sums.to_do()) == sums.view.status.scores
    helped = (Seat(), Seat(head_start=2))
    sums = sums_of("magical-squares", ["1 1 1 1", "1 1 1 2", "1 1 1 2 1", "1 1 1 1 1"], helped)
    points = tuple(each.total for each in sums.to_do() if each.place is None)
    assert (len(sums.to_do()), points) == (18, sums.view.status.scores)


def test_an_answer_is_one_number_in_any_script():
    sums = sums_of("black-hole", list("012456"), on=FLOWER)
    texts = ("12", " १२ ", "\uff11\uff12", "\u200f−١٢", "– 12")
    assert [sums.read(text) for text in texts] == [12, 12, 12, -12, -12]
    for text in ("5+7", "twelve", "1.5", "-"):
        with pytest.raises(InkplayError):
            sums.read(text)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.integers(-20, 20), max_size=7), st.randoms(use_true_random=False))
def test_whatever_is_answered_the_help_ends_at_the_true_total(terms, rng):
    working = Working([Sum(0, "", tuple(map(Fraction, terms)))])
    for _ in range(2 * len(terms) + 2):
        total, slip = sum(working.asked), rng.randrange(2)
        assert (working.answer(total + slip) is Reply.RIGHT) == (not slip)
        if working.finished:
            break
    assert (working.finished, total) == (True, sum(terms))


def test_a_friends_last_move_is_added_up_too(user, tmp_path, monkeypatch):
    monkeypatch.setattr(by_message, "_PAUSE_MS", 0)
    SumsOwed(user.services.settings).want(True)
    bob = Side(tmp_path / "bob", name="Bob")
    open_game(user, "black-hole", seats=(HERE, FRIEND), on=pages.circles((2, 3)), seed=5)
    for own, button, reply in (("0", "invite", "1"), ("2", "send", "4")):
        make_move(user, own)
        bob.paste(copy(user, button))
        paste(user, bob.play(reply).send())
    assert sums_screen(user).question.text() == "1 + 2 =\xa0?"
    answer(user, "3", "3")
    assert user.sentence.startswith("It’s a draw!")
