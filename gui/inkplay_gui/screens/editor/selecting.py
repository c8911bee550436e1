"""Picking strokes, to move or delete them."""

from msgspec.structs import replace
from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.drawing import PAPER_EDGE, Correction, Drawing, Point, Stroke
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.rubbing import rubbed
from inkplay_gui.canvas.shapes import oval, polygon, polyline, rounded, shape
from inkplay_gui.canvas.stroke_shape import shape_of
from inkplay_gui.canvas.tool import ARROWS, Pointer, Tool
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours, faint

_REACH = 7  # pixels
_NUDGE = 6


class Selector(QObject, Tool):
    """A click picks a stroke, a box picks those inside it, and Shift adds to the selection."""

    changed = Signal()

    def __init__(self, sketch: Sketch, scene: QGraphicsScene, ink: Ink) -> None:
        super().__init__(scene)
        self.chosen: list[Stroke] = []
        self._sketch, self._ink = sketch, ink
        self._halo = Layer(scene, Depth.GLOW)
        self._box = Layer(scene, Depth.ADVICE)
        self._start = QPointF()
        self._moving = False

    def select(self, strokes: list[Stroke]) -> None:
        present = {id(stroke) for stroke in self._sketch.drawing.strokes}
        self.chosen = list({id(s): s for s in strokes if id(s) in present}.values())
        blue = faint(colours().pens["blue"], 0.35)
        self._halo.show(*(shape(polyline(s.points), line=blue, width=11) for s in self.chosen))
        self.changed.emit()

    def _bounds(self) -> QRectF:
        return self._ink.bounds(self.chosen)

    def _stroke_at(self, pointer: Pointer) -> Stroke | None:
        spot = oval(pointer.point, _REACH * pointer.pixel).boundingRect()
        for stroke in reversed(self._sketch.drawing.strokes):
            if self._ink.box(stroke).intersects(spot) and _near(stroke, pointer):
                return stroke
        return self._loop_around(pointer.point)

    def _loop_around(self, point: Point) -> Stroke | None:
        """Finds the stroke that is a cell's whole outline, so that it can be held by its middle."""
        cells = self._sketch.cells
        if (cell := cells.at(point)) is None:
            return None
        box = cells.outline(cell).boundingRect()
        room = box.marginsAdded(QMarginsF(*[0.4 * cells.cells[cell].radius + 8] * 4))
        for stroke in reversed(self._sketch.drawing.strokes):
            if room.contains(self._ink.box(stroke)) and polygon(stroke.points).contains(
                QPointF(*point)
            ):
                return stroke
        return None

    def press(self, pointer: Pointer) -> None:
        self._start = QPointF(*pointer.point)
        stroke = self._stroke_at(pointer)
        kept = self.chosen if pointer.shift else []
        if stroke and not any(stroke is each for each in self.chosen):
            self.select([*kept, stroke])
        self._moving = bool(stroke) or (not pointer.shift and self._bounds().contains(self._start))
        if not self._moving:
            self.select(kept)

    def drag(self, pointer: Pointer) -> None:
        if self._moving:
            self._shift(QPointF(*pointer.point) - self._start)
        else:
            box, blue = self._boxed(pointer), colours().pens["blue"]
            self._box.show(shape(rounded(box, 2), faint(blue, 0.08), blue, pointer.pixel * 1.5))

    def release(self, pointer: Pointer) -> None:
        self.cancel()
        way = QPointF(*pointer.point) - self._start
        if not self._moving:
            box, strokes = self._boxed(pointer), self._sketch.drawing.strokes
            inside = [s for s in strokes if box.contains(self._ink.box(s))]
            self.select([*self.chosen, *inside])
        elif way.manhattanLength() > 2 * pointer.pixel:
            self._move(way)

    def cancel(self) -> None:
        self._box.clear()
        self._shift(QPointF())

    def key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if self.chosen and key in ARROWS:
            self._move(QPointF(*ARROWS[key]) * _NUDGE)
        elif self.chosen and key == Qt.Key.Key_Escape:
            self.select([])
        else:
            return False
        return True

    def _boxed(self, pointer: Pointer) -> QRectF:
        return QRectF(self._start, QPointF(*pointer.point)).normalized()

    def _shift(self, way: QPointF) -> None:
        self._ink.shift(self.chosen, (way.x(), way.y()))
        for item in self._halo.items.values():
            item.setPos(way)

    def _carried(self) -> list[Correction]:
        """Lists the corrections that lie within the selected ink, and so go with it."""
        bounds = self._bounds() if any(not s.colour for s in self.chosen) else QRectF()
        return [
            correction
            for correction in self._sketch.drawing.corrections
            if all(bounds.contains(*point) for point in correction.points)
        ]

    def _move(self, way: QPointF) -> None:
        paper = QRectF(-PAPER_EDGE, -PAPER_EDGE, 2 * PAPER_EDGE, 2 * PAPER_EDGE)
        if not paper.contains(self._bounds().translated(way)):
            return

        def shifted(points: tuple[Point, ...]) -> tuple[Point, ...]:
            return tuple((round(x + way.x(), 2), round(y + way.y(), 2)) for x, y in points)

        drawing, carried = self._sketch.drawing, self._carried()
        moved = {id(s): replace(s, points=shifted(s.points)) for s in self.chosen}
        self._sketch.edit(
            Drawing(
                tuple(moved.get(id(stroke), stroke) for stroke in drawing.strokes),
                tuple(
                    replace(c, points=shifted(c.points)) if c in carried else c
                    for c in drawing.corrections
                ),
            )
        )
        self.select(list(moved.values()))

    def delete(self) -> None:
        drawing, carried, gone = self._sketch.drawing, self._carried(), set(map(id, self.chosen))
        self._sketch.edit(
            Drawing(
                tuple(stroke for stroke in drawing.strokes if id(stroke) not in gone),
                tuple(c for c in drawing.corrections if c not in carried),
            )
        )


def _near(stroke: Stroke, pointer: Pointer) -> bool:
    """Tells whether the pointer is on a stroke's line, rather than inside its loop."""
    return rubbed(shape_of(stroke), [pointer.point], _REACH * pointer.pixel) != [stroke]
