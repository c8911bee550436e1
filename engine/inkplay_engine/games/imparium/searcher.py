"""Plays Imparium: the lower levels look a few moves ahead, and level 5 proves what it can."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from types import MappingProxyType

from inkplay_engine.clock import Clock
from inkplay_engine.games.imparium import lookahead
from inkplay_engine.games.imparium.lookahead_kernel import Lookahead
from inkplay_engine.games.imparium.position_kernel import ImpariumPosition
from inkplay_engine.games.imparium.reasons import reasons
from inkplay_engine.games.imparium.rules import Domino, Imparium, Land
from inkplay_engine.games.imparium.symmetries import symmetries
from inkplay_engine.search.points.searcher import PointsSearcher
from inkplay_engine.search.searcher import Judgement, Reason, working_time

# By level, the numbers of moves that it may look ahead. Each turn, one is drawn.
DEPTHS = {1: (1,), 2: (1, 2), 3: (2,), 4: (4,)}
MOST_FOR_THE_TREE = 100  # empty cells; with more, too few games can be played out


class ImpariumSearcher(PointsSearcher[Land, Domino]):
    games_by_level = MappingProxyType({3: 300, 4: 1500})  # for three or four players

    def __init__(self, game: Imparium) -> None:
        super().__init__(game, game.all_dominoes)
        self._rules = game
        self._numbers = {domino: number for number, domino in enumerate(game.all_dominoes)}
        self._position = ImpariumPosition(game, symmetries(game.board))

    def position_of(self, state: Land) -> ImpariumPosition:
        self._position.fill(state)
        return self._position

    def seconds_to_prove(self, state: Land) -> float:
        moves: int = self.position_of(state).list_useful_moves()
        return 1e-4 * 1.25 ** min(moves, 200)

    def choose(self, view: Land, level: int, clock: Clock, rng: Random) -> Domino:
        if level not in DEPTHS or (self._rules.players > 2 and level in self.games_by_level):
            return super().choose(view, level, clock, rng)
        return self._looking_ahead(view, rng.choice(DEPTHS[level]), working_time(clock), rng)

    def estimates(
        self,
        view: Land,
        clock: Clock,
        rng: Random,
        games: int | None = None,
        *,
        every_move: bool = False,
    ) -> list[Judgement[Domino]]:
        """Judges by a tree, or on a large board by looking ahead."""
        if len(view.empty) <= MOST_FOR_THE_TREE:
            return super().estimates(view, clock, rng, games, every_move=every_move)
        scores, players = list(view.scores), self._rules.players
        lead = scores.pop(len(view.dominoes) % players) - max(scores)
        worths = (
            lookahead.worths(self.position_of(view), clock.part(0.6), rng) if every_move else {}
        )
        chances = {
            self._moves[move]: lookahead.chance(lead + worth, len(view.empty), players)
            for move, worth in worths.items()
        }
        best = self._looking_ahead(view, 2 if games else DEEPEST, clock, rng)
        most = chances.pop(best, lookahead.chance(lead, len(view.empty), players))
        return [
            Judgement(move, min(most, chance), line=(move,))
            for move, chance in {best: most, **chances}.items()
        ]

    def reasons(self, view: Land, judgement: Judgement[Domino]) -> Iterable[Reason]:
        search = Lookahead(self.position_of(view), Clock().expired)
        claim, worth = (search.worth(self._numbers[judgement.move], depth) for depth in (1, 2))
        last = not self._rules.apply_legal(view, judgement.move).empty
        return reasons(claim, claim - worth, last=last, players=self._rules.players)

    def baselines(self) -> Mapping[str, Callable[[Land, Random], Domino]]:
        """`greedy` claims as much as it can, and never thinks of the reply."""
        return {"greedy": lambda view, rng: self._looking_ahead(view, 1, Clock(), rng)}

    def _looking_ahead(self, view: Land, depth: int, clock: Clock, rng: Random) -> Domino:
        deepest = depth if self._rules.players == 2 else min(depth, 2)
        return self._moves[lookahead.best_move(self.position_of(view), deepest, clock, rng)]
