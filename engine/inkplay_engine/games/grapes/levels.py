"""Defines the levels that make mistakes, and a simple player to measure them against.

They count positions, not seconds, and use whole numbers only: every machine plays the same game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes.position import ODDS, UNPLACED, BitPosition
from inkplay_engine.games.grapes.ranking import Ranking, evaluator_for


def greedy(position: BitPosition, rng: Random) -> int:
    """Picks the move that leaves the greatest lead in territory."""
    return max(position.moves(), key=lambda move: (position.lead_after(move), rng.random()))


def _noise(most: int, rng: Random) -> int:
    return rng.randrange(most // 2 + 1) + rng.randrange(most // 2 + 1)


def _open_space(position: BitPosition, move: int) -> int:
    """Counts the grapes within two moves. Going by this, a fly does not see itself cut off."""
    return sum(islice(position.rings(move), 2)).bit_count()


def _territory(position: BitPosition, move: int) -> int:
    """Gives the lead, in hundredths of the board. A lone fly looks for open space instead."""
    grapes = _open_space if position.you == UNPLACED else BitPosition.lead_after
    return 100 * grapes(position, move) // len(position.borders)


@dataclass(frozen=True)
class Beginner:
    """A beginner goes by the look of each move, and avoids only a plain dead end."""

    appeal: Callable[[BitPosition, int], int]
    noise: int  # in the units of `appeal`

    def choose(self, position: BitPosition, clock: Clock, rng: Random) -> int:
        appeal = {}
        moves = position.moves()
        rng.shuffle(moves)
        for move in moves:
            goes_on = bool(position.borders[move] & position.free)
            appeal[move] = goes_on, self.appeal(position, move) + _noise(self.noise, rng)
            if clock.expired():
                break
        return max(appeal, key=appeal.__getitem__)


@dataclass(frozen=True)
class ShortSearch:
    """This level looks a little way ahead, and adds random noise to what it sees."""

    depth: int  # moves beyond its own
    nodes: int
    noise: int

    def choose(self, position: BitPosition, clock: Clock, rng: Random) -> int:
        position, grapes = position.in_play()
        noises = {move: _noise(self.noise, rng) for move in position.moves()}
        ranking = Ranking(evaluator_for(position, clock.expired), position, noises)
        ranking.find_best(self.nodes, self.depth)
        if ranking.lost():
            ranking.prefer_lasting()
        return grapes[ranking.moves[0]]


FALLIBLE: dict[int, Beginner | ShortSearch] = {
    1: Beginner(_open_space, noise=2),
    2: Beginner(_territory, noise=54),
    3: ShortSearch(depth=0, nodes=1000, noise=8 * ODDS),
    4: ShortSearch(depth=1, nodes=3000, noise=5 * ODDS),
}
