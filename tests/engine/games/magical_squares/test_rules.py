from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.board import grid
from inkplay_engine.games import new_game
from inkplay_engine.text import InkplayError
from tests.engine.games.playout import check_playout

GAME = new_game("magical-squares")
WILD = "1 10 100 1000000"


def line_sums(corners, edges, centre):
    (a, b, c, d), (top, right, bottom, left) = corners, edges
    sides = [a + top + b, b + right + c, c + bottom + d, d + left + a]
    return sides + [centre + pair for pair in (a + c, b + d, top + bottom, left + right)]


def best_filling(corners, others):
    """Every order of the edges, with every centre that matches a line to a side."""
    corners, others = GAME.read(corners), GAME.read(others)
    fillings = [
        (*edges, side - through)
        for edges in permutations(others)
        for sums in [line_sums(corners, edges, 0)]
        for side in sums[:4]
        for through in sums[4:]
    ]
    return GAME.write(min(fillings, key=lambda f: len(set(line_sums(corners, f[:4], f[4])))))


@pytest.mark.parametrize(
    ("first", "second", "scores", "winner"),
    [
        ("7 7 7 7", "7 7 7 7", (7, 7), None),
        ("7 7 7 7", WILD, (2, 2), None),
        ("7 7 7 7", "1 2 3 4", (3, 4), 1),
        ("2 6 8 4", "1 3 7 9", (7, 5), 0),
        ("0 1 0 1", WILD, (2, 3), 1),
        (WILD, "−8 −999980 109 −999890", (2, 4), 1),
    ],
)
def test_known_best_scores(first, second, scores, winner):
    moves = [first, second, best_filling(first, second), best_filling(second, first)]
    ending = GAME.status(GAME.after(moves))
    assert (ending.scores, ending.winner) == (scores, winner)


small = st.fractions(-2, 2, max_denominator=2)
corners = st.tuples(small, small, small, small)


@given(corners, corners, small, small)
def test_the_score_is_eight_less_the_different_sums(first, second, centre, other_centre):
    moves = [first, second, (*second, centre), (*first, other_centre)]
    assert GAME.status(GAME.after(list(map(GAME.write, moves)))).scores == (
        8 - len(set(line_sums(first, second, centre))),
        8 - len(set(line_sums(second, first, other_centre))),
    )


def test_numbers_are_exact():
    big = 10**29
    close = [f"{big} {big + 1} {big + 3} {big + 7}", "0 0 0 0", "0 0 0 0 0.5"]
    ending = GAME.status(GAME.after([*close, f"{close[0]} 0.5"]))
    assert ending.scores[0] == 1  # as floats, four sides and two diagonals would be equal
    assert GAME.read("0.1 0.2 0.3 1/3")[0] == Fraction(1, 10)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["1 2 3"], "Four numbers"),
        (["1 2 3 4 5"], "Four numbers"),
        ([f"1 2 3 {10**30}"], "30 digits"),
        ([f"1 2 3 1/{10**30}"], "30 digits"),
        (["1 2 3 4", "5 6 7 8", "5 6 7 8"], "Five numbers"),
        (["1 2 3 4", "5 6 7 8", "1 2 3 4 0"], "other player's"),
        (["1 2 3 4", "5 5 7 8", "5 7 7 8 0"], "other player's"),
        (["1 2 3 4", "5 6 7 8", f"5 6 7 8 {10**200}"], "200 digits"),
    ],
)
def test_refusals(moves, reason):
    with pytest.raises(InkplayError, match=reason):
        GAME.after(moves)


def test_the_longest_numbers_are_allowed():
    corner, centre = Fraction(10**30 - 1, 10**30 - 2), Fraction(-(10**200) + 1, 10**200 - 2)
    state = GAME.after([f"1 2 3 {corner}", "5 6 7 8", f"5 6 7 8 {centre}"])
    assert (state[0][3], state[2][4]) == (corner, centre)


@pytest.mark.parametrize("corner", ["0", "4", "1.5", "-1"])
def test_highest_limits_the_corners(corner):
    with pytest.raises(InkplayError, match="from 1 to 3"):
        new_game("magical-squares", options={"highest": 3}).after([f"1 2 3 {corner}"])


def test_highest_leaves_the_centre_free():
    game = new_game("magical-squares", options={"highest": 3})
    assert game.after(["1 2 3 3", "1 1 1 1", "1 1 1 1 -7/2"])[2][4] == Fraction(-7, 2)


@pytest.mark.parametrize("before", [[], ["1 2 3 4", "1 1 1 1"]])
def test_the_first_of_each_pair_of_moves_is_hidden(before):
    one, other = (GAME.after([*before, ("1 1 1 1 " if before else "1 1 1 ") + n]) for n in "89")
    assert GAME.view(one, 0) != GAME.view(other, 0)
    for viewer in (1, None):
        assert GAME.view(one, viewer) == GAME.view(other, viewer)


def test_only_a_grid_of_three_by_three_suits():
    assert new_game("magical-squares", grid(3, 3)).start() == ()
    with pytest.raises(InkplayError, match="3×3"):
        new_game("magical-squares", grid(3, 4))


@pytest.mark.parametrize("options", [{"head_start": 2}, *({"highest": n} for n in range(2, 10))])
def test_a_playout_with_each_option(options):
    check_playout(new_game("magical-squares", None, options), Random(str(options)))
