# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Holds what both searches share: the line of moves being tried, and a table of positions.

The C types of both classes are in evaluator_kernel.pxd.
"""

from array import array
from collections.abc import Callable
from itertools import accumulate, chain

import cython

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.games.grapes.position import ENDLESS, UNPLACED, BitPosition
from inkplay_engine.search.memory import zeros
from inkplay_engine.search.searcher import OutOfTime

if cython.compiled:
    from cython.cimports.inkplay_engine.games.grapes.machine import lock, prefetch, unlock

_UNPLACED = cython.declare(cython.int, UNPLACED)
_ENDLESS = cython.declare(cython.int, ENDLESS)
_WORD = cython.declare(cython.ulonglong, (1 << 64) - 1)
_GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
_WORK_PER_LOOK = cython.declare(cython.int, 1 << 16 if cython.compiled else 1 << 8)  # at the clock
_ENTRIES = cython.declare(cython.int, 5)  # in a bucket


class Evaluator:
    """Keeps the positions along the line that is being searched. Subclasses score them.

    Row `ply` of each array holds the position after so many moves. Each thread needs an
    evaluator of its own. One without a clock to ask goes on until `stopped` is set.
    """

    def __init__(self, position: BitPosition, expired: Callable[[], bool] | None) -> None:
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
        self.stopped = False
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
            if self.stopped or self.expired is not None:  # helpers do without Python's lock
                self._look_at_clock()
            self.patience = _WORK_PER_LOOK
        return 0

    def _look_at_clock(self) -> cython.int:
        if self.stopped or (self.expired is not None and self.expired()):
            raise OutOfTime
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


class TranspositionTable:
    """Keeps a 64-bit word about each position. It may forget, but never mistakes one for another.

    An entry is a tag, the word, and the whole set of free grapes. From the top, the tag has 28 bits
    of hash, 28 for the flies and 8 for the entry's worth. A bucket is a lock and five entries. The
    table starts small, because fresh memory costs more than most searches do.

    While `shared` is set, several threads may use it: each holds a bucket's lock to read or write
    it, and the table does not grow.
    """

    def __init__(self, words: int, most_bytes: int) -> None:
        self.words, self.width = words, words + 2
        self.stride = 1 + _ENTRIES * self.width
        self.most_bits = (most_bytes // (8 * self.stride)).bit_length() - 1
        self.bits = min(self.most_bits, 8 + self.most_bits % 2)
        self.cells = zeros("Q", self.stride << self.bits)
        self.used = 0
        self.shared = False

    def make_room(self, evaluator: Evaluator, entries: int) -> None:
        """Grows, as far as it may, to hold so many entries. It must not be shared meanwhile."""
        while entries >> self.bits >= 3 and self.bits < self.most_bits:
            self._grow(evaluator)

    def announce(self, key: cython.p_ulonglong, flies: cython.int) -> cython.uint:
        """Starts to fetch a position's bucket from memory, and gives a hash of the position."""
        tag: cython.ulonglong = self._tag(key, flies)
        if cython.compiled:
            bucket: cython.int = self._bucket(tag, self.bits)
            prefetch(cython.address(self.cells[bucket]))
            prefetch(cython.address(self.cells[bucket + 8]))
        return tag >> 36

    def get(self, key: cython.p_ulonglong, flies: cython.int) -> cython.ulonglong:
        """Gives the word that was stored for a position, or 0."""
        tag: cython.ulonglong = self._tag(key, flies)
        bucket: cython.int = self._bucket(tag, self.bits)
        if self.shared:
            lock(cython.address(self.cells[bucket]))
        entry: cython.int = self._find(bucket, key, tag)
        value: cython.ulonglong = self.cells[entry + 1] if entry else 0
        if self.shared:
            unlock(cython.address(self.cells[bucket]))
        return value

    def put(
        self,
        evaluator: Evaluator,
        key: cython.p_ulonglong,
        flies: cython.int,
        value: cython.ulonglong,
        worth: cython.int,
    ) -> cython.int:
        """Stores a word. A full bucket forgets the entry with the least `worth`, from 1 to 255.

        A word with its top bit set is final, and is not replaced by another for the same position.
        """
        if not self.shared and self.used >> self.bits >= 3 and self.bits < self.most_bits:
            self._grow(evaluator)
        tag: cython.ulonglong = self._tag(key, flies)
        bucket: cython.int = self._bucket(tag, self.bits)
        if self.shared:
            lock(cython.address(self.cells[bucket]))
        entry: cython.int = self._find(bucket, key, tag)
        at: cython.int
        if not entry:
            entry = bucket + 1
            for at in range(1, _ENTRIES):
                other: cython.int = bucket + 1 + at * self.width
                if self.cells[other] & 255 < self.cells[entry] & 255:
                    entry = other
            if not self.shared:
                self.used += self.cells[entry] == 0
            self.cells[entry], self.cells[entry + 1] = tag, 0
            for at in range(self.words):
                self.cells[entry + 2 + at] = key[at]
        self.cells[entry] = max(self.cells[entry], tag | worth)
        if not self.cells[entry + 1] >> 63:
            self.cells[entry + 1] = value
        if self.shared:
            unlock(cython.address(self.cells[bucket]))
        return 0

    def _tag(self, key: cython.p_ulonglong, flies: cython.int) -> cython.ulonglong:
        mixed: cython.ulonglong = flies * _GOLDEN & _WORD
        at: cython.int
        for at in range(self.words):
            mixed ^= key[at]
            mixed = (mixed ^ mixed >> 31) * _GOLDEN & _WORD
        return mixed >> 36 << 36 | cython.cast(cython.ulonglong, flies) << 8

    def _bucket(self, tag: cython.ulonglong, bits: cython.int) -> cython.int:
        return self.stride * cython.cast(cython.int, tag >> 1 >> 63 - bits)

    def _find(
        self, bucket: cython.int, key: cython.p_ulonglong, tag: cython.ulonglong
    ) -> cython.int:
        """Gives the place of a position's entry, or 0."""
        entry: cython.int = bucket + 1
        at: cython.int
        while entry < bucket + self.stride:
            if self.cells[entry] ^ tag < 256:
                for at in range(self.words):
                    if self.cells[entry + 2 + at] != key[at]:
                        break
                else:
                    return entry
            entry += self.width
        return 0

    def _grow(self, evaluator: Evaluator) -> cython.int:
        """Splits each bucket in four. No entry is lost, even if time runs out meanwhile."""
        cells: cython.ulonglong[::1] = zeros("Q", self.stride << self.bits + 2)
        bucket: cython.int
        nth: cython.int
        at: cython.int
        for bucket in range(1 << self.bits):
            evaluator.tick(4 * self.stride)
            for nth in range(_ENTRIES):
                old: cython.int = bucket * self.stride + 1 + nth * self.width
                if self.cells[old]:
                    entry: cython.int = self._bucket(self.cells[old], self.bits + 2) + 1
                    while cells[entry]:
                        entry += self.width
                    for at in range(self.width):
                        cells[entry + at] = self.cells[old + at]
        self.cells = cells
        self.bits += 2
        return 0
