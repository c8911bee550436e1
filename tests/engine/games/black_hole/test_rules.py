from itertools import chain
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.board import Board, pyramid
from inkplay_engine.games import new_game
from inkplay_engine.text import InkplayError
from tests.engine.boards import boards, row
from tests.engine.games.playout import check_playout

HALVES = list(chain(*zip(range(10), range(11, 21), strict=True)))


@pytest.mark.parametrize(
    ("moves", "hole", "lost", "winner"),
    [
        (range(1, 21), 0, (1, 1), None),
        (HALVES, 10, (7, 12), 0),
        ([n for n in range(21) if n != 7], 7, (13, 12), 1),
    ],
)
def test_known_endings(moves, hole, lost, winner):
    game = new_game("black-hole")
    state = game.after(list(map(str, moves)))
    ending = game.status(state)
    assert (game.hole(state), ending.scores, ending.winner) == (hole, lost, winner)


@pytest.mark.parametrize(("head_start", "winner"), [(-4, 0), (-5, None), (-6, 1), (3, 0)])
def test_a_head_start_counts_against_the_difference(head_start, winner):
    game = new_game("black-hole", options={"head_start": head_start})
    assert game.status(game.after(list(map(str, HALVES)))).winner == winner


def test_the_pyramid_has_the_classic_borders():
    board = pyramid()
    assert len(board.borders()) == 45
    assert [board.neighbours[n] for n in (0, 7, 20)] == [(1, 2), (3, 4, 6, 8, 11, 12), (14, 19)]


@pytest.mark.parametrize(("size", "reason"), [(3, "at least 5"), (6, "odd number")])
def test_unsuitable_boards(size, reason):
    with pytest.raises(InkplayError, match=reason):
        new_game("black-hole", row(size))


@given(boards((5, 7, 9, 11)), st.data())
def test_whoever_has_the_greater_sum_left_wins(board, data):
    *order, hole = data.draw(st.permutations(range(board.size)))
    game = new_game("black-hole", board)
    left = [
        sum(n for n, at in enumerate(order[player::2], 1) if at not in board.neighbours[hole])
        for player in (0, 1)
    ]
    ending, whole = game.status(game.after(list(map(str, order)))), sum(range(board.size // 2 + 1))
    assert ending.scores == (whole - left[0], whole - left[1])
    assert ending.winner == (None if left[0] == left[1] else left.index(max(left)))


@pytest.mark.parametrize("board", [None, row(5)])
def test_a_playout_with_a_head_start(board):
    check_playout(new_game("black-hole", board, {"head_start": -2}), Random(0))


@pytest.mark.parametrize(
    ("players", "size", "words"),
    [(2, 5, "lost nothing to the black hole, and"), (3, 7, "alone lost nothing")],
)
def test_a_loss_of_zero_is_called_nothing(players, size, words):
    # The last circle is the hole, and touches one number of everyone but the last player.
    board = Board.of(size, [(circle, size - 1) for circle in range(players - 1)])
    ending = new_game("black-hole", board, {"players": players}).status(tuple(range(size - 1)))
    assert ending.winner == players - 1 and words in repr(ending.reason)
