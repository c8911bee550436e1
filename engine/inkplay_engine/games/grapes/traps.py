"""Finds, in a lost position, the move after which the opponent is likeliest to go wrong."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from inkplay_engine.games.grapes.position import BitPosition
from inkplay_engine.search.searcher import OutOfTime

_CANDIDATES = 6  # lost moves that are searched for traps
_TURNS = 3  # in which the opponent might slip
_CARELESSNESS = 3  # a move that gives up so many grapes is e times less tempting


@dataclass(frozen=True)
class TrapFinder:
    """Looks for traps for an opponent who goes by territory."""

    wins: Callable[[BitPosition, int], bool]  # proves whether a move wins, or raises `OutOfTime`
    expired: Callable[[], bool]

    def toughest(self, position: BitPosition, moves: Sequence[int], rng: Random) -> int:
        """Picks the move that makes a slip likeliest, or the first if no slip is found."""
        candidates = list(moves[:_CANDIDATES])
        jitter = {move: rng.uniform(0.5, 1.0) for move in candidates}  # so that games vary
        with suppress(OutOfTime):
            for turns in range(1, _TURNS + 1):
                candidates = sorted(
                    candidates, key=lambda move: -self._hope(position, move, turns) * jitter[move]
                )
        return candidates[0]

    def _hope(self, position: BitPosition, move: int, turns: int) -> float:
        """Gives the chance that the opponent slips within so many turns."""
        after = position.after(move)
        if position.moves_again:
            return self._best_hope(after, turns)
        if after.apart():
            return 0.0
        tempting = {}
        for reply in after.moves():
            if self.expired():
                raise OutOfTime
            tempting[reply] = math.exp(after.lead_after(reply) / _CARELESSNESS)
        hope = 0.0
        for reply, weight in tempting.items():
            if not self.wins(after, reply):
                hope += weight
            elif not after.moves_again:
                hope += weight * self._best_hope(after.after(reply), turns - 1)
        return hope / sum(tempting.values())

    def _best_hope(self, position: BitPosition, turns: int) -> float:
        moves = position.moves() if turns else []
        return max((self._hope(position, move, turns) for move in moves), default=0.0)
