"""A stroke as Qt draws it."""

import math
from functools import cached_property
from weakref import WeakValueDictionary

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from inkplay_engine.drawing import Stroke
from inkplay_gui.canvas.nib import WIDTH, curve, ribbon
from inkplay_gui.canvas.shapes import oval, pen, shape
from inkplay_gui.theme.style import colours

_DOT_RADIUS = 1.3 * WIDTH  # a tap that was only as wide as a line would be hard to see


class StrokeShape:
    """A stroke with its bounding box, and its smoothed path, which is made when first needed."""

    def __init__(self, stroke: Stroke, *, whole: bool = True) -> None:
        """A very short stroke is drawn as a dot, if it is `whole` and not the end of a line."""
        self.stroke = stroke
        xs, ys = zip(*stroke.points, strict=True)
        left, top = min(xs), min(ys)
        box = QRectF(left, top, max(xs) - left, max(ys) - top)
        self._is_dot = whole and max(box.width(), box.height()) < WIDTH
        self._is_filled = self._is_dot or bool(stroke.pressures)
        room = _DOT_RADIUS if self._is_dot else WIDTH
        self.box = box.adjusted(-room, -room, room, room)

    @cached_property
    def longest_segment(self) -> float:
        return max(map(math.dist, self.stroke.points, self.stroke.points[1:]), default=0)

    @cached_property
    def _path(self) -> QPainterPath:
        if self._is_dot:
            return oval((self.box.center().x(), self.box.center().y()), _DOT_RADIUS)
        points, pressures = self.stroke.points, self.stroke.pressures
        return ribbon(points, pressures) if pressures else curve(points)

    @property
    def _colour(self) -> str:
        return colours().pens.get(self.stroke.colour or "", colours().ink)

    def item(self, decoration: float = 1) -> QGraphicsPathItem:
        """Makes an item for a scene. `decoration` is the opacity of coloured ink."""
        if self._is_filled:
            item = shape(self._path, self._colour)
        else:
            item = shape(self._path, line=self._colour, width=WIDTH)
        item.setOpacity(decoration if self.stroke.colour else 1)
        return item

    def paint(self, painter: QPainter, decoration: float) -> None:
        """Paints just what the item would."""
        painter.setOpacity(decoration if self.stroke.colour else 1)
        if self._is_filled:
            painter.fillPath(self._path, QColor(self._colour))
        else:
            painter.strokePath(self._path, pen(self._colour, WIDTH))


# A shape keeps its stroke alive, so no other stroke can have that id while the shape is here.
_in_use: WeakValueDictionary[int, StrokeShape] = WeakValueDictionary()


def shape_of(stroke: Stroke) -> StrokeShape:
    """Gives a stroke's shape, which a new screen takes over from the one that it replaces."""
    if not (found := _in_use.get(id(stroke))):
        found = _in_use[id(stroke)] = StrokeShape(stroke)
    return found
