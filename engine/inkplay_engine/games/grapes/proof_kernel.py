# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Proves who wins, by depth-first proof-number search that the evaluator's estimates steer.

Each position has two numbers: the work that it may take to prove a win for the mover, and a loss.
They are packed in a word, the win's above the loss's. A zero is a proof. Estimates never give one,
and a search that is stopped raises, so no answer rests on a guess.
"""

import cython

from inkplay_engine.games.grapes.position import ENDLESS, ODDS, WON, BitPosition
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
_NEVER = cython.declare(cython.longlong, (1 << 31) - 1)
_NO_LIMIT = cython.declare(cython.longlong, 1 << 60)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _numbers(score: cython.int, contested: cython.int) -> cython.longlong:
    """Guesses both numbers: a proof grows with the board, and with how unlikely it is."""
    if abs(score) == _WON:
        return _NEVER if score > 0 else _NEVER << 32
    odds: cython.longlong = min(16 * abs(score) // _ODDS, 256)
    size: cython.longlong = 512 + contested * contested * contested
    likely: cython.longlong = 1 + size // (64 + 6 * odds)
    unlikely: cython.longlong = 1 + size * (256 + 16 * odds + odds * odds) // (64 * 256)
    return likely << 32 | unlikely if score > 0 else unlikely << 32 | likely


@cython.final
@cython.cclass
class Prover:
    """Searches for proofs. It keeps what it learns, so a stopped search goes on where it was."""

    evaluator: Evaluator
    table: TranspositionTable
    wins: cython.int[::1]  # by ply and move: the work to prove that the move wins
    losses: cython.int[::1]
    best: cython.int  # the move that the latest search liked best
    limit: cython.longlong
    nodes = cython.declare(cython.longlong, visibility="readonly")

    def __init__(self, evaluator: Evaluator, most_bytes: int = 100 << 20) -> None:
        self.evaluator = evaluator
        self.table = TranspositionTable(evaluator.words, most_bytes)
        self.wins, self.losses = evaluator.rows(), evaluator.rows()
        self.nodes = 0

    def winning_move(
        self, position: BitPosition, nodes: int = 1 << 60, horizon: int = ENDLESS
    ) -> int | None:
        """Finds a winning move, or gives None if every move loses.

        It raises `OutOfTime` after looking at `nodes` positions. Whoever is to move after
        `horizon` moves counts as stuck.
        """
        self.evaluator.load(position, horizon)
        self.limit = self.nodes + nodes
        return None if self._search(0, _NO_LIMIT, _NO_LIMIT) >> 32 else self.best

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _search(
        self, ply: cython.int, win_limit: cython.longlong, loss_limit: cython.longlong
    ) -> cython.longlong:
        """Works on a position until it is proved or one of its numbers reaches its limit."""
        if self.nodes >= self.limit:
            raise OutOfTime
        began: cython.longlong = self.nodes
        again: cython.bint = self.evaluator.moves_again(ply)
        start: cython.int = ply * self.evaluator.size
        end: cython.int = start + self.evaluator.list_moves(ply)
        at: cython.int
        for at in range(start, end):
            self.evaluator.step(ply, self.evaluator.moves[at])
            self._note(at, self._recall(ply + 1), again)
            if not self.wins[at]:
                end = at + 1
                break
        while True:
            win: cython.longlong = _NEVER
            second: cython.longlong = _NEVER
            loss: cython.longlong = 0
            best: cython.int = start
            top: cython.longlong = 0
            for at in range(start, end):
                loss += self.losses[at]
                top = max(top, self.losses[at])
                if self.wins[at] < win:
                    second, win, best = win, self.wins[at], at
                elif self.wins[at] < second:
                    second = self.wins[at]
            loss = top + (loss - top) // 4  # refutations of different moves have much in common
            loss = min(loss, _NEVER - 1) if win else _NEVER
            if not win or not loss or win >= win_limit or loss >= loss_limit:
                break
            # Staying well past the second best saves much going to and fro.
            to_win: cython.longlong = min(win_limit, second + second // 2 + 1)
            to_lose: cython.longlong = loss_limit - loss + self.losses[best]
            self.evaluator.step(ply, self.evaluator.moves[best])
            if again:
                self._note(best, self._search(ply + 1, to_win, to_lose), again)
            else:
                self._note(best, self._search(ply + 1, to_lose, to_win), again)
        self.best = self.evaluator.moves[best]
        worth: cython.int = 1
        while self.nodes - began >> worth:
            worth += 1
        self._remember(ply, win << 32 | loss, worth + 1)
        return win << 32 | loss

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _note(self, at: cython.int, numbers: cython.longlong, again: cython.bint) -> cython.void:
        """Keeps the numbers of the position after a move, as the move's maker sees them."""
        self.wins[at] = numbers >> 32 if again else numbers & _NEVER
        self.losses[at] = numbers & _NEVER if again else numbers >> 32

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _recall(self, ply: cython.int) -> cython.longlong:
        self.nodes += 1
        numbers: cython.longlong = self.table.get(
            self.evaluator.free[ply], self.evaluator.flies(ply)
        )
        if not numbers:
            score: cython.int = self.evaluator.judge(ply, True)
            numbers = _numbers(score, self.evaluator.contested)
            self._remember(ply, numbers, 1)
        return numbers

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _remember(self, ply: cython.int, numbers: cython.longlong, worth: cython.int) -> cython.int:
        evaluator: Evaluator = self.evaluator
        return self.table.put(evaluator, evaluator.free[ply], evaluator.flies(ply), numbers, worth)
