import subprocess
import sys
from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares import lab
from inkplay_engine.games.magical_squares.best import best_filling
from inkplay_engine.games.magical_squares.choices import as_numbers, images
from inkplay_engine.games.magical_squares.rules import MagicalSquares, score, square
from inkplay_engine.games.magical_squares.searcher import MagicalSquaresSearcher
from inkplay_engine.search.searcher import LEVELS

CORNERS = st.tuples(*[st.integers(1, 3)] * 4)


def searcher(**options):
    return MagicalSquaresSearcher(MagicalSquares(None, options))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"highest": 2}, {"highest": 7, "head_start": -2}])
@pytest.mark.parametrize("seconds", [0, 60])
def test_every_level_plays_legally_from_its_view(level, options, seconds):
    game, state = MagicalSquares(None, options), ()
    for ply in range(4):
        view = game.view(state, ply % 2)
        move = searcher(**options).choose(view, level, Clock(seconds), Random(ply))
        state = game.apply(state, game.read(game.write(move)))
    assert len(state) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_corners_come_from_the_seed_and_are_small_below_level_5(level):
    picks = [searcher().choose((), level, Clock(), Random(seed % 10)) for seed in range(20)]
    assert picks[:10] == picks[10:]
    assert len(set(picks)) > 5
    assert all((corner <= 12) == (level < 5) for pick in picks for corner in pick)


@given(CORNERS, CORNERS)
def test_level_5_fills_perfectly_even_with_no_time(ours, theirs):
    ours, theirs = as_numbers(ours), as_numbers(theirs)
    filling = searcher().choose((theirs, ours, ()), 5, Clock(0), Random(0))
    assert score(square(ours, filling)) == best_filling(ours, theirs)[1]


def test_level_5_and_its_hints_play_the_equilibrium():
    solved, player = lab.solve_game(3, clock=Clock()), searcher(highest=3)
    for pick in (
        lambda rng: player.choose((), 5, Clock(), rng),
        lambda rng: player.hint((), Clock(), rng).judgement.move,
    ):
        played = Counter(min(images(pick(Random(seed)))) for seed in range(1000))
        assert [played[choice] / 1000 for choice in solved.choices] == pytest.approx(
            solved.mix, abs=0.05
        )


@given(CORNERS, CORNERS, st.integers(-4, 4), st.sampled_from([0, 1]))
def test_a_filling_is_proven_exactly_when_the_other_one_cannot_matter(first, second, lead, player):
    corners = (first, second)
    rivals = {
        score(square(corners[1 - player], (*edges, centre)))
        for edges in set(permutations(corners[player]))
        for centre in range(-4, 9)
    }
    view = (as_numbers(first), as_numbers(second), *[()] * player)
    judgements = searcher(head_start=lead).analyse(view, Clock(), Random(0))
    assert judgements == sorted(judgements, key=lambda judgement: -judgement.expected)
    for judgement in judgements:
        points = score(square(view[player], judgement.move)) + (-lead if player else lead)
        ends = {"win" if points > n else "draw" if points == n else "loss" for n in rivals}
        assert judgement.proven == (ends.pop() if len(ends) == 1 else None)


def test_corners_are_proven_only_by_a_big_head_start():
    def proofs(view, **options):
        return {j.proven for j in searcher(**options).analyse(view, Clock(), Random(0))}

    assert proofs(()) == proofs((), highest=3) == {None}
    assert proofs((), highest=3, head_start=7) == {"win"}
    assert proofs(((),), highest=3, head_start=7) == {"loss"}


def test_a_hint_gives_both_best_scores():
    view = (as_numbers([2, 6, 8, 4]), as_numbers([1, 3, 7, 9]))
    hint = searcher().hint(view, Clock(), Random(0))
    assert hint.judgement.proven == "win"
    assert (
        str(hint.reason)
        == "This scores 7, the most that your square can. Theirs can score 5 at most."
    )


@given(st.integers(0, 2**32), st.lists(st.tuples(*[st.integers(1, 20)] * 4), min_size=5))
def test_hinted_corners_are_short_and_as_safe_as_the_hint_says(seed, rivals):
    hint = searcher().hint((), Clock(), Random(seed))
    ours = hint.judgement.move
    assert max(ours) < 10_000
    assert hint.reason.values == {"highest": 20}
    for theirs in map(as_numbers, rivals):
        assert best_filling(ours, theirs)[1] >= best_filling(theirs, ours)[1]


def test_a_first_move_without_time_does_not_wait_for_the_libraries():
    code = (
        "import sys, threading\n"
        "from inkplay_engine.games.magical_squares import lab\n"
        "from inkplay_engine.clock import Clock\n"
        "answered, load, looks = threading.Event(), lab.import_module, iter(range(5))\n"
        "lab.import_module = lambda name: answered.wait() and load(name)\n"
        "print(lab.solve_game(3, clock=Clock(cancelled=lambda: next(looks, None) is None)))\n"
        "print('numpy' in sys.modules)\n"
        "answered.set()\n"
        "print(len(lab.solve_game(3, clock=Clock()).choices))\n"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.split() == ["None", "False", "21"]


def test_a_game_with_any_numbers_loads_no_heavy_library():
    module = "inkplay_engine.games.magical_squares.searcher"
    code = f"import sys, {module}; print({{'numpy', 'highspy'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
