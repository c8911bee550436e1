"""Bunch of Grapes by brute force over the plain rules."""

from functools import cache

from inkplay_engine.games.grapes import Grapes
from tests.engine.ai.grapes_boards import compact, squares, tangle


@cache
def _known(game):
    return {}


def wins(game, state, move):
    after = game.apply(state, move)
    return can_win(game, after) == (after.player == state.player)


def can_win(game, state):
    known, key = _known(game), (frozenset(state.taken), state.fly(0), state.fly(1))
    if key not in known:
        known[key] = any(wins(game, state, move) for move in game.legal(state))
    return known[key]


def longest_walk(board, fly, taken):
    moves = (grape for grape in board.neighbours[fly] if grape not in taken)
    return max((1 + longest_walk(board, move, taken | {move}) for move in moves), default=0)


def random_game(size, rng):
    kind = rng.choice([compact, compact, squares, tangle])
    return Grapes(kind(size, rng), {})


def random_state(game, moves, rng):
    """After so many random moves, or fewer if the game would be over."""
    state = game.start()
    for _ in range(moves):
        after = game.apply(state, rng.choice(game.legal(state)))
        if game.legal(after):
            state = after
    return state
