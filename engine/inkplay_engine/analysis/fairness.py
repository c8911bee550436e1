"""Who wins on a board, with best play and between ordinary players, and from which starts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from inkplay_engine.analysis.ordinary_play import OrdinaryPlay, Tally
from inkplay_engine.board import Board
from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import Judgement, Value
from inkplay_engine.search.symmetry import evened, orbits

# The seconds for proof and for ordinary games. An early estimate is better than a long wait.
ROUNDS = ((0.3, 0.7), (3.0, 4.0), (20.0, 8.0))
_SYMMETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Fairness:
    """What each first move on a board is worth, and how games between ordinary players end."""

    starts: list[Judgement[int]]  # for the first player with best play, best first
    ordinary: Tally = field(default_factory=Tally)
    ordinary_by_start: dict[int, Tally] = field(default_factory=dict)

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


def fairness(game: AnyGame, board: Board, clock: Clock) -> Iterator[Fairness]:
    """Yields ever better answers for a game that starts on any one cell, until all is known."""
    searcher = searcher_for(game)
    alike = orbits(board.neighbours, [0] * board.size, clock.part(most=_SYMMETRY_SECONDS))
    play = OrdinaryPlay(game, alike)
    starts: list[Judgement[int]] = []
    proved: dict[int, Judgement[int]] = {}
    for proving, playing in ROUNDS:
        if len(proved) < board.size:
            listed = searcher.analyse(game.start(), clock.part(most=proving), Random(0))
            starts = evened((proved.get(start.move, start) for start in listed), alike)
            proved = {start.move: start for start in starts if start.proven}
        play.play(clock.part(most=playing))
        yield Fairness(starts, play.overall, play.by_start())
        if (len(proved) == board.size and play.finished) or clock.expired():
            return
