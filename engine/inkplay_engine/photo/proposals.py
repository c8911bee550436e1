"""A photo holds more than a board, so this reads several selections of its ink and ranks them."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from inkplay_engine.board import Board, Cell
from inkplay_engine.drawing import Drawing, Stroke
from inkplay_engine.ink.bunches import SMALLEST_BOARD
from inkplay_engine.ink.paths import (
    Mask,
    Reals,
    Shapes,
    extents,
    hull_of,
    lengths,
    points_at,
    probed,
    roundness,
    typical,
    unit,
)
from inkplay_engine.ink.reading import Reading
from inkplay_engine.ink.recognize import read
from inkplay_engine.photo.lines import PenLines
from inkplay_engine.photo.network import ends_of
from inkplay_engine.photo.strokes import strokes_of
from inkplay_engine.text import InkplayError

CLEARLY_BETTER = 1.08  # by which a board must beat one that took fewer liberties with the ink

_MOST_MARKS = 5
_MOST_STROKES_TOGETHER = 1_500  # more are print or texture, which would only take long to read


class Proposal(NamedTuple):
    """A proposal is the board that a selection of the lines makes."""

    selection: Mask
    reading: Reading
    merit: float
    area: BaseGeometry  # the convex hull of the cells


class Proposals:
    """This holds the strokes of a sheet, and the boards that they could make, best first."""

    def __init__(self, lines: PenLines, scale: float) -> None:
        self.lines, self.scale = lines, scale
        self.strokes: list[Stroke] = strokes_of(lines, scale)
        self._tried: dict[bytes, Proposal] = {}
        for selection in self._selections():
            for cells in self._try(selection).reading.others[:_MOST_MARKS]:
                self._try(self.near(hull_of(shapes_of(cells)), 0.3 * cells[0].radius) & selection)
        self.boards = _apart(list(self._tried.values()))

    @property
    def merit(self) -> float:
        """This is the merit of the best board."""
        return self.boards[0].merit if self.boards else 0

    def near(self, shape: BaseGeometry, distance: float) -> Mask:
        """Tell which strokes lie mostly within a distance of the shape."""
        probes = probed(self.lines.paths, np.linspace(0.1, 0.9, 5)) * self.scale
        shapely.prepare(shape)
        return np.asarray(shapely.dwithin(shape, points_at(probes), distance).mean(axis=1) > 0.5)

    def main_pen(self, selection: Mask) -> Mask:
        """Tell which lines were drawn with the pen that drew most of the selection."""
        pen = np.unique(self.lines.pens, return_inverse=True)[1]
        return np.asarray(pen == np.bincount(pen, lengths(self.lines.paths) * selection).argmax())

    def _selections(self) -> Iterator[Mask]:
        """Give all the ink, that of the main pen, and each large mark with and without writing."""
        paths, marks = self.lines.paths, self.lines.marks
        if not paths:
            return
        everything = np.ones(len(paths), bool)
        if len(paths) <= _MOST_STROKES_TOGETHER:
            yield everything
            yield self.main_pen(everything)
        sizes = np.bincount(marks, lengths(paths))
        for mark in np.argsort(-sizes, kind="stable")[:_MOST_MARKS]:
            if sizes[mark] > 0.15 * sizes.max():
                yield marks == mark
                yield self._ruled_part(marks == mark)

    def _ruled_part(self, mark: Mask) -> Mask:
        """Return the mark without the writing that touches it, if its long lines make a grid."""
        paths = list(compress(self.lines.paths, mark))
        sizes, chords = extents(paths), np.diff(ends_of(paths)).ravel()
        long = sizes > 0.45 * sizes.max()
        straight = abs(chords) > 0.9 * lengths(paths)
        rules = unit(chords[long & straight])
        if len(rules) < 3:
            return mark
        parallel = abs((unit(chords)[:, None] * rules.conj()).real).max(axis=1) > 0.98
        part = mark.copy()
        part[mark] = long | (straight & parallel & (sizes > 0.1 * sizes.max()))
        return part

    def _try(self, selection: Mask) -> Proposal:
        if (key := selection.tobytes()) not in self._tried:
            reading = read_or_nothing(Drawing(tuple(compress(self.strokes, selection))))
            cells = shapes_of(reading.board.cells)
            merit = _merit(reading.board, cells)
            self._tried[key] = Proposal(selection, reading, merit, hull_of(cells))
        return self._tried[key]


def read_or_nothing(drawing: Drawing) -> Reading:
    """Read the drawing, which has no board if it is too tangled or has too many cells."""
    try:
        return read(drawing)
    except InkplayError:
        return Reading()


def shapes_of(cells: Sequence[Cell]) -> Shapes:
    return np.array([shapely.Polygon(cell.outline) for cell in cells], object)


def _merit(board: Board, cells: Shapes) -> float:
    """Return the sum of the cells' widths, with more for a grid and less for odd cells."""
    if board.size < SMALLEST_BOARD:
        return 0
    widths: Reals = np.sqrt(shapely.area(cells))
    alike = abs(np.log(widths / typical(widths))) < np.log(2)
    sound = alike & (roundness(cells) > 0.55)
    share = widths[sound].sum() / widths.sum()
    return float(widths.sum() * (0.2 + share**2) * (2 if board.grid and board.size > 4 else 1))


def _apart(proposals: list[Proposal]) -> list[Proposal]:
    """Return the best proposal for each part of the sheet that has a sizeable board."""
    left, boards = [each for each in proposals if each.merit], list[Proposal]()
    while left:
        most = max(each.merit for each in left)
        best = next(each for each in left if CLEARLY_BETTER * each.merit >= most)
        if not boards or (best.reading.board.size > 3 and most > 0.2 * boards[0].merit):
            boards.append(best)
        left = [
            each
            for each in left
            if each.area.intersection(best.area).area < 0.2 * min(each.area.area, best.area.area)
        ]
    return boards
