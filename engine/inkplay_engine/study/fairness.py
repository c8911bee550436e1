"""Who wins on a board with best play, and from which starts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from inkplay_engine.ai.catalogue import searcher_for
from inkplay_engine.ai.searcher import Judgement, Value
from inkplay_engine.board import Board, Border
from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame

LOOKS = (0.3, 3.0, 20.0)  # seconds: an early estimate is better than a long wait


@dataclass(frozen=True)
class Fairness:
    starts: list[Judgement[Any]]  # for the first player, best first

    @property
    def counts(self) -> Counter[Value | None]:
        """The starts by what is proved of them."""
        return Counter(start.proven for start in self.starts)

    @property
    def result(self) -> Value | None:
        """The first player's, if it is proved."""
        counts = self.counts
        if counts["win"]:
            return "win"
        return None if counts[None] else "draw" if counts["draw"] else "loss"


def fairness(game: AnyGame, clock: Clock) -> Iterator[Fairness]:
    """Ever better answers, until every start is proved or the last look is over."""
    searcher = searcher_for(game)
    proved: dict[Any, Judgement[Any]] = {}
    for seconds in LOOKS:
        listed = searcher.analyse(game.start(), clock.part(most=seconds), Random(0))
        proved |= {start.move: start for start in listed if start.proven}
        starts = [proved.get(start.move, start) for start in listed]
        yield Fairness(sorted(starts, key=lambda start: -start.expected))
        if len(proved) == len(starts) or clock.expired():
            return


class Mend(NamedTuple):
    """A suggestion that the window can read without loading the searcher."""

    verdict: str
    border: Border | None
    complete: bool


def mend(board: Board, seconds: float, clock: Clock) -> Mend:
    from inkplay_engine.ai.grapes.fairer import fairer

    found = fairer(board, clock.part(most=seconds))
    return Mend(found.verdict, found.border, found.complete)
