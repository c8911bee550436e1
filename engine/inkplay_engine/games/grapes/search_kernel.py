# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Estimates moves by alpha-beta search, which follows a line for longer the closer its result is.

A table entry packs four fields of 16 bits. From the top: the best move plus one, the depth with two
bits for the kind of bound, the searched score, and the evaluator's own estimate.
"""

import cython

from inkplay_engine.games.grapes.position import ODDS, WON, BitPosition
from inkplay_engine.search.searcher import OutOfTime

if not cython.compiled:
    from inkplay_engine.games.grapes.evaluator_kernel import Evaluator, TranspositionTable
else:
    from cython.cimports.inkplay_engine.games.grapes.evaluator_kernel import (
        Evaluator,
        TranspositionTable,
    )

_WON = cython.declare(cython.int, WON)
_ODDS = cython.declare(cython.int, ODDS)
_MOVE = cython.declare(cython.int, 8)  # the depth that a move uses up, at the least
_AT_LEAST = cython.declare(cython.int, 1)
_AT_MOST = cython.declare(cython.int, 2)
_ZERO = cython.declare(cython.int, 1 << 15)  # added to scores, to pack them


@cython.final
@cython.cclass
class AlphaBeta:
    """Scores moves to a given depth, and keeps what it finds for the next, deeper search."""

    evaluator: Evaluator
    table: TranspositionTable
    ranks: cython.int[::1]  # by ply: 512 times an estimate plus its move, best first
    refutation: cython.int  # the place for the second fly that last refuted a start
    limit: cython.longlong
    nodes = cython.declare(cython.longlong, visibility="readonly")

    def __init__(self, evaluator: Evaluator, most_bytes: int = 32 << 20) -> None:
        self.evaluator = evaluator
        self.table = TranspositionTable(evaluator.words, most_bytes)
        self.ranks = evaluator.rows()
        self.refutation = -1
        self.nodes = 0

    def score(
        self, position: BitPosition, move: int, depth: int, alpha: int, beta: int, limit: int
    ) -> int:
        """Gives what a move is worth, or a bound if that is not between `alpha` and `beta`.

        It looks up to `depth` moves further, and raises `OutOfTime` once `nodes` reaches `limit`.
        """
        self.evaluator.load(position)
        self.limit = limit
        return self._try(0, move, _MOVE * (depth + 1), alpha, beta)

    def expected_move(self, position: BitPosition) -> int | None:
        """Gives the move that was best when a position was last searched, if that is known."""
        self.evaluator.load(position)
        entry: cython.longlong = self.table.get(self.evaluator.free[0], self.evaluator.flies(0))
        return (entry >> 48) - 1 if entry >> 48 else None

    @cython.cfunc
    @cython.exceptval(-1, check=True)
    def _try(
        self,
        ply: cython.int,
        move: cython.int,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
    ) -> cython.int:
        """Searches a move, and does so less deeply the further its estimate is from mattering."""
        self.evaluator.step(ply, move)
        sign: cython.int = 1 if self.evaluator.moves_again(ply) else -1
        entry: cython.longlong = self._recall(ply + 1)
        guess: cython.int = sign * ((entry & 0xFFFF) - _ZERO)
        if abs(guess) == _WON:
            return guess
        depth -= _MOVE
        less: cython.int = _MOVE * max(0, alpha - guess, guess - beta) // _ODDS
        if self.evaluator.me[ply + 1] < 0:  # there is no estimate with only one fly
            depth, less = depth + 1, 0
        low: cython.int = alpha if sign > 0 else -beta
        high: cython.int = low + beta - alpha
        score: cython.int = guess
        if depth > less:
            score = sign * self._search(ply + 1, depth - less, low, high, entry)
            if less and (score > alpha if guess < alpha else score < beta):  # a surprise
                score = sign * self._search(ply + 1, depth, low, high, self._recall(ply + 1))
        return score

    @cython.cfunc
    @cython.exceptval(-1, check=True)
    def _search(
        self,
        ply: cython.int,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        entry: cython.longlong,
    ) -> cython.int:
        best: cython.int = (entry >> 16 & 0xFFFF) - _ZERO
        kind: cython.int = entry >> 32 & 3
        deep: cython.bint = kind and (abs(best) == _WON or entry >> 34 & 0x3FFF >= depth)
        if deep and (kind & _AT_LEAST or best <= alpha) and (kind & _AT_MOST or best >= beta):
            return best
        again: cython.bint = self.evaluator.moves_again(ply)
        first: cython.int = (entry >> 48) - 1
        if (
            first < 0
            and again
            and self.refutation >= 0
            and self.evaluator.is_free(ply, self.refutation)
        ):
            first = self.refutation
        choice: cython.int = first
        best = self._try(ply, first, depth, alpha, beta) if first >= 0 else -_WON
        start: cython.int = ply * self.evaluator.size
        at: cython.int
        for at in range(start, start + self._rank(ply) if best < beta else start):
            move: cython.int = self.ranks[at] & 511
            if move == first:
                continue
            floor: cython.int = max(alpha, best)
            score: cython.int
            if best > -_WON and floor + 1 < beta:
                score = self._try(ply, move, depth, floor, floor + 1)
                if floor < score < beta:
                    score = self._try(ply, move, depth, floor, beta)
            else:
                score = self._try(ply, move, depth, floor, beta)
            if score > best:
                best, choice = score, move
                if best >= beta:
                    break
        if again and best >= beta:
            self.refutation = choice
        kind = _AT_LEAST * (best > alpha) | _AT_MOST * (best < beta)
        packed: cython.longlong = (choice + 1) << 16 | min(depth, 0x3FFF) << 2 | kind
        packed = (packed << 16 | best + _ZERO) << 16 | entry & 0xFFFF
        self._remember(ply, packed, min(255, 2 + depth // _MOVE))
        return best

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _rank(self, ply: cython.int) -> cython.int:
        """Fills this ply's row of `ranks`, and counts the moves that are worth trying."""
        sign: cython.int = 1 if self.evaluator.moves_again(ply) else -1
        start: cython.int = ply * self.evaluator.size
        count: cython.int = self.evaluator.list_moves(ply)
        at: cython.int
        for at in range(start, start + count):
            move: cython.int = self.evaluator.moves[at]
            self.evaluator.step(ply, move)
            guess: cython.int = sign * ((self._recall(ply + 1) & 0xFFFF) - _ZERO)
            rank: cython.int = guess * 512 + move
            if guess == _WON:
                self.ranks[start] = rank
                return 1
            place: cython.int = at
            while place > start and self.ranks[place - 1] < rank:
                self.ranks[place] = self.ranks[place - 1]
                place -= 1
            self.ranks[place] = rank
        return count

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _recall(self, ply: cython.int) -> cython.longlong:
        if self.nodes >= self.limit:
            raise OutOfTime
        self.nodes += 1
        entry: cython.longlong = self.table.get(self.evaluator.free[ply], self.evaluator.flies(ply))
        if not entry:
            entry = self.evaluator.judge(ply, False) + _ZERO
            self._remember(ply, entry, 1)
        return entry

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _remember(self, ply: cython.int, entry: cython.longlong, worth: cython.int) -> cython.int:
        evaluator: Evaluator = self.evaluator
        return self.table.put(evaluator, evaluator.free[ply], evaluator.flies(ply), entry, worth)
