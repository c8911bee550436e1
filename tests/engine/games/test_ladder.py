"""Levels 1 to 4 are fixed amounts of work, so these matches always come out the same."""

import pytest

from inkplay_engine.arena.contest import Contest

BOARDS = {"grapes": "bunch:20", "black-hole": "pyramid:5"}


def share(game, *players):
    return Contest(game, players, games=80, board=BOARDS[game], seconds=600).play(1).share


@pytest.mark.parametrize("game", BOARDS)
def test_a_beginner_can_beat_level_1(game):
    assert share(game, "greedy", "1") >= 0.4


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize("game", BOARDS)
def test_each_level_is_a_step_and_not_a_jump(game, level):
    assert 0.5 < share(game, str(level), str(level - 1)) < 0.9
