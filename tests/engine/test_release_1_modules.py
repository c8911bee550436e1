"""Calls the public modules as a program written for release 1.0.0 does. Never update these calls.

This file needs nothing else from the tests, so it can be run against that release too.
"""

from fractions import Fraction
from random import Random

import pytest

from inkplay_engine import __version__, games
from inkplay_engine.board import MAX_CELLS, Board, Cell, Grid, pyramid
from inkplay_engine.drawing import Correction, Drawing, Stroke
from inkplay_engine.game import Chance, Game, Over, Turn, higher, read_cell
from inkplay_engine.games import GAMES, new_game
from inkplay_engine.games.black_hole import BlackHole, number
from inkplay_engine.games.detour import HIDDEN, Arrow, Detour, Table
from inkplay_engine.games.grapes import Bunch, Grapes
from inkplay_engine.games.magical_squares import MagicalSquares, score, square
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.match import RESIGNATIONS, Match, Position
from inkplay_engine.page import SUFFIX, NewerVersionError, Page, Viewport, decode_page, encode_page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_engine.text import InkplayError, Text, quoted

ROW = Board.of(3, [(0, 1), (1, 2)])


def test_boards():
    assert (ROW.size, ROW.borders(), ROW.pieces()) == (3, [(0, 1), (1, 2)], [{0, 1, 2}])
    assert Board(ROW.neighbours, (), None, ()) == ROW
    assert (pyramid().size, pyramid(rows=3).size, MAX_CELLS) == (21, 6, 500)
    with pytest.raises(InkplayError, match="one-sided"):
        Board(((1,), ())).check()


def test_the_games_by_name_and_by_class():
    classes = [Grapes, BlackHole, MagicalSquares, Detour]
    assert [GAMES[rules.name] for rules in classes] == classes
    assert [getattr(games, rules.__name__) for rules in classes] == classes
    game = Grapes(ROW, {})
    state = game.apply(game.start(), game.read("1"))
    assert (state, game.status(state), game.legal(state)) == (Bunch(((1,), ())), Turn(1), [0, 2])
    assert game.status(game.after(["1", "0"])).winner == 0
    hole = new_game("black-hole", options={"head_start": 1})
    assert (hole.status(tuple(range(1, 21))).scores, number(4)) == ((1, 1), 3)
    magic = MagicalSquares(None, {"highest": None})
    assert magic.status(magic.after(["7 7 7 7"])) == Turn(1, blind=True)
    assert score(square((Fraction(7),) * 4, (Fraction(7),) * 5)) == 7
    detour = new_game("detour", None, {"size": 5})
    assert detour.status(detour.start()) == Chance(0)
    table = detour.after(["1", "2", "3"])
    assert isinstance(table, Table)
    assert Arrow((1, 2), 0) in detour.legal(table)
    assert detour.view(table, 1).hands[0] == (HIDDEN,) * 3
    assert len(detour.redeal(["1", "2", "3"], Random(0))) == 3


def test_a_game_of_ones_own_needs_only_the_methods_of_that_release(monkeypatch):
    class Pick(Game):
        name = "pick"

        def __init__(self, board, options):
            self.board = board

        def start(self):
            return None

        def status(self, state):
            return Turn(0) if state is None else Over(higher((state, 1)), None, Text("Done."))

        def legal(self, state):
            return [0, 1, 2]

        def _apply(self, state, move):
            return move

        def read(self, text):
            return read_cell(text, self.board)

    monkeypatch.setitem(GAMES, "pick", Pick)
    match = Match(Record(Setup("pick")), ROW)
    match.play("2")
    assert match.status.winner == 0


def test_a_match_and_its_record():
    setup = Setup("grapes", {}, (Seat("Ann"), Seat(name="Bo", level=None)), 7, 0)
    match = Match(Record.of_line(setup, ["0"]), pyramid(3))
    match.play("5")
    match.undo()
    match.play("4", variation=True)
    assert isinstance(match.position, Position)
    assert match.view(None) == match.position.state
    match.take_hint(1)
    assert match.hints_left(0) is None
    assert match.record() == Record(setup, ((0, "0"), (1, "5"), (1, "4")), 3, (0, 1), False)
    match.play(RESIGNATIONS[0])
    assert [seat.name for seat in setup.rematch(match.status, seed=1).seats] == ["Bo", "Ann"]
    assert setup.counting(match.status).seats[1].wins == 1
    assert (setup.people, setup.champion, setup.rules(ROW).name) == ([0, 1], None, "grapes")


def test_strokes_become_a_board_and_a_page():
    across = [Stroke(((0, y), (300, y))) for y in (0, 100, 200)]
    down = [Stroke(points=((x, 0), (x, 200)), colour=None) for x in (0, 100, 200, 300)]
    board = recognize(Drawing((*across, *down)))
    assert board.grid == Grid(2, 3, ((0, 1, 2), (3, 4, 5)))
    assert isinstance(board.cells[0], Cell)
    drawing = Drawing((*across, *down), (Correction("no-cell", ((50, 50),)),))
    assert recognize(drawing=drawing).size == 5
    page = Page("inkplay", 1, "Six", drawing, board, Record(Setup("grapes")), Viewport((0, 0), 1))
    assert decode_page(encode_page(page)) == page
    assert (Page().version, Page().blank, SUFFIX) == (1, True, ".inkplay")
    with pytest.raises(NewerVersionError):
        decode_page(encode_page(Page(version=99)))


def test_texts():
    error = InkplayError("{text} is wrong.", text=quoted("x"))
    assert (str(error), error.text.template) == ("'x' is wrong.", "{text} is wrong.")
    assert str(error.in_move(2, "x")) == "Move 2, 'x', is illegal: 'x' is wrong."
    assert str(Text("{winner} has {n}.", n=2)) == "the winner has 2."
    assert __version__.count(".") == 2
