import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares import lab
from inkplay_engine.games.magical_squares.best import best_filling
from inkplay_engine.games.magical_squares.choices import as_numbers, choices, images
from inkplay_engine.games.magical_squares.rules import MagicalSquares, score, square
from inkplay_engine.games.magical_squares.searcher import MagicalSquaresSearcher
from inkplay_engine.search.searcher import LEVELS, Judgement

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


def scores_by_brute_force(ours, theirs):
    return {
        score(square(ours, (*edges, centre)))
        for edges in set(permutations(theirs))
        for centre in range(-4, 9)
    }


def result(margin):
    return "win" if margin > 0 else "loss" if margin else "draw"


@given(CORNERS, CORNERS, st.integers(-4, 4))
def test_the_first_filling_has_the_true_margin_and_a_line_that_ends_in_it(first, second, lead):
    game, view = MagicalSquares(None, {"head_start": lead}), (as_numbers(first), as_numbers(second))
    judgements = MagicalSquaresSearcher(game).analyse(view, Clock(), Random(0))
    most, rival = (max(scores_by_brute_force(*pair)) for pair in ((first, second), (second, first)))
    assert judgements[0].margin == most + lead - rival
    assert judgements == sorted(judgements, key=lambda judgement: -judgement.margin)
    for each in judgements:
        ours, theirs = game.status(reduce(game.apply, each.line, view)).scores
        assert each.line[0] == each.move
        assert each.margin == ours - theirs == score(square(first, each.move)) + lead - rival
        assert each.proven == result(each.margin)


@given(CORNERS, CORNERS, st.integers(-4, 4))
def test_the_second_filling_is_proven_only_where_the_hidden_one_cannot_matter(first, second, lead):
    rivals = scores_by_brute_force(first, second)
    view = (as_numbers(first), as_numbers(second), ())
    for each in searcher(head_start=lead).analyse(view, Clock(), Random(0)):
        ends = {result(score(square(second, each.move)) - lead - rival) for rival in rivals}
        assert each.proven == (ends.pop() if len(ends) == 1 else None)
        assert (each.line, each.margin) == ((each.move,), None)


@given(CORNERS, CORNERS, st.integers(-4, 4))
def test_for_people_both_seats_are_judged_alike(first, second, lead):
    first, second = as_numbers(first), as_numbers(second)

    def values(view, lead):
        listed = searcher(head_start=lead).for_people().analyse(view, Clock(), Random(0))
        return [(each.move, each.proven, each.margin) for each in listed]

    assert values((first, second), lead) == values((second, first, ()), -lead)


def test_proved_first_corners_are_played_to_the_end():
    game = MagicalSquares(None, {"highest": 3, "head_start": 7})
    player = MagicalSquaresSearcher(game)
    listed = player.analyse((), Clock(), Random(0))
    for each in (*listed, player.judge((), as_numbers((3, 1, 2, 1)), listed)[0]):
        assert each.line[0] == each.move
        assert game.status(reduce(game.apply, each.line, ())).winner == 0


def test_corners_are_proven_only_by_a_big_head_start():
    def proofs(view, **options):
        return {j.proven for j in searcher(**options).analyse(view, Clock(), Random(0))}

    assert proofs(()) == proofs((), highest=3) == {None}
    assert proofs((), highest=3, head_start=7) == {"win"}
    assert proofs(((),), highest=3, head_start=7) == {"loss"}


def test_a_winning_hint_gives_both_scores_and_a_losing_one_only_its_own():
    ours, theirs = as_numbers([2, 6, 8, 4]), as_numbers([1, 3, 7, 9])
    winning, losing = (
        searcher().hint(view, Clock(), Random(0)) for view in ((ours, theirs), (theirs, ours))
    )
    assert (winning.judgement.margin, winning.reason.values) == (2, {"points": 7, "rival": 5})
    assert str(losing.reason) == "This scores 5, the most that your square can."


@given(CORNERS, CORNERS, st.integers(-3, 3), st.integers(0, 1), st.randoms(), st.integers(-4, 8))
def test_a_reason_for_a_filling_is_true_and_in_its_favour(ours, theirs, lead, seat, rng, centre):
    most, rival = (max(scores_by_brute_force(*pair)) for pair in ((ours, theirs), (theirs, ours)))
    ours, theirs = as_numbers(ours), as_numbers(theirs)
    view = (theirs, ours, ()) if seat else (ours, theirs)
    player = searcher(head_start=-lead if seat else lead).for_people()
    listed = player.analyse(view, Clock(), Random(0))
    played, wasteful = player.judge(view, (*rng.sample(theirs, 4), Fraction(centre)), listed)
    for each in (listed[0], listed[-1], played):
        points = score(square(ours, each.move))
        for kind, text, _ in player.reasons(view, each):
            assert text.values["points"] == points
            if kind == "most":
                assert points == most
            else:
                assert text.values["rival"] == rival < min(points, points + lead)
    assert wasteful == (score(square(ours, played.move)) < most)
    if wasteful:
        assert player.explain_best(view, listed, played).values["points"] == most


@settings(max_examples=8)
@given(st.tuples(*[st.integers(1, 30)] * 4))
@example((1, 1, 6, 6))
@example((4, 21, 9, 24))
@example((14, 7, 24, 14))  # these win 326 times and lose 316
def test_a_reason_for_free_corners_counts_far_more_wins_than_losses(corners):
    corners, ends = as_numbers(corners), Counter()
    for rival in choices(6):
        theirs = as_numbers(rival)
        margin = best_filling(corners, theirs)[1] - best_filling(theirs, corners)[1]
        ends[result(margin)] += len(images(rival))
    said = [each.text.values for each in searcher().reasons((), Judgement(corners, 0.5))]
    true = {"highest": 6, "wins": ends["win"], "losses": ends["loss"]}
    assert said == [true] * (ends["win"] > 2 * ends["loss"])


def test_a_hinted_square_has_a_reason_even_if_every_order_of_the_edges_scores_alike():
    view = as_numbers((1, 20, 300, 4000)), as_numbers((50_000, 600_000, 7_000_000, 80_000_000))
    hint = searcher().for_people().hint(view, Clock(), Random(0))
    assert str(hint.reason) == "This scores 1, the most that your square can."


@pytest.mark.parametrize("lead", [0, 1, -1])
def test_only_the_best_small_corners_have_a_reason(lead):
    player = searcher(highest=4, head_start=lead)
    listed = player.analyse((), Clock(), Random(0))
    praised = [each for each in listed if any(player.reasons((), each))]
    assert praised == [each for each in listed if each.expected == listed[0].expected] != listed


@pytest.mark.parametrize("seconds", [0, 60])
def test_people_meet_short_corners_and_programs_the_unbeaten_ones(seconds):
    def corners(player):
        yield from player.choose((), 5, Clock(seconds), Random(1))
        yield from player.hint(((),), Clock(seconds), Random(2)).judgement.move

    assert max(corners(searcher().for_people())) <= 30
    assert min(corners(searcher())) >= 10**8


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
