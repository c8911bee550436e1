"""Chooses and judges moves in Detour."""

from array import array
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from inkplay_engine.clock import Clock
from inkplay_engine.games.detour.arrows import Arrow
from inkplay_engine.games.detour.hands import coming_hands
from inkplay_engine.games.detour.layout import Floats, move_of, packed
from inkplay_engine.games.detour.path_seeker import arrows_to_play, path_seeker
from inkplay_engine.games.detour.reasons import reason
from inkplay_engine.games.detour.rules import MOVE_LIMIT, Detour, Table
from inkplay_engine.games.detour.search_kernel import CERTAIN, Lookahead
from inkplay_engine.search.searcher import Judgement, OutOfTime, Searcher, Value, working_time
from inkplay_engine.text import Text

_PROOFS: dict[int, Value] = {CERTAIN: "win", -CERTAIN: "loss"}
_ALL = 400  # no position has more moves
_LONGEST_THOUGHT = 0.6  # seconds, because a game has so many moves


class _Level(NamedTuple):
    noticing: float  # the chance of thinking of any one move; it never misses a win
    blocking: float  # the chance of looking at the opponent's paths
    widths: tuple[int, ...] = ()  # how many of the best moves it follows for each further ply


_LEVELS = {
    1: _Level(0.2, 0.0),
    2: _Level(0.5, 0.1),
    3: _Level(0.75, 0.4),
    4: _Level(0.92, 0.85),
    5: _Level(1.0, 1.0, (_ALL, 5, 2)),
}


class DetourSearcher(Searcher[Table, Arrow | int]):
    """Ranks the moves by looking ahead. Its lower levels overlook some of them."""

    def __init__(self, game: Detour) -> None:
        self._game = game
        self._plies = 2 if game.hand_size else 3  # luck blurs what lies further ahead

    def choose(self, view: Table, level: int, clock: Clock, rng: Random) -> Arrow:
        noticing, blocking, widths = _LEVELS[level]
        clock = clock.part(most=_LONGEST_THOUGHT)
        ranking = _Ranking(self._game, view, clock, rng, blocking=rng.random() < blocking)
        for width in widths[: self._plies]:
            if ranking.values[ranking.moves[0]] < CERTAIN:
                ranking.deepen(width)
        for move in ranking.moves:
            value = ranking.values[move]
            if value == CERTAIN or (value > -CERTAIN and rng.random() < noticing):
                return move
        return ranking.moves[0]

    def analyse(self, view: Table, clock: Clock, rng: Random) -> list[Judgement[Arrow | int]]:
        ranking = _Ranking(self._game, view, clock, rng)
        ranking.deepen(_ALL)
        ranking.deepen(_ALL)
        otherwise: Value | None = "draw" if view.played + 1 == MOVE_LIMIT else None
        values = {move: ranking.values[move] for move in ranking.moves}
        return [
            Judgement(move, (1 + value / CERTAIN) / 2, _PROOFS.get(value, otherwise))
            for move, value in values.items()
        ]

    def explain(self, view: Table, judgement: Judgement[Arrow | int]) -> Text:
        assert isinstance(judgement.move, Arrow)
        return reason(self._game, view, judgement.move, judgement.proven)

    def baselines(self) -> Mapping[str, Callable[[Table, Random], Arrow]]:
        return {"path-seeker": partial(path_seeker, self._game)}


class _Ranking:
    """Keeps the legal moves sorted, best first, as the search goes deeper."""

    def __init__(
        self, game: Detour, view: Table, clock: Clock, rng: Random, blocking: bool = True
    ) -> None:
        self._game, self._view, self._clock = game, view, working_time(clock)
        self._lookahead = Lookahead(
            game.field, packed(view.arrows), view.player, MOVE_LIMIT - view.played, _lacking(game)
        )
        self._plies = 0
        glances = self._lookahead.glance(blocking)
        self.moves = arrows_to_play(game, view)
        rng.shuffle(self.moves)
        self.values: dict[Arrow, int] = {}
        self._rank({move: glances[move_of(game.field, move)] for move in self.moves})

    def deepen(self, width: int) -> None:
        """Looks one ply further at the best `width` moves.

        Values of different depths do not compare, so a ply that runs out of time is dropped.
        """
        self._plies += 1
        values: dict[Arrow, int] = {}
        try:
            for move in self.moves:
                values[move] = self._value(move)
                width -= values[move] > -CERTAIN
                if width == 0:
                    break
        except OutOfTime:
            return
        self._rank(values)

    def _value(self, move: Arrow) -> int:
        if abs(self.values[move]) == CERTAIN:
            return self.values[move]
        if self._clock.expired():
            raise OutOfTime
        hands = coming_hands(self._game, self._view, move.square, self._plies)
        return self._lookahead.value(move_of(self._game.field, move), hands, self._clock.expired)

    def _rank(self, leaders: dict[Arrow, int]) -> None:
        """Sorts by new values. Equals keep their order: quickest win and slowest loss first."""
        self.values |= leaders
        self.moves[: len(leaders)] = sorted(leaders, key=lambda move: -leaders[move])


def _lacking(game: Detour) -> Floats:
    """Gives, by square, what a path is worth without the right arrow there. Self-play tuned it."""
    usual = 0.08 if game.field.jumping else 0.13
    weights = array("d", [usual]) * game.size**2
    if game.hand_size:
        # The diagonal takes a pair, which is rare, and which one suit does not hold.
        rarity = 0.0 if game.pack == game.numbers else 0.5
        weights[:: game.size + 1] = array("d", [usual * rarity]) * game.size
    return weights
