"""Finds the rim of a board, which is the cells that lie on its outside."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median

from inkplay_engine.board import Board, Cell
from inkplay_engine.drawing import Point

_PIXELS_PER_RADIUS = 10
_MOST_PIXELS = 800  # across a board
_MOST_SPOTS = 4000  # along one line
_PROBE = 3  # the radius, in pixels, of a ball that can go wherever the outside does
_STEP = 1.5  # in pixels, between the points of an outline
_MARGIN = 2 * _PROBE + 3  # pixels round the board, so that the ball can pass on every side
_SHORTEST = 0.5  # in cell radii: any less of an outline on the outside is only a corner


def rim_of(board: Board) -> tuple[int, ...]:
    """Gives the rim that a board comes with, or else the one that its outlines show, if any."""
    if board.rim is not None:
        return board.rim
    return outside_of(board).rim if board.cells else ()


def spaced(line: Sequence[Point], step: float) -> list[complex]:
    """Gives points along a line, a step apart, or further if the line is very long."""
    corners = [complex(*point) for point in line]
    length = sum(abs(end - start) for start, end in pairwise(corners))
    step = max(step, length / _MOST_SPOTS)
    spots, ahead = corners[:1], step
    for start, end in pairwise(corners):
        side = abs(end - start)
        while ahead < side:
            spots.append(start + (end - start) * ahead / side)
            ahead += step
        ahead -= side
    return spots


class Outside:
    """The outside of a drawn board is all that a small ball can touch, coming from far away.

    The ball cannot cross an outline, nor pass between two cells that border. The paper is cut into
    pixels, and a set of pixels is the bits of one integer, row by row.
    """

    def __init__(self, board: Board) -> None:
        xs, ys = zip(*(point for cell in board.cells for point in cell.outline), strict=True)
        usual = median(cell.radius for cell in board.cells)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        self._pixel = max(usual / _PIXELS_PER_RADIUS, max(across, down) / _MOST_PIXELS, 1e-9)
        self._origin = complex(min(xs), min(ys)) - _MARGIN * self._pixel * (1 + 1j)
        self._width: int = math.ceil(across / self._pixel) + 2 * _MARGIN + 1
        self._count: int = self._width * (math.ceil(down / self._pixel) + 2 * _MARGIN + 1)
        step = _STEP * self._pixel
        rings = [spaced((*cell.outline, cell.outline[0]), step) for cell in board.cells]
        bridges = [
            self._bridge(rings[a], rings[b])
            for a, b in board.borders()
            if _widest_gap(board.cells[a], board.cells[b]) > _PROBE * self._pixel
        ]
        self._touched = self._reach([*rings, *bridges]).to_bytes(self._count // 8 + 1, "little")
        self.rim = tuple(
            number
            for number, (cell, ring) in enumerate(zip(board.cells, rings, strict=True))
            if sum(map(self.holds, ring)) * step > _SHORTEST * min(cell.radius, usual)
        )

    def holds(self, spot: complex) -> bool:
        """Tells whether a point of an outline is on the outside."""
        byte, bit = divmod(self._number(spot), 8)
        return bool(self._touched[byte] >> bit & 1)

    def _number(self, spot: complex) -> int:
        place = (spot - self._origin) / self._pixel
        return round(place.imag) * self._width + round(place.real)

    def _bridge(self, ours: list[complex], theirs: list[complex]) -> list[complex]:
        """Gives points across the gap between two outlines, where it is about narrowest."""
        ours, theirs = (ring[:: len(ring) // 24 + 1] for ring in (ours, theirs))
        start = ours[0]
        for _ in range(3):
            end = start + min([spot - start for spot in theirs], key=abs)
            start = end + min([spot - end for spot in ours], key=abs)
        return spaced([(start.real, start.imag), (end.real, end.imag)], self._pixel)

    def _reach(self, lines: list[list[complex]]) -> int:
        """Gives the pixels that the ball can touch, and those next to them."""
        ink = bytearray(self._count // 8 + 1)
        for line in lines:
            for number in map(self._number, line):
                ink[number >> 3] |= 1 << (number & 7)
        free = (1 << self._count) - 1 & ~self._grown(int.from_bytes(ink, "little"), _PROBE)
        before, centres = 0, (1 << self._width) - 1
        while centres != before:
            before, centres = centres, self._grown(centres, 1) & free
        return self._grown(centres, _PROBE + 1) & (1 << self._count) - 1

    def _grown(self, pixels: int, steps: int) -> int:
        """Widens a set of pixels, with the diagonals in every other step, to keep it round."""
        for step in range(steps):
            wider = pixels | pixels << 1 | pixels >> 1
            source = wider if step % 2 else pixels
            pixels = wider | source << self._width | source >> self._width
        return pixels


def _widest_gap(a: Cell, b: Cell) -> float:
    """Gives a distance that two cells are no further apart than."""
    return math.dist(a.centre, b.centre) - a.radius - b.radius


@lru_cache(maxsize=4)
def outside_of(board: Board) -> Outside:
    """Gives the outside of a board that has outlines."""
    return Outside(board)
