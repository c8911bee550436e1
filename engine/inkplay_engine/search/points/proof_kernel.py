# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Proves what lead one of two players can force, by a search to the end of the game.

A table entry is a position's key, and then four fields of 16 bits. From the top: the logarithm of
the work that it cost, the move that last reached a goal plus one, and the least and the most lead.
"""

from collections.abc import Callable

import cython

from inkplay_engine.search.memory import zeros
from inkplay_engine.search.searcher import OutOfTime

if not cython.compiled:
    from inkplay_engine.search.points.position_kernel import Position
else:
    from cython.cimports.inkplay_engine.search.points.position_kernel import Position

_ZERO = cython.declare(cython.int, 1 << 15)  # added to leads, to pack them
_UNKNOWN = cython.declare(cython.ulonglong, 0xFFFF)  # the entry of a position that is new
_WORK_PER_LOOK = cython.declare(cython.int, 1 << 16 if cython.compiled else 1 << 8)  # at the clock
_DEEPEST = cython.declare(cython.int, 300)  # moves, which keeps within Python's stack
_MOST_SUCCESS = cython.declare(cython.int, 1 << 19)  # so that it only decides between equal ranks


@cython.final
@cython.cclass
class Prover:
    """Answers questions about the position as it stands, and remembers what it has found out."""

    position: Position
    table: cython.ulonglong[::1]  # buckets of two entries: the costliest, and the latest
    buckets: cython.ulonglong
    saved: cython.int[::1]  # by ply, the position's data
    waiting: cython.int[::1]  # the moves of each ply in turn, each followed by its merit
    success: cython.int[::1]  # by move, how much it has reached goals
    expired: object
    patience: cython.int  # the work left before the next look at the clock
    found: cython.int  # the move that last reached a goal at the root
    nodes = cython.declare(cython.longlong, visibility="readonly")

    def __init__(self, position: Position, table_bits: int) -> None:
        """Takes up to 32 bytes for each of `2 ** table_bits` buckets."""
        self.position = position
        self.table = zeros("Q", 4 << table_bits, large_pages=False)
        self.buckets = 1 << table_bits
        plies = position.longest + 1
        self.saved = zeros("i", plies * len(position.data), large_pages=False)
        self.waiting = zeros("i", 2 * plies * position.move_count + 2, large_pages=False)
        self.success = zeros("i", position.move_count + 1, large_pages=False)
        self.nodes = 0

    def move_that_reaches(self, margin: int, expired: Callable[[], bool]) -> int | None:
        """Finds a move by which the mover ends at least so far ahead, or raises `OutOfTime`."""
        self.expired, self.patience = expired, 0
        first: cython.bint = self.position.mover() == 0
        return self.found if self._reaches(margin if first else 1 - margin, 0, 0) == first else None

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _reaches(self, goal: cython.int, ply: cython.int, start: cython.int) -> cython.int:
        """Tells whether player 0 can force a lead of `goal`. The root is always searched."""
        position: Position = self.position
        mover: cython.int = position.mover()
        if mover < 0:
            return position.score(0) - position.score(1) >= goal
        if ply > _DEEPEST:
            raise OutOfTime
        self._tick()
        if ply and position.least_lead() >= goal:
            return 1
        if ply and position.most_lead() < goal:
            return 0
        key: cython.ulonglong = position.key()
        wanted: cython.int = goal - position.banked() + _ZERO
        entry: cython.longlong = self._recall(key)
        least: cython.int = entry >> 16 & 0xFFFF
        most: cython.int = entry & 0xFFFF
        if ply and not least < wanted <= most:
            return least >= wanted
        before: cython.longlong = self.nodes
        move: cython.int = self._try_moves(goal, ply, start, (entry >> 32 & 0xFFFF) - 1)
        reached: cython.bint = (move >= 0) == (mover == 0)
        if reached:
            least = max(least, wanted)
        else:
            most = min(most, wanted - 1)
        work: cython.longlong = 0
        while self.nodes - before >> work:
            work += 1
        if move >= 0:
            self.found = move
            self.success[move] = min(_MOST_SUCCESS, self.success[move] + work * work)
        self._remember(key, ((work << 16 | move + 1 & 0xFFFF) << 16 | least) << 16 | most)
        return reached

    @cython.cfunc
    @cython.exceptval(-2, check=False)
    def _try_moves(
        self, goal: cython.int, ply: cython.int, start: cython.int, likeliest: cython.int
    ) -> cython.int:
        """Gives a move that settles the goal as the mover wishes, or -1 if there is none."""
        position: Position = self.position
        wish: cython.int = position.mover() == 0
        count: cython.int = position.list_useful_moves()
        stop: cython.int = start + 2 * count
        at: cython.int
        move: cython.int
        for at in range(count):
            move = position.moves[at]
            rank: cython.int = 1001 if move == likeliest else position.rank(move)
            self.waiting[start + 2 * at] = move
            self.waiting[start + 2 * at + 1] = 2 * rank * _MOST_SUCCESS + self.success[move]
        position.save(self.saved, ply)
        while stop > start:
            best: cython.int = start
            for at in range(start + 2, stop, 2):
                if self.waiting[at + 1] > self.waiting[best + 1]:
                    best = at
            move = self.waiting[best]
            stop -= 2
            self.waiting[best] = self.waiting[stop]
            self.waiting[best + 1] = self.waiting[stop + 1]
            position.play(move)
            reached: cython.int = self._reaches(goal, ply + 1, stop)
            position.restore(self.saved, ply)
            if reached == wish:
                return move
        return -1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1, check=False)
    def _tick(self) -> cython.int:
        self.nodes += 1
        self.patience -= len(self.position.data)
        if self.patience < 0:
            self.patience = _WORK_PER_LOOK
            if self.expired():
                raise OutOfTime
        return 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _recall(self, key: cython.ulonglong) -> cython.ulonglong:
        at: cython.int = 4 * (key & self.buckets - 1)
        if self.table[at] == key and self.table[at + 1]:
            return self.table[at + 1]
        if self.table[at + 2] == key and self.table[at + 3]:
            return self.table[at + 3]
        return _UNKNOWN

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _remember(self, key: cython.ulonglong, entry: cython.ulonglong) -> cython.int:
        at: cython.int = 4 * (key & self.buckets - 1)
        if self.table[at] != key and entry >> 48 < self.table[at + 1] >> 48:
            at += 2
        self.table[at], self.table[at + 1] = key, entry
        return 0
