import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.analysis.fairness import Fairness, fairness
from inkplay_engine.board import Board
from inkplay_engine.clock import Clock
from inkplay_engine.games import new_game
from inkplay_engine.games.magical_squares.best import best_filling
from inkplay_engine.games.magical_squares.choices import as_numbers
from inkplay_engine.games.magical_squares.lab_table import table
from inkplay_engine.search.searcher import EXPECTED, Judgement
from tests.engine.boards import boards
from tests.engine.study.reviews import brute_force


@settings(max_examples=12)
@given(
    st.sampled_from(["grapes", "black-hole"]),
    boards([7]),
)
def test_the_map_of_starts_agrees_with_brute_force(name, board):
    game = new_game(name, board)
    *_, found = fairness(game, Clock())
    value = brute_force(game)
    truth = {start: value(game.apply(game.start(), start)) for start in range(7)}
    assert {start.move: EXPECTED[start.proven] for start in found.starts} == truth
    assert EXPECTED[found.result] == value(game.start())


def test_a_result_is_proved_by_one_win_or_by_every_start():
    open_start = Judgement(0, 0.2)
    assert Fairness([Judgement(1, 1, "win"), open_start]).result == "win"
    assert Fairness([Judgement(1, 0.5, "draw"), open_start]).result is None


def test_a_board_too_big_for_the_time_gets_an_estimate():
    ring = Board.of(99, [(n, (n + step) % 99) for n in range(99) for step in (1, 9)])
    (found,) = fairness(new_game("black-hole", ring), Clock(0))
    assert (found.result, found.counts[None]) == (None, 99)


@pytest.mark.parametrize(("highest", "size"), [(2, 6), (3, 21), (4, 55)])
def test_the_labs_table_is_true_and_nothing_beats_its_mix(highest, size):
    found = table(highest, Clock())
    assert len(found.choices) == size
    for row, ours in enumerate(found.choices):
        margins = [found.score(row, n) - found.score(n, row) for n in range(size)]
        signs = [(margin > 0) - (margin < 0) for margin in margins]
        assert [outcome - 1 for outcome in found.outcomes[row * size :][:size]] == signs
        assert (ours in found.unbeatable) == (found.defeats(row) == 0)
        assert sum(share * signs[found.choices.index(c)] for c, share in found.mix) < 1e-6
        rival = found.choices[row * 5 % size]
        best = best_filling(as_numbers(ours), as_numbers(rival))[1]
        assert found.score(row, row * 5 % size) == best
    assert sum(share for _, share in found.mix) == pytest.approx(1)
    assert bool(found.unbeatable) == (highest == 2)
