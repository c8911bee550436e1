"""The searches that games of points share, tried on a small game of taking coins from a row."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.board import grid
from inkplay_engine.clock import Clock
from inkplay_engine.game import Over, read_options
from inkplay_engine.points_game import GridOptions, PointsGame
from inkplay_engine.search.points import searcher as points
from inkplay_engine.search.points.position_kernel import Position
from inkplay_engine.search.points.searcher import PointsSearcher
from inkplay_engine.search.points.tree_kernel import Tree
from inkplay_engine.search.searcher import OutOfTime, position_value
from inkplay_engine.text import InkplayError
from tests.engine.search.proofs import check_claims, final_leads, sign

ROWS = st.lists(st.integers(0, 9), min_size=2, max_size=9)


class Coins(PointsGame):
    """Take the first or the last coin. An odd one gives another turn."""

    name = "coins"

    def __init__(self, board, options, coins=()):
        self._set_up(board, read_options(options, GridOptions))
        self.coins = coins

    def start(self):
        return 0, len(self.coins), 0, *[0] * self.players

    def mover(self, state):
        return state[2] if state[0] < state[1] else None

    def running_scores(self, state):
        return state[3:]

    def legal(self, state):
        return [0, 1] if state[0] < state[1] else []

    def _apply(self, state, move):
        start, stop, player, *scores = state
        coin = self.coins[stop - 1 if move else start]
        scores[player] += coin
        return start + 1 - move, stop - move, (player + 1 - coin % 2) % self.players, *scores

    def read(self, text):
        return int(text)


class CoinsPosition(Position):
    def __init__(self, game):
        super().__init__(game.players, 3 + game.players, 2, len(game.coins))
        self.game = game

    def fill(self, state):
        for at, value in enumerate(state):
            self.data[at] = value
        return self

    def mover(self):
        return self.data[2] if self.data[0] < self.data[1] else -1

    def list_moves(self):
        self.moves[0], self.moves[1] = 0, 1
        return 2

    def play(self, move):
        self.fill(self.game.apply(tuple(self.data), move))
        return 0

    def score(self, player):
        return self.data[3 + player]


class CoinsSearcher(PointsSearcher):
    games_by_level = dict.fromkeys(range(1, 5), 600)
    table_bits = 3  # so that entries are pushed out

    def __init__(self, game):
        super().__init__(game, [0, 1])
        self._position = CoinsPosition(game)

    def position_of(self, state):
        return self._position.fill(state)

    def seconds_to_prove(self, state):
        return 0


@given(ROWS, st.booleans())
def test_every_proof_and_line_agrees_with_brute_force(coins, opened):
    game = Coins(None, {}, coins)
    state, lead = game.after(["0"] * opened), final_leads(game)
    searcher, side = CoinsSearcher(game), 1 - 2 * game.mover(state)
    best, listed = searcher.solve(state, Clock()), searcher.analyse(state, Clock(), Random(0))
    assert best.margin == listed[0].margin == side * lead(state)
    assert sorted(each.move for each in listed if each.margin is not None) == [0, 1]
    for each in (best, *listed):
        check_claims(game, state, each, lead)
    assert lead(game.apply(state, searcher.choose(state, 5, Clock(), Random(0)))) == lead(state)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_tree_finds_the_one_move_that_wins(players):
    game = Coins(None, {"players": players}, [4, 8, 2, 2, 2, 8, 1])
    searcher = CoinsSearcher(game)
    assert searcher.choose(game.start(), 4, Clock(), Random(0)) == 1


def test_nothing_is_proved_without_time_or_between_three():
    game = Coins(None, {}, [2, 4, 6])
    assert CoinsSearcher(game).solve(game.start(), Clock(0)).proven is None
    game = Coins(None, {"players": 3}, [2, 4, 6])
    assert not any(x.proven for x in CoinsSearcher(game).analyse(game.start(), Clock(0), Random(0)))
    with pytest.raises(InkplayError, match="two players"):
        CoinsSearcher(game).solve(game.start(), Clock())


def test_the_one_best_score_wins_and_a_shared_one_is_a_draw():
    def ending(coins):
        game = Coins(None, {"players": 3}, coins)
        status = game.status(game.after(["0"] * 3))
        assert isinstance(status, Over)
        return status.winner

    assert (ending([2, 2, 4]), ending([4, 2, 4])) == (2, None)


def test_rows_and_columns_make_a_grid_unless_there_is_a_board():
    assert Coins(None, {"rows": 2}).board == grid(2, 6)
    assert Coins(grid(3, 3), {"rows": 2}).unused_options == ("rows",)
    with pytest.raises(InkplayError, match="too large"):
        Coins(None, {"rows": 30, "columns": 30})


def test_squares_that_meet_at_a_corner_can_be_counted_as_neighbours():
    around = grid(3, 4).with_diagonals().neighbours
    assert (around[0], around[5]) == ((1, 4, 5), (0, 1, 2, 4, 6, 8, 9, 10))


class Asking(CoinsSearcher):
    """Proves nothing more once it has been asked so many questions."""

    def __init__(self, game, questions):
        super().__init__(game)
        self.questions = questions

    def move_that_reaches(self, state, margin, clock):
        self.questions -= 1
        if self.questions < 0:
            raise OutOfTime
        return super().move_that_reaches(state, margin, clock)

    def estimates(self, view, clock, rng, games=None, *, every_move=False):
        return super().estimates(view, clock, rng, 10, every_move=every_move)


@given(ROWS, st.integers(0, 40))
def test_a_search_that_is_cut_short_claims_only_what_is_true(coins, questions):
    game = Coins(None, {}, coins)
    state, lead = game.start(), final_leads(game)
    listed = Asking(game, questions).analyse(state, Clock(), Random(0))
    assert sorted(each.move for each in listed) == [0, 1]
    assert listed[0].proven or not listed[1].proven
    assert position_value(listed).margin in (None, lead(state))
    for each in (*listed, Asking(game, questions).solve(state, Clock())):
        check_claims(game, state, each, lead)
        assert not each.unbeaten or each.margin == lead(state)
    move = Asking(game, questions).choose(state, 5, Clock(), Random(0))
    assert (
        questions < 2 or lead(state) < 0 or sign(lead(game.apply(state, move))) == sign(lead(state))
    )


def test_level_5_varies_among_moves_that_are_proved_equal():
    game = Coins(None, {}, [2, 4, 4, 2])
    moves = {Asking(game, 99).choose(game.start(), 5, Clock(), Random(seed)) for seed in range(12)}
    assert moves == {0, 1}


def test_the_tree_stops_early_when_one_move_stands_out(monkeypatch):
    trees = []
    monkeypatch.setattr(points, "_MOST_GAMES", 2400)
    monkeypatch.setattr(points, "Tree", lambda *given: trees.append(Tree(*given)) or trees[-1])
    game = Coins(None, {"players": 3}, [2, 2, 8])
    assert CoinsSearcher(game).choose(game.start(), 5, Clock(), Random(0)) == 1
    assert trees[0].games == 600
