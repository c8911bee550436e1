"""The player's own strokes: smoothed, never replaced."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from inkplay_engine.drawing import Drawing, Point, Stroke
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import group, polyline, shape
from inkplay_gui.look.theme import colours

WIDTH = 3.2
_JITTER = 7  # between points closer than this, a kink is the mouse's and not the hand's
_CORNER = 0.3  # the cosine of the sharpest turn that is rounded


class Ink(Layer):
    def __init__(self, scene: QGraphicsScene, offset: Point = (0, 0)) -> None:
        super().__init__(scene, Depth.INK)
        self._offset = offset
        self._strokes: dict[int, Stroke] = {}

    def draw(self, strokes: Sequence[Stroke]) -> None:
        # Strokes never change, so identity is enough, and much quicker than their points.
        known = {id(stroke): stroke for stroke in strokes}
        self.sync(known, lambda key: self._item(known[key]))
        self._strokes = known

    def _item(self, stroke: Stroke) -> QGraphicsItem:
        item = stroke_item(stroke)
        item.setPos(*self._offset)
        return item

    def item(self, stroke: Stroke) -> QGraphicsItem:
        return self.items[id(stroke)]

    def bounds(self) -> QRectF:
        whole = QRectF()
        for item in self.items.values():
            whole |= item.sceneBoundingRect()
        return whole


def stroke_item(stroke: Stroke) -> QGraphicsPathItem:
    colour = colours().pens.get(stroke.colour or "", colours().ink)
    points = _steadied(stroke.points)
    if not stroke.pressures:
        return shape(_curve(points), line=colour, width=WIDTH)
    # A thin line all along, and wider ones over it where the pen pressed harder.
    item = shape(_curve(points), line=colour, width=_width(min(stroke.pressures)))
    runs: dict[float, list[tuple[Point, Point]]] = {}
    for segment, pressure in zip(pairwise(points), stroke.pressures, strict=False):
        runs.setdefault(_width(pressure), []).append(segment)
    for width, segments in runs.items():
        shape(polyline(*segments), line=colour, width=width).setParentItem(item)
    return item


def crosses(drawing: Drawing, cells: CellMap) -> QGraphicsItem:
    """An × on each cell that was crossed out."""
    reach = cells.radius * 0.5
    lines = [
        [(x - reach, y - reach * way), (x + reach, y + reach * way)]
        for correction in drawing.corrections
        if correction.kind == "no-cell" and cells.at(correction.points[0]) is None
        for x, y in correction.points
        for way in (1, -1)
    ]
    return group(shape(polyline(*lines), line=colours().muted, width=WIDTH))


def _width(pressure: float) -> float:
    return WIDTH * (0.45 + round(pressure * 10) / 9)


def _steadied(points: Sequence[Point]) -> list[Point]:
    steady = list(points)
    for n, (a, b, c) in enumerate(zip(points, points[1:], points[2:], strict=False), 1):
        if math.dist(a, b) < _JITTER > math.dist(b, c):
            steady[n] = ((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3)
    return steady


def _curve(points: Sequence[Point]) -> QPainterPath:
    """Through every point, and round except at corners."""
    spots = [complex(*b) for a, b in pairwise([None, *points]) if b and a != b]
    if len(spots) == 1:
        spots.append(spots[0] + 0.01)  # so that a dot shows
    ways = [(b - a) / abs(b - a) for a, b in pairwise(spots)]
    turns = [(a + b) / abs(a + b) if (a / b).real > _CORNER else 0 for a, b in pairwise(ways)]
    path = QPainterPath(QPointF(spots[0].real, spots[0].imag))
    for (a, b), (leaving, arriving) in zip(pairwise(spots), pairwise([0, *turns, 0]), strict=True):
        reach = min(abs(b - a) / 3, 20)
        first, second = a + leaving * reach, b - arriving * reach
        path.cubicTo(first.real, first.imag, second.real, second.imag, b.real, b.imag)
    return path
