# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Proves who wins, by depth-first proof-number search that the evaluator's estimates steer.

Each position has two numbers: the work that it may take to prove a win for the mover, and a loss.
They are packed in a word, the win's above the loss's. A zero is a proof. Estimates never give one,
and a search that is stopped raises, so no answer rests on a guess.

Several provers may share a table, each in its own thread. All that one takes from another is whole
entries, and a count of who is where, which only steers it.
"""

from __future__ import annotations

from array import array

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
    from cython.cimports.inkplay_engine.games.grapes.machine import atomic_add, atomic_read

PARALLEL = cython.compiled  # plain Python runs one thread at a time

_WON = cython.declare(cython.int, WON)
_ODDS = cython.declare(cython.int, ODDS)
_NEVER = cython.declare(cython.longlong, (1 << 31) - 1)
_NO_LIMIT = cython.declare(cython.longlong, 1 << 60)
_FINAL = cython.declare(cython.ulonglong, 1 << 63)  # marks a proof in the table
_COUNTERS = cython.declare(cython.int, 1 << 12)
_STINT = cython.declare(cython.int, 8000)  # positions, after which a prover that shares starts over
_LARGE = cython.declare(cython.int, 200)  # provers avoid each other where both numbers are higher


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _numbers(score: cython.int, contested: cython.int) -> cython.longlong:
    """Guesses both numbers: a proof grows with the board, and with how unlikely it is."""
    if abs(score) == _WON:
        return _NEVER if score > 0 else _NEVER << 32
    odds: cython.int = min(16 * abs(score) // _ODDS, 256)
    size: cython.longlong = 8 + contested * contested * contested * contested // 512
    likely: cython.longlong = 1 + 128 * size // (128 + 8 * odds + odds * odds)
    unlikely: cython.longlong = 1 + size * (1024 + 32 * odds + odds * odds) // 1024
    return likely << 32 | unlikely if score > 0 else unlikely << 32 | likely


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _proved(numbers: cython.longlong) -> cython.bint:
    return not numbers >> 32 or not numbers & _NEVER


@cython.final
@cython.cclass
class Prover:
    """Searches for proofs. It keeps what it learns, so a stopped search goes on where it was."""

    evaluator = cython.declare(Evaluator, visibility="readonly")
    table = cython.declare(TranspositionTable, visibility="readonly")
    nodes = cython.declare(cython.longlong, visibility="readonly")
    visitors: cython.int[::1]  # by hash of a position: how many provers are working on it
    wins: cython.int[::1]  # by ply and move: the work to prove that the move wins
    losses: cython.int[::1]
    counters: cython.int[::1]  # and the move's place in `visitors`
    best: cython.int  # the move that the latest search liked best
    second: cython.longlong  # the work for the move that `_choose` liked second best
    limit: cython.longlong

    def __init__(self, evaluator: Evaluator, most_bytes: int = 256 << 20) -> None:
        self.evaluator = evaluator
        self.table = TranspositionTable(evaluator.words, most_bytes)
        self.visitors = array("i", [0]) * _COUNTERS
        self.wins, self.losses, self.counters = evaluator.rows(), evaluator.rows(), evaluator.rows()
        self.nodes = 0

    def helper(self, evaluator: Evaluator) -> Prover:
        """Makes a prover for another thread, with the same table."""
        other: Prover = Prover(evaluator, 1 << 10)
        other.table, other.visitors = self.table, self.visitors
        return other

    def forget_visitors(self) -> None:
        """Clears the counts that stopped searches left behind, once no thread is searching."""
        self.visitors[:] = 0

    def winning_move(
        self, position: BitPosition, nodes: int = 1 << 60, horizon: int = ENDLESS
    ) -> int | None:
        """Finds a winning move, or gives None if every move loses.

        It raises `OutOfTime` after looking at `nodes` positions. Whoever is to move after
        `horizon` moves counts as stuck.
        """
        self.evaluator.load(position, horizon)
        end: cython.longlong = self.nodes + nodes
        numbers: cython.longlong = -1
        with cython.nogil:
            while self.nodes < end and not _proved(numbers):
                # Coming back to the start now and then shows what the others have found.
                self.limit = min(end, self.nodes + _STINT) if self.table.shared else end
                numbers = self._search(0, _NO_LIMIT, _NO_LIMIT)
        if not _proved(numbers):
            raise OutOfTime
        return None if numbers >> 32 else self.best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _search(
        self, ply: cython.int, win_limit: cython.longlong, loss_limit: cython.longlong
    ) -> cython.longlong:
        """Works on a position until it is proved or one of its numbers reaches its limit."""
        began: cython.longlong = self.nodes
        again: cython.bint = self.evaluator.moves_again(ply)
        start: cython.int = ply * self.evaluator.size
        end: cython.int = self._expand(ply)
        at: cython.int
        while True:
            win: cython.longlong = _NEVER
            loss: cython.longlong = 0
            top: cython.longlong = 0
            for at in range(start, end):
                win = min(win, self.wins[at])
                loss += self.losses[at]
                top = max(top, self.losses[at])
            loss -= (loss - top) // 4  # refutations of different moves have something in common
            loss = min(loss, _NEVER - 1) if win else _NEVER
            # The others are avoided most where it seems that every move will need refuting.
            large: cython.bint = self.table.shared and min(win, loss) > _LARGE
            best: cython.int = self._choose(start, end, (8 if win > loss else 1) if large else 0)
            if not win or not loss or win >= win_limit or loss >= loss_limit:
                break
            if self.nodes >= self.limit:
                break
            # Staying well past the second best saves much going to and fro.
            to_win: cython.longlong = min(win_limit, self.second + self.second // 2 + 1)
            if self.wins[best] > win:  # it made way for another prover, and needs room to work
                to_win = max(to_win, cython.cast(cython.longlong, self.wins[best]) * 5 // 4 + 1)
            to_lose: cython.longlong = loss_limit - loss + self.losses[best]
            self.evaluator.step(ply, self.evaluator.moves[best])
            if large:
                atomic_add(cython.address(self.visitors[self.counters[best]]), 1)
            if again:
                self._note(best, self._search(ply + 1, to_win, to_lose), again)
            else:
                self._note(best, self._search(ply + 1, to_lose, to_win), again)
            if large:
                atomic_add(cython.address(self.visitors[self.counters[best]]), -1)
        self.best = self.evaluator.moves[best]
        worth: cython.int = 1
        while self.nodes - began >> worth:
            worth += 1
        self._remember(ply, win << 32 | loss, worth + 1)
        return win << 32 | loss

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _expand(self, ply: cython.int) -> cython.int:
        """Fills this ply's rows, up to the first move that is known to win, and gives their end."""
        start: cython.int = ply * self.evaluator.size
        end: cython.int = start + self.evaluator.list_moves(ply)
        at: cython.int
        if cython.compiled:  # waiting for memory once for all moves is quicker than once for each
            for at in range(start, end):
                self.evaluator.step(ply, self.evaluator.moves[at])
                self.counters[at] = _COUNTERS - 1 & self.table.announce(
                    self.evaluator.free[ply + 1], self.evaluator.flies(ply + 1)
                )
        for at in range(start, end):
            self.evaluator.step(ply, self.evaluator.moves[at])
            self._note(at, self._recall(ply + 1), self.evaluator.moves_again(ply))
            if not self.wins[at]:
                return at + 1
        return end

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _choose(self, start: cython.int, end: cython.int, shyness: cython.int) -> cython.int:
        """Gives the place of the move that seems quickest to prove a win, and sets `second`.

        Each prover that is at work on a move makes it seem slower, by `shyness` quarters.
        """
        best: cython.int = start
        least: cython.longlong = _NO_LIMIT
        self.second = _NO_LIMIT
        at: cython.int
        for at in range(start, end):
            if self.losses[at]:
                cost: cython.longlong = self.wins[at]
                if shyness:
                    others: cython.int = atomic_read(
                        cython.address(self.visitors[self.counters[at]])
                    )
                    cost += cost * shyness * others // 4
                if cost < least:
                    self.second, least, best = least, cost, at
                elif cost < self.second:
                    self.second = cost
        return best

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _note(self, at: cython.int, numbers: cython.longlong, again: cython.bint) -> cython.void:
        """Keeps the numbers of the position after a move, as the move's maker sees them."""
        self.wins[at] = numbers >> 32 if again else numbers & _NEVER
        self.losses[at] = numbers & _NEVER if again else numbers >> 32

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _recall(self, ply: cython.int) -> cython.longlong:
        self.nodes += 1
        numbers: cython.longlong = (
            self.table.get(self.evaluator.free[ply], self.evaluator.flies(ply)) & _FINAL - 1
        )
        if not numbers:
            score: cython.int = self.evaluator.judge(ply, True)
            numbers = _numbers(score, self.evaluator.contested)
            self._remember(ply, numbers, 1)
        return numbers

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _remember(self, ply: cython.int, numbers: cython.longlong, worth: cython.int) -> cython.int:
        word: cython.ulonglong = numbers | _FINAL if _proved(numbers) else numbers
        return self.table.put(
            self.evaluator, self.evaluator.free[ply], self.evaluator.flies(ply), word, worth
        )
