"""Draws the borders that the ink alone does not show, in the manner of the ink itself.

None of these marks fades or hides any of the person's lines.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.board import Board, Border
from inkplay_engine.drawing import Correction, Drawing, Point
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.nib import WIDTH
from inkplay_gui.canvas.shapes import between, polyline, shape
from inkplay_gui.theme.style import colours

Line = tuple[Point, Point]

_SAMPLES_ALONG_A_CUT = 48


class BorderMarks:
    """Shows a bridge across a gap, a thick wall on a removed border, and the cut of a split."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.bridges, self.walls, self.cuts = (Layer(scene, Depth.MARKS) for _ in range(3))

    def show(self, drawing: Drawing, cells: CellMap) -> None:
        self.bridges.sync(_across_gaps(cells.board), _bridge, lambda _: 1 / 200)
        close = (pair for pair in removed_borders(drawing, cells) if _are_close(pair, cells))
        self.walls.sync(map(cells.wall, close), _wall, lambda _: 1 / 200)
        splits = ((each, cells) for each in drawing.corrections if each.kind == "split")
        self.cuts.sync(splits, lambda key: _cut(*key), lambda _: 1 / 10)


def cells_named(correction: Correction, cells: CellMap) -> Border | None:
    """Finds the two cells that a correction of two points is about, if there still are two."""
    a, b = cells.at(correction.points[0]), cells.at(correction.points[-1])
    return None if a is None or b is None or a == b else (min(a, b), max(a, b))


def removed_borders(drawing: Drawing, cells: CellMap) -> list[Border]:
    """Lists the pairs of cells that do not border because the person said so."""
    rulings = dict.fromkeys(each for each in drawing.corrections if each.kind == "no-border")
    pairs = dict.fromkeys(cells_named(each, cells) for each in rulings)
    return [pair for pair in pairs if pair and pair[1] not in cells.board.neighbours[pair[0]]]


def merges(drawing: Drawing, cells: CellMap) -> dict[Correction, int]:
    """Finds the merges that still hold, each with the cell that it helped to make."""
    found = {
        each: set(map(cells.at, each.points))
        for each in drawing.corrections
        if each.kind == "merge"
    }
    return {each: cell for each, (cell, *other) in found.items() if cell is not None and not other}


def merge_band(merge: Correction, cells: CellMap, colour: QColor) -> QGraphicsItem:
    """Draws a broad band that ties the parts of a merged cell together, to lie under the ink."""
    return shape(polyline(merge.points), line=colour, width=0.7 * cells.radius)


def _are_close(pair: Border, cells: CellMap) -> bool:
    """Tells whether two cells might be thought to touch. Others need no wall between them."""
    return math.dist(*cells.stitch(pair)) < 1.6 * cells.radius


@lru_cache(maxsize=4)
def _across_gaps(board: Board) -> list[Line]:
    """Gives a line from outline to outline for each border whose cells plainly do not touch."""
    cells = CellMap(board)
    least = max(2.5 * WIDTH, 0.22 * cells.radius)

    def exit_of(cell: int, start: Point, end: Point) -> Point:
        inside, outside = 0.0, 1.0
        for _ in range(6):
            middle = (inside + outside) / 2
            within = cells.holds(cell, between(start, end, middle))
            inside, outside = (middle, outside) if within else (inside, middle)
        return between(start, end, inside)

    lines = []
    for first, second in board.borders():
        a, b = board.cells[first], board.cells[second]
        if math.dist(a.centre, b.centre) - a.radius - b.radius > least:  # else they surely touch
            start, end = cells.stitch((first, second))
            line = exit_of(first, start, end), exit_of(second, end, start)
            if math.dist(*line) > least:
                lines.append(line)
    return lines


def _bridge(ends: Line) -> QGraphicsItem:
    """Draws a slightly bowed line, like a little stem."""
    start, end = (complex(*each) for each in ends)
    bow = (start + end) / 2 + 0.14j * (end - start)
    path = QPainterPath(QPointF(*ends[0]))
    path.quadTo(bow.real, bow.imag, end.real, end.imag)
    return shape(path, line=colours().ink, width=WIDTH)


def _wall(ends: Line) -> QGraphicsItem:
    shorter = between(*ends, 0.2), between(*ends, 0.8)
    return shape(polyline(shorter), line=colours().ink, width=2.5 * WIDTH)


def _cut(split: Correction, cells: CellMap) -> QGraphicsItem:
    """Draws the stretches of a split's line that have one of its halves on either side."""
    line = [complex(*point) for point in split.points]
    # The recogniser runs a line on that stops short, in its overall direction.
    onward = (line[-1] - line[0]) / (abs(line[-1] - line[0]) or 1) * 2 * cells.radius
    drawn = list(_sides_along(line, cells, _SAMPLES_ALONG_A_CUT))
    halves = {sides for _, sides in drawn if None not in sides and sides[0] != sides[1]}
    before, after = [line[0] - onward, line[0]], [line[-1], line[-1] + onward]
    whole = [
        *_sides_along(before, cells, _SAMPLES_ALONG_A_CUT // 2),
        *drawn,
        *_sides_along(after, cells, _SAMPLES_ALONG_A_CUT // 2),
    ]
    stretches = (
        [point for point, _ in run]
        for sides, run in groupby(whole, lambda sample: sample[1])
        if sides in halves
    )
    return shape(polyline(*stretches), line=colours().ink, width=0.7 * WIDTH)


def _sides_along(
    line: list[complex], cells: CellMap, samples: int
) -> Iterator[tuple[Point, tuple[int | None, int | None]]]:
    """Yields points spread along a line, each with the cells to its left and its right."""
    step = sum(abs(end - start) for start, end in pairwise(line)) / samples
    ahead = 0.0  # how far into this stretch of the line the next point lies
    for start, end in pairwise(line):
        length = abs(end - start)
        while ahead < length:
            way = (end - start) / length
            spot, aside = start + way * ahead, 1j * way * 0.06 * cells.radius
            left, right = (cells.at((z.real, z.imag)) for z in (spot - aside, spot + aside))
            yield (spot.real, spot.imag), (left, right)
            ahead += step
        ahead -= length
