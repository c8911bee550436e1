"""Shows the player's own strokes on a scene."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.drawing import Point, Stroke
from inkplay_gui.canvas.ink_cache import InkCache
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.stroke_shape import StrokeShape, shape_of


class Ink:
    """The strokes of one drawing.

    In a window they are painted through an `InkCache`. On a scene without a view, which is made
    for a picture or for print, each stroke is an item, and so stays a line in SVG and PDF.
    """

    def __init__(
        self, scene: QGraphicsScene, offset: Point = (0, 0), decoration: float = 1
    ) -> None:
        """`offset` moves all the ink, and `decoration` is the opacity of coloured ink."""
        self._offset, self._decoration = offset, decoration
        self._shapes: dict[int, StrokeShape] = {}  # by the id of their strokes
        self._moving: set[StrokeShape] = set()
        self._items = Layer(scene, Depth.INK)
        self._cache = InkCache(scene, decoration) if scene.views() else None
        if self._cache:
            self._cache.setPos(*offset)
            self._cache.setZValue(Depth.INK)

    @property
    def busy(self) -> bool:
        """Whether some of a heavy drawing has still to be painted."""
        return bool(self._cache and self._cache.busy)

    def draw(self, strokes: Sequence[Stroke]) -> None:
        """Shows just these strokes. Only those that came or went are worked on."""
        # Strokes never change, so identity is enough, and much quicker than their points.
        known = self._shapes
        self._shapes = {id(each): known.get(id(each)) or shape_of(each) for each in strokes}
        self._share_out()

    def shift(self, strokes: Iterable[Stroke], way: Point) -> None:
        """Shows some strokes so far from where they are, while they are being dragged."""
        moving = set(map(shape_of, strokes)) if any(way) else set()
        if moving != self._moving:
            self._moving = moving
            self._share_out()
        for shape in moving & self._items.items.keys():
            self._items.items[shape].setPos(self._offset[0] + way[0], self._offset[1] + way[1])

    def wipe(self, centres: Iterable[Point], radius: float) -> None:
        """Blanks these discs at once, for an eraser that has just taken the strokes out of them."""
        if self._cache:
            self._cache.wipe(centres, radius)

    def _share_out(self) -> None:
        """Gives the strokes that stand still to the cache, and makes items of the others."""
        shapes = list(self._shapes.values())
        if self._cache:
            self._cache.paint_only([shape for shape in shapes if shape not in self._moving])
            shapes = [shape for shape in shapes if shape in self._moving]
        self._items.sync(shapes, self._item)

    def _item(self, shape: StrokeShape) -> QGraphicsItem:
        item = shape.item(self._decoration)
        item.setPos(*self._offset)
        return item

    def near(self, area: QRectF) -> list[StrokeShape]:
        """Lists the strokes whose boxes meet an area."""
        meets = area.translated(-self._offset[0], -self._offset[1]).intersects
        return [shape for shape in self._shapes.values() if meets(shape.box)]

    def box(self, stroke: Stroke) -> QRectF:
        """Gives the rectangle around a stroke, even one that the eraser is in the midst of."""
        return shape_of(stroke).box.translated(*self._offset)

    def bounds(self, strokes: Iterable[Stroke] | None = None) -> QRectF:
        """Gives the rectangle around these strokes, or around all of them."""
        whole = QRectF()
        for shape in self._shapes.values() if strokes is None else map(shape_of, strokes):
            whole |= shape.box
        return whole if whole.isNull() else whole.translated(*self._offset)
