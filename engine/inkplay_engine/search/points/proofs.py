"""Turns the answers to one question, whether a margin can be forced, into proved judgements."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic

from inkplay_engine.clock import Clock
from inkplay_engine.game import Move, State
from inkplay_engine.points_game import PointsGame
from inkplay_engine.search.searcher import EXPECTED, Judgement, OutOfTime, Value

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

    def is_open(self, *, margin: bool) -> bool:
        """Tells whether the result, or else the margin, is still to be settled."""
        return self.least < self.most if margin else not self.result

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
    """Proves results, margins and lines for the mover in one state, and keeps what it has proved.

    Each method does what it can before its clock expires.
    """

    def __init__(
        self,
        game: PointsGame[State, Move],
        state: State,
        move_that_reaches: Callable[[State, int, Clock], Move | None],
    ) -> None:
        self._game, self._state, self._move_that_reaches = game, state, move_that_reaches
        self._player = game.mover(state) or 0
        self.best = Bounds[Move]()  # on the best move
        self.judgements: dict[Move, Judgement[Move]] = {}

    def narrow_best(self, clock: Clock, *, margin: bool) -> None:
        """Narrows the bounds on the best move, until its result or even its margin is known."""
        best = self.best
        with suppress(OutOfTime):
            while best.is_open(margin=margin):
                goal = best.next_goal()
                if (move := self._move_that_reaches(self._state, goal, clock)) is None:
                    best.most = goal - 1
                else:
                    best.move, best.least = move, goal

    def first_as_good(self, moves: Iterable[Move], clock: Clock) -> Move:
        """Gives the first of these moves that secures as much as the best move is proved to."""
        assert self.best.move is not None
        with suppress(OutOfTime):
            for move in moves:
                if move == self.best.move or self._secures(move, self.best.least, clock):
                    return move
        return self.best.move

    def judge_best(self, move: Move, clock: Clock) -> None:
        """Judges a move that has the best move's bounds, which settle the result."""
        with suppress(OutOfTime):
            judgement = self._judgement(move, self.best, clock)
            self.judgements = {move: replace(judgement, unbeaten=judgement.margin is not None)}

    def judge_others(self, clock: Clock) -> None:
        """Proves the result of every move that has no judgement yet, and then their margins."""
        moves = (
            move for move in self._game.legal(self._state) or () if move not in self.judgements
        )
        others = {move: Bounds[Move](most=self.best.most) for move in moves}
        with suppress(OutOfTime):
            for margin in (False, True):
                for move, bounds in others.items():
                    if bounds.is_open(margin=margin) or move not in self.judgements:
                        self._narrow(move, bounds, clock, margin=margin)
                        self.judgements[move] = self._judgement(move, bounds, clock)

    def _narrow(self, move: Move, bounds: Bounds[Move], clock: Clock, *, margin: bool) -> None:
        while bounds.is_open(margin=margin):
            goal = bounds.next_goal()
            if self._secures(move, goal, clock):
                bounds.least = goal
            else:
                bounds.most = goal - 1

    def _judgement(self, move: Move, bounds: Bounds[Move], clock: Clock) -> Judgement[Move]:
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

    def _secures(self, move: Move, goal: int, clock: Clock) -> bool:
        state = self._game.apply_legal(self._state, move)
        mover = self._game.mover(state)
        if mover is None:
            scores = self._game.running_scores(state)
            return scores[self._player] - scores[1 - self._player] >= goal
        if mover == self._player:
            return self._move_that_reaches(state, goal, clock) is not None
        return self._move_that_reaches(state, 1 - goal, clock) is None
