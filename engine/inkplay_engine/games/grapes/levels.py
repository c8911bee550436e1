"""The levels that make mistakes, and a simple player to measure them against.

They count positions, not seconds, and use whole numbers only: every machine plays the same game.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes.position import ODDS, UNPLACED, Position
from inkplay_engine.games.grapes.ranking import Ranking, field_for


def greedy(position: Position, rng: Random) -> int:
    """The move that leaves the greatest lead in territory."""
    return max(position.moves(), key=lambda move: (position.lead_after(move), rng.random()))


def _whim(most: int, rng: Random) -> int:
    return rng.randrange(most // 2 + 1) + rng.randrange(most // 2 + 1)


def _open_space(position: Position, move: int) -> int:
    """The grapes within two moves. Going by this, a fly does not see that it is being cut off."""
    return sum(islice(position.rings(move), 2)).bit_count()


def _territory(position: Position, move: int) -> int:
    """The lead, in hundredths of the board. A lone fly has it all, and looks for open space."""
    grapes = _open_space if position.you == UNPLACED else Position.lead_after
    return 100 * grapes(position, move) // len(position.borders)


@dataclass(frozen=True)
class Beginner:
    """Goes by the look of each move, and avoids only a plain dead end."""

    appeal: Callable[[Position, int], int]
    whim: int  # in the units of `appeal`

    def choose(self, position: Position, clock: Clock, rng: Random) -> int:
        appeal = {}
        moves = position.moves()
        rng.shuffle(moves)
        for move in moves:
            goes_on = bool(position.borders[move] & position.free)
            appeal[move] = goes_on, self.appeal(position, move) + _whim(self.whim, rng)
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
    1: Beginner(_open_space, whim=2),
    2: Beginner(_territory, whim=54),
    3: Thinker(depth=0, nodes=1000, whim=8 * ODDS),
    4: Thinker(depth=1, nodes=3000, whim=5 * ODDS),
}
