"""Who wins on a board with best play, and from which starts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import Judgement, Value

LOOKS = (0.3, 3.0, 20.0)  # seconds: an early estimate is better than a long wait


@dataclass(frozen=True)
class Fairness:
    """What each first move on a board is worth."""

    starts: list[Judgement[Any]]  # for the first player, best first

    @property
    def counts(self) -> Counter[Value | None]:
        """The number of starts with each proved result, and under None those not proved."""
        return Counter(start.proven for start in self.starts)

    @property
    def result(self) -> Value | None:
        """The first player's result with best play, if it is proved."""
        counts = self.counts
        if counts["win"]:
            return "win"
        return None if counts[None] else "draw" if counts["draw"] else "loss"


def fairness(game: AnyGame, clock: Clock) -> Iterator[Fairness]:
    """Yields ever better answers, until every start is proved or the last look is over."""
    searcher = searcher_for(game)
    proved: dict[Any, Judgement[Any]] = {}
    for seconds in LOOKS:
        listed = searcher.analyse(game.start(), clock.part(most=seconds), Random(0))
        proved |= {start.move: start for start in listed if start.proven}
        starts = [proved.get(start.move, start) for start in listed]
        yield Fairness(sorted(starts, key=lambda start: -start.expected))
        if len(proved) == len(starts) or clock.expired():
            return
