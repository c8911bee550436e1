"""Finds the stretches of the cells' own outlines that make up each wall of a drawn board."""

import cmath
import math
from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from itertools import groupby, pairwise

from inkplay_engine.drawing import Point
from inkplay_engine.rim import outside_of, spaced
from inkplay_gui.canvas.cells import STEPS, CellMap
from inkplay_gui.canvas.shapes import as_points

Line = list[complex]

# All in cell radii.
_STEP = 0.14  # between the points of an outline
_PARTING = 0.2  # a wall ends where two outlines have drawn so much further apart
_SAME = 0.16  # two lines that stay so close are one
_GAP = 0.35  # two lines that come no closer have their wall between them

_HOOK_STEPS = 3  # the furthest that a stretch of outline can run on round a corner
_HOOK_ANGLE = 0.7


class WallLines:
    """Gives each wall as lines, the longest first.

    Two circles each give an arc to the wall between them, and the outer wall of a cell in a row is
    on both sides of it. Each wall is worked out when it is first asked for.
    """

    def __init__(self, cells: CellMap) -> None:
        self._cells, self._board = cells, cells.board
        self.found: dict[Hashable, list[Line]] = {}  # in which callers may keep the walls
        self._rings: dict[int, Line] = {}
        self._edges: dict[int, list[bool]] = {}
        self._facing: dict[int, list[int | None]] = {}
        self._corners: dict[int, list[int]] = {}

    def between(self, cell: int, other: int) -> list[Line]:
        """Gives the wall between two neighbours."""
        if (way := self._cells.direction_to(cell, other)) is not None:
            ours, theirs = self.side(cell, way), self.side(other, (way + 2) % len(STEPS))
        else:
            ours, theirs = (
                self._stretches(a, [each == b for each in self._faced(a)])
                for a, b in ((cell, other), (other, cell))
            )
            if self._are_apart(cell, other) or not (ours or theirs):
                return [self._in_gap(cell, other)]
        ours, theirs = sorted((ours, theirs), key=lambda lines: -sum(map(length, lines)))
        near = _SAME * self._size(cell)
        apart = (
            line
            for line in theirs
            if any(distance(ours, spot) > near for spot in (line[0], middle(line), line[-1]))
        )
        return [*ours, *apart]

    def side(self, cell: int, direction: int) -> list[Line]:
        """Gives the side of a grid's square that faces a direction, from corner to corner."""
        outline, corners = self._cells.cells[cell].outline, self._corner_numbers(cell)
        first, last = sorted((corners[direction], corners[(direction + 1) % len(STEPS)]))
        ways = outline[first : last + 1], (*outline[last:], *outline[: first + 1])
        return [min(([complex(*point) for point in way] for way in ways), key=length)]

    def corner(self, cell: int, direction: int) -> Point:
        """Gives the corner of a square at which a side begins, going round clockwise."""
        return self._cells.cells[cell].outline[self._corner_numbers(cell)[direction]]

    def outer(self, cell: int) -> list[Line]:
        """Gives a cell's wall on the outside of a board that is no grid."""
        ring, outside = self._ring(cell), outside_of(self._board)
        free = [other is None for other in self._faced(cell)]
        exposed = [each and outside.holds(spot) for each, spot in zip(free, ring, strict=True)]
        # A rim that came with the board need not be the one that its outlines show.
        return self._stretches(cell, exposed) or self._stretches(cell, free) or [ring[:3]]

    def _are_apart(self, cell: int, other: int) -> bool:
        size = max(self._size(cell), self._size(other))
        return min(self._gaps(cell, other).values()) > _GAP * size

    def _in_gap(self, cell: int, other: int) -> Line:
        """Gives a short, straight wall across the stitch that joins two cells."""
        start, end = (complex(*point) for point in self._cells.wall((cell, other)))
        return [start + (end - start) * part for part in (0.2, 0.8)]

    def _size(self, cell: int) -> float:
        usual = self._cells.radius
        return max(min(self._cells.cells[cell].radius, usual), usual / 10) or 1

    def _ring(self, cell: int) -> Line:
        if cell not in self._rings:
            outline = self._cells.cells[cell].outline
            self._rings[cell] = spaced((*outline, outline[0]), _STEP * self._size(cell))
        return self._rings[cell]

    def _corner_numbers(self, cell: int) -> list[int]:
        if cell not in self._corners:
            outline = [complex(*point) for point in self._cells.cells[cell].outline]
            steps = [self._cells.step(cell, direction) for direction in range(len(STEPS))]
            ways = [step / abs(step) for step in steps]
            self._corners[cell] = [
                _furthest(outline, ways[n - 1] + ways[n]) for n in range(len(STEPS))
            ]
        return self._corners[cell]

    def _faced(self, cell: int) -> list[int | None]:
        """Gives for each point of a cell's ring the neighbour that it lies against, if any."""
        if cell not in self._facing:
            ring = self._ring(cell)
            excess = [_PARTING * self._size(cell)] * len(ring)
            faced: list[int | None] = [None] * len(ring)
            for other in self._board.neighbours[cell]:
                gaps = self._gaps(cell, other)
                least = min(gaps.values())
                for number, gap in gaps.items():
                    if gap - least < excess[number]:
                        excess[number], faced[number] = gap - least, other
            self._facing[cell] = faced
        return self._facing[cell]

    def _gaps(self, cell: int, other: int) -> dict[int, float]:
        """Measures how far the nearer points of a cell's ring are from another cell."""
        ours, theirs = self._ring(cell), self._ring(other)
        near = [theirs[number] for number in self._nearer(other, cell)]
        return {
            number: min([abs(spot - ours[number]) for spot in near])
            for number in self._nearer(cell, other)
        }

    def _nearer(self, cell: int, other: int) -> list[int]:
        """Picks out the points of a cell's edge that may lie against another, to save work."""
        centre, on_edge = complex(*self._cells.cells[other].centre), self._on_edge(cell)
        distances = [abs(spot - centre) for spot in self._ring(cell)]
        reach = self._cells.extent(other)
        limit = max(min(distances), reach) + reach - 0.6 * self._cells.cells[other].radius
        return [n for n, each in enumerate(distances) if each <= limit and on_edge[n]] or [0]

    def _stretches(self, cell: int, chosen: Sequence[bool]) -> list[Line]:
        """Gives the runs of a ring's chosen points, where they are on the cell's edge."""
        ring, size = self._ring(cell), self._size(cell)
        kept = [all(both) for both in zip(chosen, self._on_edge(cell), strict=True)]
        if all(kept):
            return [[*ring, ring[0]]]
        start = kept.index(False)
        runs = groupby(range(start - len(ring), start), kept.__getitem__)
        lines = [[ring[number] for number in run] for wanted, run in runs if wanted]
        lines = [_unhooked(_unhooked(line)[::-1])[::-1] for line in lines if len(line) > 1]
        lines.sort(key=length, reverse=True)
        return [line for line in lines if length(line) > min(0.6 * size, length(lines[0]) / 2)]

    def _on_edge(self, cell: int) -> list[bool]:
        """Tells for each point of a cell's ring whether the cell lies on just one side of it.

        It lies on both sides of the slit that leads to a hole, and on neither side of the sliver
        between two lines that were drawn over each other.
        """
        if cell not in self._edges:
            ring, holds = self._ring(cell), partial(self._cells.holds, cell)
            steps = ((spot, 0.6j * (spot - last)) for last, spot in pairwise([ring[-1], *ring]))
            sides = (as_points([spot + aside, spot - aside]) for spot, aside in steps)
            self._edges[cell] = [holds(left) != holds(right) for left, right in sides]
        return self._edges[cell]


@lru_cache(maxsize=4)
def walls_of(cells: CellMap) -> WallLines:
    """Gives the walls of a board that is being shown."""
    return WallLines(cells)


def _unhooked(line: Line) -> Line:
    """Drops the first few points of a line if they lie round a corner from the rest."""
    ways = [end - start for start, end in pairwise(line)]
    ways = ways[: min(_HOOK_STEPS, len(ways) // 2) + 1]
    turns = (abs(cmath.phase(way * ways[-1].conjugate())) for way in ways)
    return line[next(number for number, turn in enumerate(turns) if turn < _HOOK_ANGLE) :]


def _furthest(points: Line, way: complex) -> int:
    return max(range(len(points)), key=lambda number: (points[number] * way.conjugate()).real)


def length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def beginning(line: Line, part: float) -> Line:
    """Gives a line as far as this part of its length."""
    left = part * length(line)
    for number, (start, end) in enumerate(pairwise(line), 1):
        if left < abs(end - start):
            return [*line[:number], start + (end - start) * left / abs(end - start)]
        left -= abs(end - start)
    return line


def middle(line: Line) -> complex:
    return beginning(line, 0.5)[-1]


def distance(lines: Sequence[Line], spot: complex) -> float:
    """Measures from a point to the nearest of some lines."""
    least = math.inf
    for line in lines:
        for start, end in pairwise(line):
            along = ((spot - start) / (end - start or 1)).real
            least = min(least, abs(spot - start - (end - start) * min(1, max(0, along))))
    return least
