"""Chooses, solves and judges moves in Bunch of Grapes."""

from collections.abc import Callable, Mapping
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes.full_search import FullSearch
from inkplay_engine.games.grapes.levels import FALLIBLE, greedy
from inkplay_engine.games.grapes.position import BitPosition
from inkplay_engine.games.grapes.reasons import reason
from inkplay_engine.games.grapes.rules import Bunch, Grapes
from inkplay_engine.search.searcher import Hint, Judgement, Searcher, working_time
from inkplay_engine.text import Text


class GrapesSearcher(Searcher[Bunch, int]):
    """Plays levels 1 to 4 by `levels`, and does everything else by a `FullSearch`."""

    def __init__(self, game: Grapes) -> None:
        self._board = game.board

    def choose(self, view: Bunch, level: int, clock: Clock, rng: Random) -> int:
        clock, position = working_time(clock), BitPosition.of(self._board, view)
        if len(moves := position.moves()) == 1:
            return moves[0]
        if level in FALLIBLE:
            return FALLIBLE[level].choose(position, clock, rng)
        return FullSearch(position, clock, rng).best().move

    def solve(self, view: Bunch, clock: Clock) -> Judgement[int]:
        return self._search(view, clock, Random(0)).verdict()

    def analyse(self, view: Bunch, clock: Clock, rng: Random) -> list[Judgement[int]]:
        return self._search(view, clock, rng).every_move()

    def hint(self, view: Bunch, clock: Clock, rng: Random) -> Hint[int]:
        search = self._search(view, clock, rng)
        best = search.best()
        return Hint(
            best, reason(BitPosition.of(self._board, view), best.move, search.has_one_win())
        )

    def explain(self, view: Bunch, judgement: Judgement[int]) -> Text:
        return reason(BitPosition.of(self._board, view), judgement.move)

    def baselines(self) -> Mapping[str, Callable[[Bunch, Random], int]]:
        return {"greedy": lambda view, rng: greedy(BitPosition.of(self._board, view), rng)}

    def _search(self, view: Bunch, clock: Clock, rng: Random) -> FullSearch:
        clock = working_time(clock)
        return FullSearch(BitPosition.of(self._board, view), clock, rng)
