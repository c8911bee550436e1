"""The levels that make mistakes, and a simple player to measure them against.

They count positions, not seconds, and use whole numbers only: every machine plays the same game.
"""

from dataclasses import dataclass
from itertools import islice
from random import Random

from inkplay_engine.ai.grapes.position import ODDS, Position
from inkplay_engine.ai.grapes.ranking import Ranking, field_for
from inkplay_engine.clock import Clock


def greedy(position: Position, rng: Random) -> int:
    """The move that leaves the greatest lead in territory."""
    return max(position.moves(), key=lambda move: (position.lead_after(move), rng.random()))


def _whim(most: int, rng: Random) -> int:
    return rng.randrange(most // 2 + 1) + rng.randrange(most // 2 + 1)


@dataclass(frozen=True)
class Beginner:
    """Heads for open space, and does not notice that it is being cut off."""

    sight: int  # in moves
    whim: int  # in grapes

    def choose(self, position: Position, clock: Clock, rng: Random) -> int:
        appeal = {}
        moves = position.moves()
        rng.shuffle(moves)
        for move in moves:
            seen = sum(islice(position.rings(move), self.sight)).bit_count()
            appeal[move] = seen and seen + _whim(self.whim, rng)
            if clock.expired():
                break
        return max(appeal, key=appeal.__getitem__)


@dataclass(frozen=True)
class Thinker:
    """Looks a little way ahead, and misjudges what it sees by a whim."""

    depth: int  # moves beyond its own
    nodes: int
    whim: int

    def choose(self, position: Position, clock: Clock, rng: Random) -> int:
        position, grapes = position.in_play()
        whims = {move: _whim(self.whim, rng) for move in position.moves()}
        ranking = Ranking(field_for(position, clock.expired), position, whims)
        ranking.find_best(self.nodes, self.depth)
        if ranking.lost():
            ranking.prefer_lasting()
        return grapes[ranking.moves[0]]


FALLIBLE: dict[int, Beginner | Thinker] = {
    1: Beginner(sight=2, whim=2),
    2: Thinker(depth=0, nodes=600, whim=6 * ODDS),
    3: Thinker(depth=2, nodes=1500, whim=3 * ODDS),
    4: Thinker(depth=6, nodes=3000, whim=ODDS),
}
