from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.analysis import fairness as fairness_module
from inkplay_engine.analysis import ordinary_play
from inkplay_engine.analysis.fairness import Fairness, fairness
from inkplay_engine.board import Board, pyramid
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
    with patch.multiple(ordinary_play, _GAMES=5, _GAMES_PER_START=1):
        *_, found = fairness(game, board, Clock())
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
    (found,) = fairness(new_game("black-hole", ring), ring, Clock(0))
    assert (found.result, found.counts[None]) == (None, 99)


def test_ordinary_games_are_counted_for_the_first_player(monkeypatch):
    monkeypatch.setattr(fairness_module, "ROUNDS", [(600, 600)])
    three = Board.of(3, [(0, 1), (1, 2)])
    (found,) = fairness(new_game("grapes", three), three, Clock())
    end, middle, other_end = (found.ordinary_by_start[cell] for cell in range(3))
    assert middle == (200, 0, 0, 400)
    assert end == other_end and end.losses > 150
    assert found.ordinary.games == 1000 and 0.2 < found.ordinary.share < 0.9


@pytest.mark.parametrize("name", ["grapes", "black-hole"])
def test_starts_that_mirror_each_other_get_the_same_figures(name, monkeypatch):
    monkeypatch.setattr(fairness_module, "ROUNDS", [(0.05, 0.1)])
    monkeypatch.setattr(fairness_module, "_SYMMETRY_SECONDS", 600)
    board = pyramid(9)
    (found,) = fairness(new_game(name, board), board, Clock())
    worth = {start.move: (start, found.ordinary_by_start[start.move]) for start in found.starts}
    for alike in (0, 36, 44), (1, 2, 28, 35, 37, 43), (4, 29, 34):
        assert len({(worth[cell][0].expected, worth[cell][1]) for cell in alike}) == 1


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
