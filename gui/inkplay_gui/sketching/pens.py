"""The pen and the eraser."""

import math

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QCursor, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.drawing import Point, Stroke
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.rubbing import rubbed
from inkplay_gui.canvas.shapes import between, pen
from inkplay_gui.canvas.stroke_shape import StrokeShape
from inkplay_gui.canvas.tool import Pointer, Tool
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours

_STEP = 2.5  # pixels between points
_PIECE = 24  # points: only the newest piece of a long stroke is drawn again as it grows
_ERASER_RADIUS = 13  # pixels


class Pen(Tool):
    """Shows a stroke as it grows, and adds it to the drawing when the pen lifts."""

    def __init__(self, sketch: Sketch, scene: QGraphicsScene, colour: str | None = None) -> None:
        self.colour = colour
        self._sketch = sketch
        self._unfinished = Layer(scene, Depth.INK)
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
        self._unfinished.clear()

    def _extend(self, pointer: Pointer) -> None:
        if pointer.pressure is not None and len(self._pressures) == len(self._points):
            self._pressures.append(min(1.0, max(0.0, pointer.pressure)))
        self._points.append(pointer.point)
        count = len(self._points)
        pieces = [(start, min(count, start + _PIECE + 1)) for start in range(0, count, _PIECE)]
        self._unfinished.sync(
            pieces, lambda piece: StrokeShape(self._part(*piece), whole=piece[0] == 0).item()
        )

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
        ring = QPixmap(4 * _ERASER_RADIUS + 8, 4 * _ERASER_RADIUS + 8)
        ring.setDevicePixelRatio(2)
        ring.fill(Qt.GlobalColor.transparent)
        with QPainter(ring) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours().ink, 1.5))
            painter.drawEllipse(2, 2, 2 * _ERASER_RADIUS, 2 * _ERASER_RADIUS)
        return QCursor(ring)

    def press(self, pointer: Pointer) -> None:
        self._strokes, self._last = list(self._sketch.drawing.strokes), pointer.point
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        radius = _ERASER_RADIUS * pointer.pixel
        steps = 1 + int(2 * math.dist(self._last, pointer.point) / radius)
        spots = [between(self._last, pointer.point, (n + 1) / steps) for n in range(steps)]
        (x, y), (u, v) = self._last, pointer.point
        swept = QRectF(x, y, u - x, v - y).normalized().adjusted(-radius, -radius, radius, radius)
        left = {id(shape.stroke): rubbed(shape, spots, radius) for shape in self._ink.near(swept)}
        self._strokes = [piece for each in self._strokes for piece in left.get(id(each), (each,))]
        self._last = pointer.point
        self._ink.draw(self._strokes)
        self._ink.wipe(spots, radius)

    def release(self, pointer: Pointer) -> None:
        self._sketch.edit(replace(self._sketch.drawing, strokes=tuple(self._strokes)))

    def cancel(self) -> None:
        self._ink.draw(self._sketch.drawing.strokes)
