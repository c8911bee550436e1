# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Finds how high one player can count in some cells, if nobody interferes.

That is a question of the longest path. The C types are in paths_kernel.pxd.
"""

from array import array
from collections.abc import Sequence
from itertools import accumulate, chain

import cython

_SHUT = cython.declare(cython.int, 1 << 10)  # taken from the ways of a cell that is on the path


class Paths:
    """The caller fills `offers` and calls `survey`, and may then ask `most` and `found`.

    A cell's offer is -1 if it is not to be used, and else the number that it would get at once, or
    0 if it is not yet in reach. A cell with a number on offer is an *entry*.
    """

    def __init__(self, neighbours: Sequence[Sequence[int]]) -> None:
        self.size = size = len(neighbours)
        # A cell's neighbours are in `around`, from its start up to the next cell's.
        self.starts = array("i", [0, *accumulate(map(len, neighbours))])
        self.around = array("i", [*chain(*neighbours), 0])
        self.offers = array("i", [0] * size)
        self.ways = array("i", [0] * size)  # to usable neighbours; negative if it is not usable
        self.room = array("i", [0] * size)  # the number of cells in the same piece
        self.queue = array("i", [0] * size)
        self.entries = array("i", [0] * size)  # the most promising first
        self.visited = array("i", [0] * size)  # when `_beyond` came here, counted in `visits`
        self.low = array("i", [0] * size)
        self.block = array("i", [0] * size)
        self.entry_count = self.visits = self.best = self.budget = 0
        self.first_step, self.exact = -1, True

    def survey(self) -> cython.int:
        """Finds the cells that can be reached, and counts the entries."""
        cell: cython.int
        for cell in range(self.size):
            self.ways[cell], self.room[cell], self.visited[cell] = -_SHUT, 0, 0
        self.entry_count = self.visits = 0
        for cell in range(self.size):
            if self.offers[cell] <= 0:
                continue
            if not self.room[cell]:
                self._flood(cell)
            at: cython.int = self.entry_count
            while at and self._promise(self.entries[at - 1]) < self._promise(cell):
                self.entries[at] = self.entries[at - 1]
                at -= 1
            self.entries[at] = cell
            self.entry_count += 1
        return self.entry_count

    def most(self, floor: cython.int) -> cython.int:
        """Gives a number that no path can pass, or `floor` if that is higher."""
        at: cython.int
        for at in range(self.entry_count):
            entry: cython.int = self.entries[at]
            if self._promise(entry) <= floor:
                break
            floor = max(floor, self.offers[entry] - 1 + self._longest_possible(entry))
        return floor

    def found(self, floor: cython.int, budget: cython.int) -> cython.int:
        """Gives the highest number on a path that it finds, or `floor` if that is higher.

        It backs out of `budget` dead ends at most. `exact` then tells whether no path is better,
        and `first_step` is where this one begins, or any entry if it does not pass the floor.
        """
        self.best, self.budget = floor, budget
        self.first_step = self.entries[0] if self.entry_count else -1
        at: cython.int
        for at in range(self.entry_count):
            entry: cython.int = self.entries[at]
            before: cython.int = self.best
            if self._promise(entry) <= before:
                break
            limit: cython.int = self.offers[entry] - 1 + self._longest_possible(entry)
            if limit > before:
                self._walk(entry, self.offers[entry], limit)
            if self.best > before:
                self.first_step = entry
        self.exact = self.budget >= 0
        return self.best

    def _flood(self, entry: cython.int) -> cython.int:
        """Fills `ways` and `room` for the piece that an entry lies in."""
        self.queue[0], self.room[entry] = entry, 1
        count: cython.int = 1
        done: cython.int = 0
        at: cython.int
        while done < count:
            cell: cython.int = self.queue[done]
            ways: cython.int = 0
            done += 1
            for at in range(self.starts[cell], self.starts[cell + 1]):
                other: cython.int = self.around[at]
                if self.offers[other] >= 0:
                    ways += 1
                    if not self.room[other]:
                        self.queue[count], self.room[other] = other, 1
                        count += 1
            self.ways[cell] = ways
        for at in range(count):
            self.room[self.queue[at]] = count
        return count

    def _promise(self, entry: cython.int) -> cython.int:
        """Gives the number that a path through the entry's whole piece would end in."""
        return self.offers[entry] - 1 + self.room[entry]

    def _longest_possible(self, cell: cython.int) -> cython.int:
        """Bounds the number of cells on a path from this one."""
        return 1 + self._beyond(cell, self.visits)

    def _beyond(self, cell: cython.int, before: cython.int) -> cython.int:
        """Counts the most cells in a chain of blocks that hangs from this cell or its own block.

        A path never returns through a cell that alone joins two blocks. This is Tarjan's search for
        such cells, in which visits up to `before` are those of earlier searches.
        """
        self.visits += 1
        self.visited[cell] = self.low[cell] = self.visits
        self.block[cell] = 1
        most: cython.int = 0
        at: cython.int
        for at in range(self.starts[cell], self.starts[cell + 1]):
            other: cython.int = self.around[at]
            if self.ways[other] < 0:
                continue
            if self.visited[other] > before:
                self.low[cell] = min(self.low[cell], self.visited[other])
                continue
            beyond: cython.int = self._beyond(other, before)
            if self.low[other] >= self.visited[cell]:
                beyond += self.block[other]
            else:
                self.block[cell] += self.block[other]
                self.low[cell] = min(self.low[cell], self.low[other])
            most = max(most, beyond)
        return most

    def _walk(self, cell: cython.int, number: cython.int, limit: cython.int) -> cython.int:
        """Raises `best` by the paths from a cell with this number, which cannot pass `limit`."""
        self.best = max(self.best, number)
        self.ways[cell] -= _SHUT
        self._change_ways(cell, -1)
        step: cython.int = self._next_step(cell, -1)
        first: cython.bint = True
        while step >= 0:
            self._walk(step % self.size, number + 1, limit)
            if self.best >= limit or self.budget < 0:
                break
            step = self._next_step(cell, step)
            if step >= 0 and first:
                self.ways[cell] += _SHUT
                limit = min(limit, number - 1 + self._longest_possible(cell))
                self.ways[cell] -= _SHUT
                first = False
            if self.best >= limit:
                break
            self.budget -= step >= 0
        self._change_ways(cell, 1)
        self.ways[cell] += _SHUT
        return 0

    def _next_step(self, cell: cython.int, after: cython.int) -> cython.int:
        """Gives the steps from a cell one by one, as `rank * size + neighbour`, and then -1.

        By Warnsdorff's rule those with the fewest ways on come first, but a dead end comes last.
        """
        best: cython.int = -1
        at: cython.int
        for at in range(self.starts[cell], self.starts[cell + 1]):
            other: cython.int = self.around[at]
            ways: cython.int = self.ways[other]
            step: cython.int = (ways if ways else _SHUT) * self.size + other
            if ways >= 0 and step > after and (best < 0 or step < best):
                best = step
        return best

    def _change_ways(self, cell: cython.int, change: cython.int) -> cython.int:
        at: cython.int
        for at in range(self.starts[cell], self.starts[cell + 1]):
            self.ways[self.around[at]] += change
        return 0
