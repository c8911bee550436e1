"""The player's own strokes on the scene."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from inkplay_engine.drawing import Point, Stroke
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.nib import WIDTH, curve, ribbon
from inkplay_gui.canvas.shapes import shape
from inkplay_gui.theme.style import colours

_POINTS_AT_ONCE = 900


class Ink(Layer):
    def __init__(
        self, scene: QGraphicsScene, offset: Point = (0, 0), decoration: float = 1
    ) -> None:
        """`decoration` is the opacity of coloured ink."""
        super().__init__(scene, Depth.INK)
        self._decoration = decoration
        self._offset = offset
        self._strokes: dict[int, Stroke] = {}
        self._boxes: dict[int, QRectF] = {}

    def draw(self, strokes: Sequence[Stroke]) -> None:
        # Strokes never change, so identity is enough, and much quicker than their points.
        known = {id(stroke): stroke for stroke in strokes}
        self._boxes = {key: self._boxes.get(key) or self._box(known[key]) for key in known}
        self.sync(
            known,
            lambda key: self._item(known[key]),
            lambda key: (len(known[key].points) + 10) / _POINTS_AT_ONCE,
        )
        self._strokes = known  # kept alive, or a new stroke could be given one of their ids

    def _item(self, stroke: Stroke) -> QGraphicsItem:
        item = stroke_item(stroke)
        item.setPos(*self._offset)
        if stroke.colour:
            item.setOpacity(self._decoration)
        return item

    def _box(self, stroke: Stroke) -> QRectF:
        xs, ys = zip(*stroke.points, strict=True)
        box = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return box.adjusted(-WIDTH, -WIDTH, WIDTH, WIDTH).translated(*self._offset)

    def shift(self, strokes: Iterable[Stroke], way: Point) -> None:
        """Shows the strokes so far from where they are."""
        for stroke in strokes:
            if item := self.items.get(id(stroke)):
                item.setPos(*way)

    def box(self, stroke: Stroke) -> QRectF:
        return self._boxes[id(stroke)]

    def bounds(self, strokes: Iterable[Stroke] | None = None) -> QRectF:
        whole = QRectF()
        for box in self._boxes.values() if strokes is None else map(self.box, strokes):
            whole |= box
        return whole


def stroke_item(stroke: Stroke) -> QGraphicsPathItem:
    colour = colours().pens.get(stroke.colour or "", colours().ink)
    if stroke.pressures:
        return shape(_path(stroke), colour)
    return shape(_path(stroke), line=colour, width=WIDTH)


@lru_cache(maxsize=1024)
def _path(stroke: Stroke) -> QPainterPath:
    """Kept, since every screen draws the same ink anew."""
    return ribbon(stroke.points, stroke.pressures) if stroke.pressures else curve(stroke.points)
