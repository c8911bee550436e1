from fractions import Fraction
from itertools import count, permutations, product
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares import lab
from inkplay_engine.games.magical_squares.best import best_filling, least_score
from inkplay_engine.games.magical_squares.choices import as_numbers, choices, images
from inkplay_engine.games.magical_squares.rules import MagicalSquares, score, square
from inkplay_engine.games.magical_squares.searcher import HUGE


def corners(numbers):
    return st.tuples(*[numbers] * 4)


def best(ours, theirs):
    return best_filling(as_numbers(ours), as_numbers(theirs))[1]


@pytest.mark.parametrize(
    ("ours", "theirs", "scores"),
    [
        ((7, 7, 7, 7), (7, 7, 7, 7), (7, 7)),
        ((7, 7, 7, 7), (1, 10, 100, 1000000), (2, 2)),
        ((7, 7, 7, 7), (1, 2, 3, 4), (3, 4)),
        ((2, 6, 8, 4), (1, 3, 7, 9), (7, 5)),
        ((0, 1, 0, 1), (1, 10, 100, 1000000), (2, 3)),
        ((1, 10, 100, 1000000), (-8, -999980, 109, -999890), (2, 4)),
    ],
)
def test_known_best_scores(ours, theirs, scores):
    assert (best(ours, theirs), best(theirs, ours)) == scores


@given(corners(st.integers(0, 4)), corners(st.integers(0, 4)), st.sampled_from([1, 3]))
def test_best_and_least_agree_with_trying_every_filling(ours, theirs, below):
    scores = [
        score(square(ours, (*edges, centre)))
        for edges in set(permutations(theirs))
        for centre in range(-9, 13)
    ]
    ours, theirs = (tuple(Fraction(n, below) for n in side) for side in (ours, theirs))
    filling, points = best_filling(ours, theirs)
    assert points == max(scores) == score(square(ours, filling))
    assert least_score(ours, theirs) == min(scores)


def test_the_best_centre_is_legal_for_the_longest_fractions():
    rng, game, state = Random(0), MagicalSquares(None, {}), ()
    for _ in range(2):
        numbers = [Fraction(rng.randrange(10**30), rng.randrange(1, 10**30)) for _ in range(4)]
        state = game.apply(state, tuple(numbers))
    for player in (0, 1):
        state = game.apply(state, best_filling(state[player], state[1 - player])[0])
    assert game.status(state).scores == (1, 1)


def test_choices_cover_every_set_of_corners_once():
    assert [len(list(choices(n))) for n in range(2, 8)] == [6, 21, 55, 120, 231, 406]
    covered = sorted(image for choice in choices(4) for image in images(choice))
    assert covered == list(product(range(1, 5), repeat=4))


@pytest.mark.parametrize("highest", range(2, 10))
def test_the_table_is_right_and_no_choice_beats_the_equilibrium(highest):
    solved, rng = lab.solve_game(highest, clock=Clock()), Random(highest)
    for _ in range(60):
        row, column = (rng.randrange(len(solved.choices)) for _ in range(2))
        assert solved.scores[row, column] == best(solved.choices[row], solved.choices[column])
    assert min(solved.mix) >= 0
    assert sum(solved.mix) == pytest.approx(1)
    assert (solved.mix @ np.sign(solved.scores - solved.scores.T)).min() > -1e-9
    assert bool(solved.unbeatable) == (highest == 2)


def test_the_mixes_for_a_head_start_are_best_replies_to_each_other():
    ahead, behind = (lab.solve_game(5, lead, clock=Clock()) for lead in (1, -1))
    value = (ahead.mix @ ahead.payoffs).min()
    assert 0 < value < 1
    assert (behind.mix @ behind.payoffs).min() == pytest.approx(-value)
    assert max(ahead.expected) == pytest.approx(value)


def test_a_cancelled_study_carries_on_later():
    lab._work.cache_clear()
    looks = count()
    assert lab.solve_game(4, clock=Clock(cancelled=lambda: next(looks) > 5)) is None
    assert len(lab.solve_game(4, clock=Clock()).choices) == 55


def test_a_standing_counts_every_rival():
    ours = (1, 2, 2, 3)
    *earlier, last = lab.standing(as_numbers(ours), 4, clock=Clock())
    margins = [best(ours, rival) - best(rival, ours) for rival in product(range(1, 5), repeat=4)]
    assert [0 < report.done < 256 for report in earlier] == [True]
    assert last.done == last.total == 256
    assert (last.wins, last.draws) == (sum(margin > 0 for margin in margins), margins.count(0))
    assert last.losses == sum(margin < 0 for margin in margins)
    assert best(ours, last.toughest) - best(last.toughest, ours) == min(margins)


def test_a_standing_stops_when_cancelled():
    assert not list(lab.standing(as_numbers([7] * 4), 9, clock=Clock(cancelled=lambda: True)))


@given(corners(st.integers(-3, 3)), st.integers(0, 2**32))
def test_wild_corners_leave_a_second_point_only_to_equal_diagonals(theirs, seed):
    wild, (a, b, c, d) = Random(seed).choices(HUGE, k=4), theirs
    assert best(wild, theirs) >= best(theirs, wild) == 1 + (a + c == b + d)


def test_wild_corners_lose_to_no_choice_up_to_six():
    wild = as_numbers(Random(1).sample(HUGE, 4))
    *_, last = lab.standing(wild, 6, clock=Clock())
    assert (last.done, last.losses) == (1296, 0)
