"""Chooses and judges moves by what they win and lose in the next few turns."""

import math
from contextlib import suppress
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.imparium.lookahead_kernel import FAR, Lookahead
from inkplay_engine.games.imparium.position_kernel import ImpariumPosition
from inkplay_engine.search.searcher import OutOfTime


def best_move(position: ImpariumPosition, deepest: int, clock: Clock, rng: Random) -> int:
    """Picks at random among the best moves, looking as deep as time allows."""
    lookahead, order = Lookahead(position, clock.expired), _shuffled_moves(position, rng)
    with suppress(OutOfTime):
        for depth in range(1, deepest + 1):
            most = -FAR
            for move in order[:]:
                if (worth := lookahead.worth(move, depth, most)) > most:
                    most = worth
                    order.insert(0, order.pop(order.index(move)))
    return order[0]


def worths(
    position: ImpariumPosition, deepest: int, clock: Clock, rng: Random
) -> tuple[dict[int, float], int]:
    """Estimates every move's worth, best first, and tells how deep time allowed."""
    lookahead, moves = Lookahead(position, clock.expired), _shuffled_moves(position, rng)
    by_depth: list[dict[int, float]] = []
    with suppress(OutOfTime):
        for depth in range(1, deepest + 1):
            by_depth.append({move: lookahead.worth(move, depth) for move in moves})
    found = by_depth[-1]
    if 2 < len(by_depth) < deepest:
        # A look-ahead flatters whoever makes its last move, so two depths are averaged.
        found = {move: (worth + by_depth[-2][move]) / 2 for move, worth in found.items()}
    return dict(sorted(found.items(), key=lambda each: -each[1])), len(by_depth)


def chance(lead: float, unseen: int, players: int) -> float:
    """Guesses the chance of a win, given how many cells may be empty beyond the look-ahead."""
    log_odds = 1.5 * lead / math.sqrt(max(0.1, unseen)) - math.log(players - 1)
    return 0.5 + 0.49 * math.tanh(log_odds / 2)


def _shuffled_moves(position: ImpariumPosition, rng: Random) -> list[int]:
    count = position.list_moves()
    return rng.sample(list(position.moves[:count]), count)
