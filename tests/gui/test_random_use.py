import pytest

from inkplay_engine.games import GAMES
from tests.gui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_finds_no_exception_and_no_dead_end(user, seed):
    monkey = Monkey(user, seed)
    monkey.run(500)
    assert len(monkey.screens) > 1


def test_random_use_meets_every_game_with_its_most_players(user):
    monkey = Monkey(user, 3)
    for game, rules in GAMES.items():
        monkey.open_game(game, max(rules.player_counts))
        assert user.window.current.session.game.players == max(rules.player_counts)
        monkey.run(25)
