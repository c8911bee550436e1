"""Defines levels 1 to 4, which can be beaten, and a greedy player to measure them against."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole.estimates import worths
from inkplay_engine.games.black_hole.playout_kernel import SURE
from inkplay_engine.games.black_hole.position import LeadPosition
from inkplay_engine.games.black_hole.rules import BlackHole, Written, number
from inkplay_engine.games.black_hole.solver import Solver
from inkplay_engine.search.searcher import OutOfTime


@dataclass(frozen=True)
class Level:
    """A level misjudges moves by set amounts, until it is near enough to the end to see it."""

    careless: int  # the percentage of turns on which it forgets what its number will touch
    blur: int  # how far it misjudges a move, in hundredths of a sure circle
    sight: int  # with this many blanks or fewer, it sees to the end

    def choose(self, game: BlackHole, written: Written, clock: Clock, rng: Random) -> int:
        position = LeadPosition.of(game, written)
        opinions = (
            _at_a_glance(position) if rng.randrange(100) < self.careless else worths(position)
        )
        blur = self.blur * SURE // 100
        seen = {move: worth + rng.randrange(blur) for move, worth in opinions.items()}
        moves = sorted(seen, key=seen.__getitem__, reverse=True)
        if len(moves) <= self.sight:
            with suppress(OutOfTime):
                return Solver(game, position, clock).best(moves)
        return moves[0]


FALLIBLE = {
    1: Level(careless=100, blur=150, sight=2),
    2: Level(careless=50, blur=100, sight=3),
    3: Level(careless=15, blur=70, sight=6),
    4: Level(careless=0, blur=30, sight=10),
}


def _at_a_glance(position: LeadPosition) -> dict[int, int]:
    """Rates moves as a beginner does, who fills whichever circle would be the worst hole."""
    scale = number(len(position.written))
    return {move: -SURE * lead // (abs(lead) + scale) for move, lead in position.leads.items()}


def greedy(position: LeadPosition, rng: Random) -> int:
    """Picks the move that leaves the best lead, summed over the blank circles."""
    written = number(len(position.written))
    costs = {
        move: lead + written * len(around)
        for (move, lead), around in zip(
            position.leads.items(), position.blank_neighbours(), strict=True
        )
    }
    least = min(costs.values())
    return rng.choice([move for move, cost in costs.items() if cost == least])
