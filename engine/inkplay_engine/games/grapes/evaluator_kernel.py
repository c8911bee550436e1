# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Holds what both searches share: the line of moves being tried, and a table of positions.

The C types of both classes are in evaluator_kernel.pxd.
"""

import mmap
import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate, chain

import cython

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.games.grapes.position import ENDLESS, UNPLACED, BitPosition
from inkplay_engine.search.searcher import OutOfTime

_UNPLACED = cython.declare(cython.int, UNPLACED)
_ENDLESS = cython.declare(cython.int, ENDLESS)
_WORD = cython.declare(cython.ulonglong, (1 << 64) - 1)
_GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
_WORK_PER_LOOK = cython.declare(cython.int, 1 << 16 if cython.compiled else 1 << 8)  # at the clock


class Evaluator:
    """Keeps the positions along the line that is being searched. Subclasses score them.

    Row `ply` of each array holds the position after so many moves.
    """

    def __init__(self, position: BitPosition, expired: Callable[[], bool]) -> None:
        neighbours = position.neighbours
        if len(neighbours) > MAX_CELLS:
            raise ValueError("The kernels have no room for so many grapes.")
        self.size = len(neighbours)
        self.words = (self.size + 63) // 64
        if not cython.compiled:
            self.free = [[0] * self.words for _ in range(self.size + 1)]
            self.me, self.you = [0] * (self.size + 1), [0] * (self.size + 1)
        self.first = array("i", accumulate(map(len, neighbours), initial=0))
        self.neighbour = array("i", [*chain.from_iterable(neighbours), 0])
        self.moves = self.rows()
        self.expired = expired
        self.horizon = ENDLESS
        self.patience = 0  # the work left before the next look at the clock
        self.contested = 24  # about how many grapes both flies could reach, as last judged

    def rows(self) -> memoryview:
        """Makes an array with a number for each move at each ply, from index `ply * size` on."""
        return memoryview(bytearray(4 * self.size * (self.size + 1))).cast("i")

    def load(self, position: BitPosition, horizon: int = ENDLESS) -> None:
        """Puts a position in row 0, as the start of a search.

        Whoever is to move after `horizon` moves counts as stuck, so that a search can ask how
        soon a game is won. The horizon must leave time to place both flies.
        """
        self.horizon = horizon
        for word in range(self.words):
            self.free[0][word] = position.free >> 64 * word & _WORD
        self.me[0], self.you[0] = position.me, position.you
        self.trim(0)

    def stamina(self, position: BitPosition) -> int:
        """Finds a long walk for the fly that moved last, if the other kept still, and counts it."""
        raise NotImplementedError

    def tick(self, work: cython.int) -> cython.int:
        """Counts work, and now and then raises `OutOfTime` if the clock has expired.

        The unit of work is about one look at a border.
        """
        self.patience -= work
        if self.patience < 0:
            if self.expired():
                raise OutOfTime
            self.patience = _WORK_PER_LOOK
        return 0

    def is_free(self, ply: cython.int, grape: cython.int) -> cython.bint:
        return self.free[ply][grape >> 6] >> (grape & 63) & 1

    def moves_again(self, ply: cython.int) -> cython.bint:
        """Tells whether the move places the second fly, whose player then moves again."""
        return self.me[ply] == _UNPLACED and self.you[ply] != _UNPLACED

    def moves_left(self, ply: cython.int) -> cython.int:
        """Counts the moves of both flies from here to the horizon."""
        return _ENDLESS if self.horizon == _ENDLESS else self.horizon - ply

    def flies(self, ply: cython.int) -> cython.int:
        """Packs the places of both flies, and the moves left, into one number for a table's key."""
        return (self.moves_left(ply) << 9 | self.me[ply] + 1) << 9 | self.you[ply] + 1

    def list_moves(self, ply: cython.int) -> cython.int:
        """Fills this ply's row of `moves`, and counts them."""
        me: cython.int = self.me[ply]
        count: cython.int = 0
        at: cython.int
        if me == _UNPLACED:
            for at in range(self.size):
                self.moves[ply * self.size + count] = at
                count += self.is_free(ply, at)
        else:
            for at in range(self.first[me], self.first[me + 1]):
                self.moves[ply * self.size + count] = self.neighbour[at]
                count += self.is_free(ply, self.neighbour[at])
        return count

    def step(self, ply: cython.int, move: cython.int) -> cython.int:
        """Fills the next row with the position after a move."""
        one: cython.ulonglong = 1
        word: cython.int
        for word in range(self.words):
            self.free[ply + 1][word] = self.free[ply][word]
        self.free[ply + 1][move >> 6] ^= one << (move & 63)
        if self.moves_again(ply):
            self.me[ply + 1], self.you[ply + 1] = move, self.you[ply]
        else:
            self.me[ply + 1], self.you[ply + 1] = self.you[ply], move
        self.trim(ply + 1)
        return self.tick(32)

    def trim(self, ply: cython.int) -> cython.void:
        """Drops any grapes that cannot matter, so that more positions look alike."""

    def judge(self, ply: cython.int, thorough: cython.bint) -> cython.int:
        """Gives the mover's score, which is `WON` or `-WON` only if the result is certain.

        With `thorough`, it spends more work on becoming certain.
        """
        raise NotImplementedError


def _zeros(count: int) -> memoryview:
    """Makes an array of 64-bit words that take up memory only once they are used."""
    if sys.platform == "linux":
        memory = mmap.mmap(-1, 8 * count, mmap.MAP_PRIVATE)
        with suppress(OSError):  # large pages make look-ups quicker, where the system has them
            memory.madvise(mmap.MADV_HUGEPAGE)
    else:
        memory = mmap.mmap(-1, 8 * count)
    return memoryview(memory).cast("Q")


class TranspositionTable:
    """Keeps a 64-bit word about each position. It may forget, but never mistakes one for another.

    An entry is a tag, the word, and the whole set of free grapes. From the top, the tag has 28 bits
    of hash, 28 for the flies and 8 for the entry's worth. Buckets hold four entries. The table
    starts small, because fresh memory costs more than most searches do.
    """

    def __init__(self, words: int, most_bytes: int) -> None:
        self.words = words
        self.most_bits = (most_bytes // (32 * (words + 2))).bit_length() - 1
        self.bits = min(self.most_bits, 8 + self.most_bits % 2)
        self.cells = _zeros(4 * (words + 2) << self.bits)
        self.used = 0

    def get(self, key: cython.p_ulonglong, flies: cython.int) -> cython.ulonglong:
        """Gives the word that was stored for a position, or 0."""
        entry: cython.int = self._find(key, self._tag(key, flies))
        return self.cells[entry + 1] if entry >= 0 else 0

    def put(
        self,
        evaluator: Evaluator,
        key: cython.p_ulonglong,
        flies: cython.int,
        value: cython.ulonglong,
        worth: cython.int,
    ) -> cython.int:
        """Stores a word. A full bucket forgets the entry with the least `worth`, from 1 to 255."""
        tag: cython.ulonglong = self._tag(key, flies)
        entry: cython.int = self._find(key, tag)
        at: cython.int
        if entry < 0:
            if self.used >> self.bits >= 2 and self.bits < self.most_bits:
                self._grow(evaluator)
            bucket: cython.int = self._bucket(tag, self.bits)
            entry = bucket
            for at in range(1, 4):
                other: cython.int = bucket + at * (self.words + 2)
                if self.cells[other] & 255 < self.cells[entry] & 255:
                    entry = other
            self.used += self.cells[entry] == 0
            self.cells[entry] = tag
            for at in range(self.words):
                self.cells[entry + 2 + at] = key[at]
        self.cells[entry] = max(self.cells[entry], tag | worth)
        self.cells[entry + 1] = value
        return 0

    def _tag(self, key: cython.p_ulonglong, flies: cython.int) -> cython.ulonglong:
        mixed: cython.ulonglong = flies * _GOLDEN & _WORD
        at: cython.int
        for at in range(self.words):
            mixed ^= key[at]
            mixed = (mixed ^ mixed >> 31) * _GOLDEN & _WORD
        return mixed >> 36 << 36 | cython.cast(cython.ulonglong, flies) << 8

    def _bucket(self, tag: cython.ulonglong, bits: cython.int) -> cython.int:
        return 4 * (self.words + 2) * cython.cast(cython.int, tag >> 64 - bits)

    def _find(self, key: cython.p_ulonglong, tag: cython.ulonglong) -> cython.int:
        entry: cython.int = self._bucket(tag, self.bits)
        at: cython.int
        for _ in range(4):
            if self.cells[entry] ^ tag < 256:
                for at in range(self.words):
                    if self.cells[entry + 2 + at] != key[at]:
                        break
                else:
                    return entry
            entry += self.words + 2
        return -1

    def _grow(self, evaluator: Evaluator) -> cython.int:
        """Splits each bucket in four. No entry is lost, even if time runs out meanwhile."""
        width: cython.int = self.words + 2
        cells: cython.ulonglong[::1] = _zeros(4 * width << self.bits + 2)
        old: cython.int
        at: cython.int
        for old in range(4 << self.bits):
            evaluator.tick(4 * width)
            if self.cells[old * width]:
                entry: cython.int = self._bucket(self.cells[old * width], self.bits + 2)
                while cells[entry]:
                    entry += width
                for at in range(width):
                    cells[entry + at] = self.cells[old * width + at]
        self.cells = cells
        self.bits += 2
        return 0
