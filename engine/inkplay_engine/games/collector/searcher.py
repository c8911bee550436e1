"""Plays Collector."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from types import MappingProxyType

from inkplay_engine.clock import Clock
from inkplay_engine.games.collector.growth import greedy_move, open_cells
from inkplay_engine.games.collector.marks_kernel import MarksPosition
from inkplay_engine.games.collector.reasons import reasons
from inkplay_engine.games.collector.rules import Collector, Marks, Pair
from inkplay_engine.search.points.searcher import PointsSearcher
from inkplay_engine.search.searcher import Judgement, Reason

# By level, the share of turns that are played as a beginner would.
_GREEDY_TURNS = {1: 1.0, 2: 0.72, 3: 0.42, 4: 0.13}


class CollectorSearcher(PointsSearcher[Marks, Pair]):
    """Searches a tree of likely moves, and proves the end of the game."""

    games_by_level = MappingProxyType({2: 100, 3: 300, 4: 1200})
    exploration = 0.25
    widening = 1.5
    _game: Collector

    def __init__(self, game: Collector) -> None:
        super().__init__(game, game.legal(game.start()))
        self._position = MarksPosition(game.neighbours, game.players)

    def position_of(self, state: Marks) -> MarksPosition:
        self._position.fill(state.moves)
        return self._position

    def seconds_to_prove(self, state: Marks) -> float:
        cells, moves = len(open_cells(self._game, state)), len(self._game.legal(state))
        return 2e-12 * moves**4 * 1.43**cells  # fitted to proofs with 16 to 26 open cells

    def choose(self, view: Marks, level: int, clock: Clock, rng: Random) -> Pair:
        if rng.random() < _GREEDY_TURNS.get(level, 0):
            return greedy_move(self._game, view, rng)
        return super().choose(view, level, clock, rng)

    def reasons(self, view: Marks, judgement: Judgement[Pair]) -> Iterable[Reason]:
        return reasons(self._game, view, judgement.move)

    def baselines(self) -> Mapping[str, Callable[[Marks, Random], Pair]]:
        return {"greedy": partial(greedy_move, self._game)}
