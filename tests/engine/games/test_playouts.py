"""Every registered game, with every number of players. A game's own tests cover its options."""

from contextlib import suppress
from random import Random

import pytest

from inkplay_engine.boards.named import named_board
from inkplay_engine.clock import Clock
from inkplay_engine.game import Chance
from inkplay_engine.games import GAMES, new_game
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import LEVELS
from inkplay_engine.text import InkplayError
from tests.engine.games.playout import check_playout
from tests.engine.outside_games import Fences, Gamble, registered

BOARDS = [None, *(f"bunch:{size}" for size in range(12, 17)), "grid:3x3", "grid:5x5", "grid:4x6"]
SEATINGS = [
    pytest.param(rules, players, id=f"{rules.name}-{players}")
    for rules in (*GAMES.values(), Fences, Gamble)
    for players in rules.player_counts
]


def games_of(rules, players):
    """The game on its usual board, and on each of the other boards that it accepts."""
    games = []
    for name in dict.fromkeys([rules.usual_board, *BOARDS]):
        board = name and named_board(name, Random(0))
        with registered(rules), suppress(InkplayError):
            games.append(new_game(rules.name, board, {"players": players}))
    assert games, "no board suits this game: give it a `usual_board`"
    return games


@pytest.mark.parametrize(("rules", "players"), SEATINGS)
def test_a_random_game_keeps_the_invariants(rules, players):
    for number, game in enumerate(games_of(rules, players)):
        assert game.players == players
        check_playout(game, Random(number))


@pytest.mark.parametrize(("rules", "players"), SEATINGS)
def test_the_computer_moves_and_hints_even_with_no_time(rules, players):
    game, rng = games_of(rules, players)[0], Random(0)
    state, searcher = game.start(), searcher_for(game)
    while isinstance(status := game.status(state), Chance):
        state = game.apply(state, rng.choice(game.legal(state)))
    view = game.view(state, status.player)
    for level in LEVELS:
        game.apply(state, searcher.choose(view, level, Clock(0), rng))
    hint = searcher.hint(view, Clock(0), rng)
    game.apply(state, hint.judgement.move)
    assert hint.reason is None or str(hint.reason).endswith(".")
