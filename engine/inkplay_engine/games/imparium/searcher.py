"""Plays Imparium: every level looks some moves ahead, and level 5 proves what it can."""

import math
from collections.abc import Callable, Iterable, Mapping
from random import Random
from types import MappingProxyType

from inkplay_engine.clock import Clock
from inkplay_engine.games.imparium import lookahead
from inkplay_engine.games.imparium.lookahead_kernel import DEEPEST, Lookahead
from inkplay_engine.games.imparium.position_kernel import ImpariumPosition
from inkplay_engine.games.imparium.reasons import reasons
from inkplay_engine.games.imparium.rules import Domino, Imparium, Land
from inkplay_engine.games.imparium.symmetries import symmetries
from inkplay_engine.search.points.searcher import PointsSearcher
from inkplay_engine.search.searcher import Judgement, Reason, working_time

# By level, the numbers of moves that it may look ahead. Each turn, one of them is drawn.
_DEPTHS = {1: (0, 1, 1, 1), 2: (1, 2), 3: (2, 3), 4: (DEEPEST,)}
_MOST_LINES = 3e8  # of play, of which alpha-beta tries few. Those levels look no deeper than this.
_LONGEST_LINE = 5  # that is shown after an estimate
_MOST_FOR_THE_TREE = 64  # empty cells; with more, too few games can be played out


class ImpariumSearcher(PointsSearcher[Land, Domino]):
    """The shared tree only serves three or four players. For two, looking ahead is stronger."""

    games_by_level = MappingProxyType({4: 400})
    exploration = 0.15
    _game: Imparium

    def __init__(self, game: Imparium) -> None:
        super().__init__(game, game.all_dominoes)
        self._numbers = {domino: number for number, domino in enumerate(game.all_dominoes)}
        self._position = ImpariumPosition(game, symmetries(game.board))

    def position_of(self, state: Land) -> ImpariumPosition:
        self._position.fill(state)
        return self._position

    def seconds_to_prove(self, state: Land) -> float:
        moves: int = self.position_of(state).list_useful_moves()
        return 1e-4 * 1.19**moves if moves < 200 else 1e12

    def choose(self, view: Land, level: int, clock: Clock, rng: Random) -> Domino:
        if level not in _DEPTHS or (level in self.games_by_level and self._suits_the_tree(view)):
            return super().choose(view, level, clock, rng)
        affordable = max(3, int(math.log(_MOST_LINES, len(self._game.legal(view)) + 1)))
        depth = min(rng.choice(_DEPTHS[level]), affordable)
        return self._best(view, depth, working_time(clock), rng)

    def estimates(
        self,
        view: Land,
        clock: Clock,
        rng: Random,
        games: int | None = None,
        *,
        every_move: bool = False,
    ) -> list[Judgement[Domino]]:
        """Judges moves by the tree or by looking ahead. A mere choice comes alone, and unrated."""
        if self._suits_the_tree(view):
            return super().estimates(view, clock, rng, games, every_move=every_move)
        scores, players = list(view.scores), self._game.players
        if not (games or every_move):
            return [Judgement(self._best(view, DEEPEST, clock, rng), 1 / players)]
        deepest = self._useful_depth(view, 2 if games else DEEPEST)
        worths, depth = lookahead.worths(self.position_of(view), deepest, clock.part(0.8), rng)
        lead = scores.pop(len(view.dominoes) % players) - max(scores)
        unseen = len(view.empty) - 2 * depth
        best, *others = (
            Judgement(self._moves[move], lookahead.chance(lead + worth, unseen, players))
            for move, worth in worths.items()
        )
        line = self._line(view, best.move, min(depth, _LONGEST_LINE), clock, rng)
        return [Judgement(best.move, best.expected, line=line), *others]

    def reasons(self, view: Land, judgement: Judgement[Domino]) -> Iterable[Reason]:
        search = Lookahead(self.position_of(view), Clock().expired)
        claim, worth = (search.worth(self._numbers[judgement.move], depth) for depth in (1, 2))
        last = not self._game.apply_legal(view, judgement.move).empty
        return reasons(claim, claim - worth, last=last, players=self._game.players)

    def baselines(self) -> Mapping[str, Callable[[Land, Random], Domino]]:
        """`greedy` claims as much as it can, and never thinks of the reply."""
        return {"greedy": lambda view, rng: self._best(view, 1, Clock(), rng)}

    def _suits_the_tree(self, view: Land) -> bool:
        return self._game.players > 2 and len(view.empty) <= _MOST_FOR_THE_TREE

    def _useful_depth(self, view: Land, wanted: int) -> int:
        return min(wanted, len(view.empty) // 2, DEEPEST if self._game.players == 2 else 2)

    def _best(self, view: Land, depth: int, clock: Clock, rng: Random) -> Domino:
        deepest = self._useful_depth(view, depth)
        return self._moves[lookahead.best_move(self.position_of(view), deepest, clock, rng)]

    def _line(
        self, view: Land, move: Domino, length: int, clock: Clock, rng: Random
    ) -> tuple[Domino, ...]:
        state = self._game.apply_legal(view, move)
        if length == 1 or not state.empty:
            return (move,)
        reply = self._best(state, length - 1, clock, rng)
        return (move, *self._line(state, reply, length - 1, clock, rng))
