"""Turns the answers to one question, whether a margin can be forced, into proved judgements."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from inkplay_engine.clock import Clock
from inkplay_engine.game import Move, State
from inkplay_engine.points_game import PointsGame
from inkplay_engine.search.searcher import EXPECTED, Judgement, Value

_FAR = 1 << 12  # beyond any margin


@dataclass
class Bounds(Generic[Move]):
    """These are the least and the most by which a player is proved to end ahead with best play."""

    move: Move | None = None  # one that secures the least
    least: int = -_FAR
    most: int = _FAR

    @property
    def result(self) -> Value | None:
        """The player's result, if the bounds settle it."""
        if self.least == self.most == 0:
            return "draw"
        return "win" if self.least > 0 else "loss" if self.most < 0 else None

    def next_goal(self) -> int:
        """Picks the margin to ask about: first for the result, and then in growing steps."""
        if not self.result:
            return 1 if self.most > 0 else 0
        if self.most == _FAR:
            return self.least + 1 + self.least // 3
        if self.least == -_FAR:
            return self.most - abs(self.most) // 3
        return (self.least + self.most + 1) // 2


class Proofs(Generic[State, Move]):
    """Proves results, margins and lines for the mover in one state. Any may raise `OutOfTime`."""

    def __init__(
        self,
        game: PointsGame[State, Move],
        state: State,
        move_that_reaches: Callable[[State, int, Clock], Move | None],
    ) -> None:
        self._game, self._state, self._move_that_reaches = game, state, move_that_reaches
        self._player = game.mover(state) or 0

    def narrow_best(self, bounds: Bounds[Move], clock: Clock, *, margin: bool) -> None:
        """Narrows the bounds on the best move, until its result or even its margin is known."""
        while bounds.least < bounds.most and (margin or not bounds.result):
            goal = bounds.next_goal()
            if (move := self._move_that_reaches(self._state, goal, clock)) is None:
                bounds.most = goal - 1
            else:
                bounds.move, bounds.least = move, goal

    def narrow(self, move: Move, bounds: Bounds[Move], clock: Clock, *, margin: bool) -> None:
        """Does as `narrow_best` does, for this one move."""
        after = self._game.apply_legal(self._state, move)
        while bounds.least < bounds.most and (margin or not bounds.result):
            goal = bounds.next_goal()
            if self._secured(after, goal, clock):
                bounds.least = goal
            else:
                bounds.most = goal - 1

    def judgement(self, move: Move, bounds: Bounds[Move], clock: Clock) -> Judgement[Move]:
        """Plays a move whose result is proved to the end, with every move keeping its bounds."""
        game, line, result = self._game, [move], bounds.result
        assert result
        state = game.apply_legal(self._state, move)
        while (mover := game.mover(state)) is not None:
            # A loser whose margin is not proved may make any move.
            goal = bounds.least if mover == self._player else -bounds.most
            step = self._move_that_reaches(state, goal, clock)
            assert step is not None
            line.append(step)
            state = game.apply_legal(state, step)
        margin = bounds.least if bounds.least == bounds.most else None
        return Judgement(move, EXPECTED[result], result, tuple(line), margin)

    def _secured(self, state: State, goal: int, clock: Clock) -> bool:
        mover = self._game.mover(state)
        if mover is None:
            scores = self._game.running_scores(state)
            return scores[self._player] - scores[1 - self._player] >= goal
        if mover == self._player:
            return self._move_that_reaches(state, goal, clock) is not None
        return self._move_that_reaches(state, 1 - goal, clock) is None
