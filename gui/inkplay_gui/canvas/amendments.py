"""Marks for where the board differs from what the ink alone shows."""

import math
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPathStroker
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.board import Board, Border
from inkplay_engine.drawing import Drawing, Point
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.nib import WIDTH
from inkplay_gui.canvas.shapes import between, group, polyline, shape
from inkplay_gui.theme.style import colours, faint

_LATEST = 60  # corrections: a file may hold thousands, and each mark takes time to find


def amendments(drawing: Drawing, cells: CellMap) -> QGraphicsItem:
    """An × on a crossed-out cell, a fence on a closed border, and merged and split cells' walls."""
    crossed: list[Point] = []
    split: set[int | None] = set()
    merged: set[int | None] = set()
    fences: list[QGraphicsItem] = []
    for correction in drawing.corrections[-_LATEST:]:
        first, last = correction.points[0], correction.points[-1]
        if correction.kind == "no-cell" and cells.at(first) is None:
            crossed.append(first)
        elif correction.kind == "split":
            split.update(map(cells.at, _beside(correction.points, cells.radius * 0.1)))
        elif correction.kind == "merge" and (cell := cells.at(first)) == cells.at(last):
            merged.add(cell)
        elif correction.kind == "no-border":
            a, b = cells.at(first), cells.at(last)
            if a is not None and b is not None and a != b and b not in cells.board.neighbours[a]:
                fences += _fence(*cells.stitch((a, b)), cells.radius)
    reach, theme = cells.radius * 0.5, colours()
    crosses = (
        [(x - reach, y - reach * way), (x + reach, y + reach * way)]
        for x, y in crossed
        for way in (1, -1)
    )
    walls = (wall for cell in merged if cell is not None for wall in _inside(drawing, cells, cell))
    return group(
        shape(polyline(*walls), line=faint(theme.paper, 0.88), width=1.6 * WIDTH),
        *(
            shape(cells.outlines[n], line=theme.ink, width=WIDTH / 2)
            for n in split
            if n is not None
        ),
        shape(polyline(*crosses), line=theme.muted, width=WIDTH),
        *fences,
    )


def bridges(cells: CellMap) -> QGraphicsItem:
    """A stitch on each border between cells that do not touch, so that nobody has to remember."""
    return shape(polyline(*_across_gaps(cells.board)), line=faint(colours().ink, 0.45), width=WIDTH)


@lru_cache(maxsize=4)
def _across_gaps(board: Board) -> list[tuple[Point, Point]]:
    cells = CellMap(board)
    gap = max(2.5 * WIDTH, 0.22 * cells.radius)  # between cells that plainly do not touch

    def apart(border: Border) -> bool:
        start, end = cells.stitch(border)
        if (length := math.dist(start, end)) < gap:
            return False
        first, second = (cells.outlines[cell] for cell in border)
        # Where the stitch leaves the first cell, and then a little further.
        inside, outside = 0.0, 1.0
        for _ in range(4):
            middle = (inside + outside) / 2
            within = first.contains(QPointF(*between(start, end, middle)))
            inside, outside = (middle, outside) if within else (inside, middle)
        beyond = inside + gap / length
        return beyond < 1 and not second.contains(QPointF(*between(start, end, beyond)))

    return [cells.stitch(border) for border in board.borders() if apart(border)]


def _fence(start: Point, end: Point, radius: float) -> list[QGraphicsItem]:
    """A bar across the place of a stitch, unless the cells are plainly apart anyway."""
    way, middle = complex(*end) - complex(*start), complex(*between(start, end, 0.5))
    if not 0 < abs(way) < 1.6 * radius:
        return []
    ends = (middle + side * way / abs(way) * 0.42 * radius for side in (1j, -1j))
    bar = polyline((spot.real, spot.imag) for spot in ends)
    return [
        shape(bar, line=colours().ink, width=0.2 * radius + WIDTH),
        shape(bar, line=colours().pens["red"], width=0.2 * radius),
    ]


def _beside(line: tuple[Point, ...], distance: float) -> list[Point]:
    """Points a little to each side of a line's middle stretch."""
    a, b = complex(*line[0]), complex(*line[-1])
    side = 1j * (b - a) / (abs(b - a) or 1) * distance
    middles = [complex(*line[len(line) * n // 6]) for n in (2, 3, 4)] if len(line) > 5 else []
    spots = [spot + way for spot in middles or [(a + b) / 2] for way in (side, -side)]
    return [(spot.real, spot.imag) for spot in spots]


def _inside(drawing: Drawing, cells: CellMap, cell: int) -> list[list[Point]]:
    """The stretches of ink that run through a cell, clear of its outline."""
    outline, stroker = cells.outlines[cell], QPainterPathStroker()
    stroker.setWidth(3 * WIDTH)
    rim, box = stroker.createStroke(outline), outline.boundingRect()
    stretches: list[list[Point]] = [[]]
    for stroke in drawing.strokes:
        for a, b in () if stroke.colour else pairwise(stroke.points):
            if min(a[0], b[0]) > box.right() or max(a[0], b[0]) < box.left():
                continue
            steps = min(200, 1 + int(math.dist(a, b) / WIDTH))
            for point in (between(a, b, n / steps) for n in range(steps)):
                if outline.contains(QPointF(*point)) and not rim.contains(QPointF(*point)):
                    stretches[-1].append(point)
                elif stretches[-1]:
                    stretches.append([])
        stretches.append([])
    return [stretch for stretch in stretches if stretch]
