"""Chooses and judges moves by what they win and lose in the next few turns."""

import math
from contextlib import suppress
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.imparium.lookahead_kernel import FAR, Lookahead
from inkplay_engine.games.imparium.position_kernel import ImpariumPosition
from inkplay_engine.search.searcher import OutOfTime


def best_move(position: ImpariumPosition, deepest: int, clock: Clock, rng: Random) -> int:
    """Picks at random among the moves that are worth most, looking as deep as time allows."""
    lookahead, moves = Lookahead(position, clock.expired), position.moves[: position.list_moves()]
    order = rng.sample(list(moves), len(moves))
    with suppress(OutOfTime):
        for depth in range(1, deepest + 1):
            most = -FAR
            for move in order[:]:
                if (worth := lookahead.worth(move, depth, most)) > most:
                    most = worth
                    order.insert(0, order.pop(order.index(move)))
    return order[0]


def worths(position: ImpariumPosition, clock: Clock, rng: Random) -> dict[int, int]:
    """Gives every move's worth after the best reply, best first, or without time what it claims."""
    lookahead, moves = Lookahead(position, clock.expired), position.moves[: position.list_moves()]
    found = {move: lookahead.worth(move, 1) for move in rng.sample(list(moves), len(moves))}
    with suppress(OutOfTime):
        found = {move: lookahead.worth(move, 2) for move in found}
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def chance(lead: int, empty: int, players: int) -> float:
    """Guesses the chance of a win, given the lead over the best rival and the cells left empty."""
    odds = math.exp(lead / math.sqrt(empty) * 1.5) / (players - 1)
    return min(0.99, max(0.01, odds / (1 + odds)))
