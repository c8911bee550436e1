"""The screens that all games share, with three and four players."""

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLabel

from inkplay_engine.boards import pages
from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat
from inkplay_gui.plots.chart import Line
from inkplay_gui.screens.play.advice import Advice
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.review.chances_chart import _scores_chart
from inkplay_gui.screens.review.screen import ReviewScreen
from inkplay_gui.screens.review.summary import Summary
from inkplay_gui.shell.selftest.keeping import open_sketchbook
from inkplay_gui.shell.selftest.moves import await_turn, make_move
from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.screen_room import SMALLEST_WINDOW
from tests.gui.every_screen import clipped
from tests.gui.pages import PERSON, open_game

FOUR = tuple(map(Seat, ("Ann", "Bob", "Cy", "Di")))
# On three by three squares the middle one is left, and swallows 1, 1, 2 and 2.
SHARED_DRAW = ["1", "3", "0", "2", "6", "8", "5", "7"]


def open_black_hole(user, moves, seats=FOUR):
    return open_game(user, "black-hole", moves, seats, on=pages.squares(3))


def out_of_sight(screen, *parts):
    port = screen.side_scroller.viewport()
    return [
        part
        for part in parts or (*screen.seats, screen.rating)
        if part.isHidden()
        or not port.rect().contains(QRect(part.mapTo(port, part.rect().topLeft()), part.size()))
    ]


@pytest.mark.parametrize("game", [name for name in GAMES if 4 in GAMES[name].player_counts])
def test_four_seats_fit_the_smallest_window(start, game):
    user = start(size=SMALLEST_WINDOW.toTuple())
    seats = (Seat("Annabelle", wins=12), *[Seat(level=2, wins=10)] * 3)
    screen = open_game(user, game, (), seats, on=pages.squares(5))
    user.pause(20)
    assert screen.rating.text() == "Games of three or four do not count for your rating."
    assert out_of_sight(screen) == []
    assert list(clipped(user, QSize(910, 432))) == []


def test_a_shared_draw_names_those_who_share_it(start, monkeypatch):
    monkeypatch.setattr("inkplay_engine.analysis.review._LONGEST_LOOK", 0.3)  # ample for one move
    user = start(size=SMALLEST_WINDOW.toTuple())
    screen = open_black_hole(user, SHARED_DRAW[:-1])
    user.click("Hint")
    user.wait(lambda: screen.advice.line, "the hint")
    assert screen.advice.certainty.text() == "The computer is sure. With best play, Di loses."
    assert "mistake" not in screen.advice.reason.text()  # since nobody will move again
    make_move(user, "7")
    assert screen.session.status.scores == (1, 1, 2, 2)
    assert user.sentence.startswith("It’s a draw between Ann and Bob!")
    user.wait(lambda: not out_of_sight(screen), "all the seats and the rating")

    user.click("Review the game")
    review = user.on(ReviewScreen)
    user.wait(lambda: not review.judge.task.running, "the review")
    end = review.review.line[-1].position
    assert [review.verdicts.outlook(end, n).expected for n in range(4)] == [0.5, 0.5, 0, 0]
    user.press("Left")
    assert review.comparison.played.note.text() == "It is a draw between Ann and Bob."
    user.click(review.comparison.played)
    assert review.what_if.sentence.text().endswith("That would be a draw between Ann and Bob.")
    assert open_sketchbook(user).page_list.chosen.detail == "A draw between Ann and Bob"


def test_undo_goes_back_to_the_last_person_past_the_computers(user):
    screen = open_black_hole(user, (), (PERSON, Seat(level=1), Seat(level=1), Seat("Di")))
    make_move(user, "4")
    await_turn(user)
    assert user.sentence.startswith("Di,") and len(screen.session.record().line()) == 3
    user.press("Ctrl+Z")
    assert user.sentence.startswith("Purple,") and not screen.session.record().line()
    user.press("Ctrl+Shift+Z")
    assert user.sentence.startswith("Di,")


def test_whoever_resigns_has_a_stand_in_until_the_rematch(user):
    open_black_hole(user, SHARED_DRAW[:-1])
    user.click("Give up")
    user.confirm("resign")
    assert not await_turn(user)
    notes = [each.text() for each in user.on(PlayScreen).seats[3].findChildren(QLabel)]
    assert {"Sketch", "Computer, for Di"} <= set(notes)
    user.click("Rematch")
    assert user.on(PlayScreen).names == ("Bob", "Cy", "Di", "Ann")
    assert "Bob, write your 1" in user.sentence


def test_undo_gives_a_seat_back_and_costs_nobody_else_a_move(user):
    open_black_hole(user, SHARED_DRAW[:2])
    user.click("Give up")
    user.confirm("resign")
    await_turn(user)
    user.press("Ctrl+Z")
    screen = user.on(PlayScreen)
    assert screen.names == ("Ann", "Bob", "Cy", "Di") and user.sentence.startswith("Cy,")
    assert screen.session.record().line() == SHARED_DRAW[:2]
    user.press("Ctrl+Shift+Z")
    assert user.on(PlayScreen).names[2] == "Sketch" and user.sentence.startswith("Di,")


@pytest.mark.usefixtures("brief_thinking")
def test_a_review_credits_each_move_to_whoever_made_it(user):
    open_black_hole(user, SHARED_DRAW[:-1])
    user.click("Give up")
    user.confirm("resign")
    assert not await_turn(user)
    user.click("Review the game")
    user.wait(lambda: not user.on(ReviewScreen).judge.task.running, "the review")
    user.press("Left")
    assert user.sentence.startswith("Move 8: Sketch played")
    for _ in range(4):
        user.press("Left")
    assert user.sentence.startswith("Move 4: Di played")


@pytest.mark.usefixtures("brief_thinking")
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("game", [name for name in GAMES if 4 in GAMES[name].player_counts])
def test_a_hint_and_its_player_are_both_in_sight_in_the_smallest_window(
    start, monkeypatch, game, players
):
    """A long hint is given, since the words of a search depend on its time."""
    reason = "This looks like your best try, and the others may still make a mistake."
    tell, certainty = Advice._tell, "The computer is not sure. Ann seems to be ahead."
    monkeypatch.setattr(Advice, "_tell", lambda advice, *_: tell(advice, reason, certainty))
    user = start(size=SMALLEST_WINDOW.toTuple())
    screen = open_game(user, game, (), FOUR[:players], on=pages.squares(5))
    user.click("Hint")
    user.wait(lambda: screen.advice.line, "the hint")
    user.wait(lambda: not out_of_sight(screen, screen.seats[0], screen.advice), "room for both")
    user.window.resize(1000, 800)
    user.wait(lambda: all(seat.isVisible() for seat in screen.seats), "the others in a large one")
    user.window.resize(SMALLEST_WINDOW)
    user.wait(lambda: not out_of_sight(screen, screen.seats[0], screen.advice), "room again")
    user.click("Play (Enter)")
    user.wait(lambda: not out_of_sight(screen, *screen.seats), "all the seats")


def test_the_frame_of_the_turn_has_its_players_colour(user):
    for player in range(4):
        seat = open_black_hole(user, SHARED_DRAW[:player]).seats[player]
        picture = seat.grab().toImage()
        assert picture.pixelColor(picture.width() // 2, 0).name() == colours().players[player]


def test_equal_scores_are_plotted_apart_and_a_higher_one_still_lies_higher(user):
    chart = _scores_chart([(30, 30, 30, 30), (30, 30, 30, 31)], (0, 1, 2, 3))
    lines = [mark.points for mark in chart.marks if isinstance(mark, Line)]
    before, after = ([line[move][1] for line in lines] for move in range(2))
    assert len(set(before)) == 4 and max(after) == after[3]


@pytest.mark.usefixtures("brief_thinking")
def test_a_review_says_that_there_was_no_mistake_only_when_it_has_finished_looking(user):
    open_black_hole(user, SHARED_DRAW)
    user.click("Review the game")
    screen = user.on(ReviewScreen)
    user.wait(lambda: not screen.judge.task.running, "the review")
    screen.verdicts.turning_point = lambda _: None
    summary = Summary(screen.review, screen.verdicts, screen.names, screen.move_name)
    texts = [list(summary.highlights(judging=judging))[-1].text for judging in (True, False)]
    assert texts == ["Looking for it…", "No mistakes were found."]
