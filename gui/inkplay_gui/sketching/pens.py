"""The tools that make and unmake ink."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QCursor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.drawing import Point, Stroke
from inkplay_gui.canvas.ink import Ink, stroke_item
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import between, pen
from inkplay_gui.canvas.tool import Pointer, Tool
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours

_STEP = 2.5  # pixels between points
_PIECE = 24  # points: only the newest piece of a long stroke is drawn again as it grows
_RUBBER = 13  # pixels


class Pen(Tool):
    def __init__(self, sketch: Sketch, scene: QGraphicsScene, colour: str | None = None) -> None:
        self.colour = colour
        self._sketch = sketch
        self._wet = Layer(scene, Depth.INK)
        self._points: list[Point] = []
        self._pressures: list[float] = []

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def press(self, pointer: Pointer) -> None:
        self._points, self._pressures = [], []
        self._extend(pointer)

    def drag(self, pointer: Pointer) -> None:
        if math.dist(pointer.point, self._points[-1]) >= _STEP * pointer.pixel:
            self._extend(pointer)

    def release(self, pointer: Pointer) -> None:
        if pointer.point != self._points[-1]:
            # A pen has no pressure left as it lifts.
            self._extend(pointer._replace(pressure=next(reversed(self._pressures), None)))
        self.cancel()
        drawing = self._sketch.drawing
        self._sketch.edit(replace(drawing, strokes=(*drawing.strokes, self._part(0, None))))

    def cancel(self) -> None:
        self._wet.clear()

    def _extend(self, pointer: Pointer) -> None:
        if pointer.pressure is not None and len(self._pressures) == len(self._points):
            self._pressures.append(min(1.0, max(0.0, pointer.pressure)))
        self._points.append(pointer.point)
        count = len(self._points)
        pieces = [(start, min(count, start + _PIECE + 1)) for start in range(0, count, _PIECE)]
        self._wet.sync(pieces, lambda piece: stroke_item(self._part(*piece)))

    def _part(self, start: int, end: int | None) -> Stroke:
        return Stroke(
            tuple(self._points[start:end]), tuple(self._pressures[start:end]), self.colour
        )


class Eraser(Tool):
    """Rubs out just what it passes over, as one step to undo."""

    def __init__(self, sketch: Sketch, ink: Ink) -> None:
        self._sketch, self._ink = sketch, ink
        self._strokes: list[Stroke] = []
        self._last: Point = (0, 0)

    def cursor(self) -> QCursor:
        ring = QPixmap(4 * _RUBBER + 8, 4 * _RUBBER + 8)
        ring.setDevicePixelRatio(2)
        ring.fill(Qt.GlobalColor.transparent)
        with QPainter(ring) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours().ink, 1.5))
            painter.drawEllipse(2, 2, 2 * _RUBBER, 2 * _RUBBER)
        return QCursor(ring)

    def press(self, pointer: Pointer) -> None:
        self._strokes, self._last = list(self._sketch.drawing.strokes), pointer.point
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        radius = _RUBBER * pointer.pixel
        steps = 1 + int(2 * math.dist(self._last, pointer.point) / radius)
        spots = [between(self._last, pointer.point, (n + 1) / steps) for n in range(steps)]
        (x, y), (u, v) = self._last, pointer.point
        swept = QRectF(x, y, u - x, v - y).normalized().adjusted(-radius, -radius, radius, radius)
        left = []
        for stroke in self._strokes:
            pieces = [stroke]
            if self._ink.box(stroke).intersects(swept):
                for spot in spots:
                    pieces = [part for piece in pieces for part in rubbed(piece, spot, radius)]
            left += pieces
        self._strokes, self._last = left, pointer.point
        self._ink.draw(left)

    def release(self, pointer: Pointer) -> None:
        self._sketch.edit(replace(self._sketch.drawing, strokes=tuple(self._strokes)))

    def cancel(self) -> None:
        self._ink.draw(self._sketch.drawing.strokes)


def rubbed(stroke: Stroke, centre: Point, radius: float) -> list[Stroke]:
    """What is left of a stroke outside a circle. If it is untouched, the very same stroke."""
    points = stroke.points
    if len(points) == 1:
        return [stroke] if math.dist(points[0], centre) > radius else []
    pieces: list[list[tuple[Point, int]]] = [[(points[0], 0)]]
    for n, (a, b) in enumerate(pairwise(points)):
        for enters, leaves in _inside(a, b, centre, radius):
            if enters > 0:
                pieces[-1].append((between(a, b, enters), n))
            pieces.append([(between(a, b, leaves), n)] if leaves < 1 else [])
        pieces[-1].append((b, n + 1))
    if len(pieces) == 1:
        return [stroke]
    return [
        Stroke(
            tuple((round(x, 2), round(y, 2)) for (x, y), _ in piece),
            tuple(stroke.pressures[n] for _, n in piece if stroke.pressures),
            stroke.colour,
        )
        for piece in pieces
        # A crumb would be too small to see and rub out.
        if sum(math.dist(a, b) for (a, _), (b, _) in pairwise(piece)) > radius / 4
    ]


def _inside(a: Point, b: Point, centre: Point, radius: float) -> Iterator[tuple[float, float]]:
    """The part of the way from a to b that lies in the circle, if any does."""
    way, offset = complex(*b) - complex(*a), complex(*centre) - complex(*a)
    if not way:
        if abs(offset) < radius:
            yield 0, 1
        return
    nearest = offset / way
    spread = (radius / abs(way)) ** 2 - nearest.imag**2
    if spread > 0:
        enters, leaves = nearest.real - math.sqrt(spread), nearest.real + math.sqrt(spread)
        if enters < 1 and leaves > 0:
            yield enters, leaves
