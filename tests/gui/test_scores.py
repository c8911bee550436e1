"""The points of a game that counts them as it goes are shown wherever its board is."""

import pytest
from PySide6.QtCore import QRectF, QSize

from inkplay_engine.game import Over, Turn, higher
from inkplay_engine.record import Seat
from inkplay_engine.text import Text
from inkplay_gui import games
from inkplay_gui.screens.review.screen import ReviewScreen
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.picture import Picture
from tests.engine.outside_games import Fences, registered
from tests.gui.fences.description import DESCRIPTION
from tests.gui.pages import PERSON, game_page, open_game, sheet


class CountedFences(Fences):
    """A fence scores the number of its first cell, and the game ends with the fourth."""

    def running_scores(self, state):
        return tuple(sum(a for a, _ in state[n :: self.players]) for n in range(self.players))

    def status(self, state):
        scores = self.running_scores(state)
        over = Over(higher(scores), scores, Text("Four fences stand."))
        return over if len(state) == 4 else Turn(len(state) % self.players)


@pytest.fixture
def user(start):
    with registered(CountedFences):
        games.register(DESCRIPTION)
        user = start()
        yield user
        user.window.close()
        del games.DESCRIPTIONS["fences"]


def figures(labels):
    return [each.text() for each in labels if each.isVisible()]


def test_the_seats_show_the_points_at_every_move_apart_from_the_wins(user):
    seats = (Seat("Ann", wins=2), PERSON)
    screen = open_game(user, "fences", ["4 5"], seats, on=sheet("magical-squares"))
    points = [seat.points for seat in screen.seats]
    assert figures(points) == ["4", "0"]
    make_move(user, "7 8")
    assert figures(points) == ["4", "7"]
    assert points[1].accessibleName() == "Green: 7 points"
    assert figures(seat.score for seat in screen.seats) == ["2 wins", "0 wins"]
    user.press("Ctrl+Z")
    assert figures(points) == ["4", "0"]
    assert figures(seat.points for seat in open_game(user, "grapes").seats) == []


def test_a_review_its_ghost_moves_and_the_analysis_board_show_the_points(user):
    open_game(user, "fences", ["4 5", "7 8", "1 2", "3 4"], on=sheet("magical-squares"))
    user.click("Review the game")
    review = user.on(ReviewScreen)
    assert figures(review.scoreboard.points) == ["5", "10"]
    user.wait(lambda: not review.judge.task.running)
    user.press("Left")
    assert figures(review.scoreboard.points) == ["5", "7"]
    user.click(review.comparison.played)
    assert figures(review.what_if.scoreboard.points) == ["5", "10"]
    user.press("Esc", "Ctrl+Shift+A")
    make_move(user, "6 7")
    assert figures(user.window.current.scoreboard.points) == ["5", "13"]


def test_a_picture_has_the_points_under_the_board(user):
    def foot(*moves):
        picture = Picture(game_page("fences", moves, on=sheet("magical-squares"))).trimmed()
        bottom = picture.bounds.bottom()
        picture.with_scores().bounds.setTop(bottom)
        return picture.image(QSize(400, 40))

    assert foot("4 5", "1 2", "3 4") == foot("3 4", "1 2", "4 5") != foot("1 2", "4 5", "3 4")
    grapes = Picture(game_page("grapes", ["0"])).trimmed()
    assert QRectF(grapes.bounds) == grapes.with_scores().bounds
