"""Proves the result of a move in a game of three or four, if no other player can change it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Generic

from inkplay_engine.clock import Clock
from inkplay_engine.game import Game, Move, Over, State, Turn
from inkplay_engine.search.searcher import EXPECTED, Judgement, OutOfTime, Value

_DEEPEST = 16  # moves
_MOST_POSITIONS = 10_000


class SureResults(Generic[State, Move]):
    """Finds what the mover's best play leads to whatever all the others do, good or bad.

    Nothing is assumed of the others, because one who cannot win may favour anybody.
    """

    def __init__(self, game: Game[State, Move], state: State, clock: Clock) -> None:
        status = game.status(state)
        assert isinstance(status, Turn)
        self._game, self._state, self._clock, self._player = game, state, clock, status.player
        self._positions = 0

    def proved(self) -> Iterator[Judgement[Move]]:
        """Yields the moves whose results are proved in time, each with a line to the end."""
        for move in self._game.legal(self._state) or ():
            with suppress(OutOfTime):
                if judgement := self._judge(self._state, move, _DEEPEST):
                    yield judgement

    def _judge(self, state: State, move: Move, depth: int) -> Judgement[Move] | None:
        """Judges anybody's move for the player whose results are sought."""
        self._positions += 1
        if not depth or self._positions > _MOST_POSITIONS or self._clock.expired():
            raise OutOfTime
        state = self._game.apply_legal(state, move)
        status = self._game.status(state)
        if isinstance(status, Over):
            result = self._result(status)
            return Judgement(move, EXPECTED[result], result, (move,))
        replies = (self._judge(state, reply, depth - 1) for reply in self._game.legal(state) or ())
        reply = _best(replies) if status.player == self._player else _common(replies)
        return reply and Judgement(move, reply.expected, reply.proven, (move, *reply.line))

    def _result(self, ending: Over) -> Value:
        if ending.winner == self._player:
            return "win"
        return "draw" if self._player in self._game.leaders(ending) else "loss"


def _best(moves: Iterator[Judgement[Move] | None]) -> Judgement[Move] | None:
    """Gives a sure win, or else the best move if every move has a sure result."""
    tried = []
    for move in moves:
        if move and move.proven == "win":
            return move
        tried.append(move)
    return max(filter(None, tried), key=lambda move: move.expected) if all(tried) else None


def _common(moves: Iterator[Judgement[Move] | None]) -> Judgement[Move] | None:
    """Gives the first move, if all have the same sure result."""
    first = next(moves)
    return first if first and all(each and each.proven == first.proven for each in moves) else None
