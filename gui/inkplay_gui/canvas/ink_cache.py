"""Keeps the ink in view as an image, so that a repaint costs the same however much ink there is.

A scene paints every item that lies near a change, from its first point to its last. With an item
for each stroke, adding n long strokes would paint about n² of them, and the pen would paint
dozens at each step.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from PySide6.QtCore import QMarginsF, QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from inkplay_engine.drawing import PAPER_EDGE, Point
from inkplay_gui.canvas.nib import BULGE, WIDTH
from inkplay_gui.canvas.stroke_shape import StrokeShape

# Work is counted in points. Smoothing and painting a thousand takes about a third of a frame.
_POINTS_IN_A_TURN = 900
_POINTS_AT_ONCE_AFTER_AN_EDIT = 1500
_POINTS_AT_ONCE_AFTER_A_ZOOM = 20_000  # worth a slow frame, so that ordinary pages never blur
_POINTS_FOR_A_STROKE = 10
_SETTLE_MS = 40  # a draft that the next step of a gesture would outdate is not begun
_AROUND_A_BOX = QMarginsF(BULGE, BULGE, BULGE, BULGE)


@dataclass
class _Bitmap:
    """An image in the screen's own pixels, and the transform from the paper to them."""

    image: QImage
    transform: QTransform

    @classmethod
    def blank(cls, size: QSize, transform: QTransform) -> "_Bitmap":
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        return cls(image, transform)

    def painter(self) -> QPainter:
        painter = QPainter(self.image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(self.transform)
        return painter


class InkCache(QGraphicsRectItem):
    """One item that shows many strokes, painted for the view's very zoom and pixel density.

    A new stroke is painted on top. Any other change makes a region stale, which is painted afresh
    on a draft that then replaces it: at once if that is little work, and else a little in each
    turn of the event loop, while the old image stands in.
    """

    def __init__(self, scene: QGraphicsScene, decoration: float) -> None:
        """Adds itself to the scene. `decoration` is the opacity of coloured ink."""
        super().__init__(-PAPER_EDGE, -PAPER_EDGE, 2 * PAPER_EDGE, 2 * PAPER_EDGE)
        self._decoration = decoration
        self._shapes: list[StrokeShape] = []
        self._size, self._transform = QSize(), QTransform()  # of the view, as last painted
        self._shown: _Bitmap | None = None
        self._draft: _Bitmap | None = None
        self._stale = QRegion()
        self._waiting: Iterator[StrokeShape] = iter(())  # to be painted on the draft
        self._next_turn = QTimer(scene, singleShot=True)
        self._next_turn.timeout.connect(lambda: self._paint_some(_POINTS_IN_A_TURN))
        # Else the images would wait for the garbage collector, which does not know their size.
        scene.destroyed.connect(lambda: self._drop_images())
        scene.addItem(self)

    def _drop_images(self) -> None:
        self._shown = self._draft = None

    @property
    def busy(self) -> bool:
        return self._draft is not None or bool(self._shapes and not self._shown)

    def paint_only(self, shapes: list[StrokeShape]) -> None:
        """Shows these strokes in place of those before, with the later ones on top."""
        before, self._shapes = self._shapes, shapes
        if not (changed := set(before).symmetric_difference(shapes)):
            return
        area = _area_of(changed)
        added = shapes[len(before) :]
        if not self._shown:
            self.update()
        elif len(added) == len(changed) == 1 and added[0] in changed:
            self._paint_on(self._shown, added)
            if self._draft and self._draft is not self._shown:
                self._waiting = chain(self._waiting, added)
            self.update(area)
        else:
            stale = self._transform.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1)
            self._repaint(
                QRegion(stale | self._stale.boundingRect()), _POINTS_AT_ONCE_AFTER_AN_EDIT
            )

    def wipe(self, centres: Iterable[Point], radius: float) -> None:
        """Clears discs in the image that stands in, since an eraser cannot wait for the draft."""
        inner = radius - WIDTH  # a line that ends or passes just outside reaches in a little
        if not (self._shown and self._draft and inner > 0):
            return
        with self._shown.painter() as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.black)
            for x, y in centres:
                painter.drawEllipse(QPointF(x, y), inner, inner)
                self.update(x - radius, y - radius, 2 * radius, 2 * radius)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not (widget and (self._shapes or self._shown)):
            return
        ratio = widget.devicePixelRatioF()
        size = QSize(math.ceil(widget.width() * ratio), math.ceil(widget.height() * ratio))
        transform = painter.worldTransform() * QTransform.fromScale(ratio, ratio)
        if (size, transform) != (self._size, self._transform):
            self._follow_view(size, transform)
        assert self._shown
        painter.save()
        if self._shown.transform == transform:
            painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        else:
            painter.setWorldTransform(self._shown.transform.inverted()[0], combine=True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QPoint(), self._shown.image)
        painter.restore()

    def _follow_view(self, size: QSize, transform: QTransform) -> None:
        stale = QRegion(QRect(QPoint(), size))
        before, self._size, self._transform = self._transform, size, transform
        shown = self._shown
        if not shown or shown is self._draft:
            self._shown = None
            self._repaint(stale, _POINTS_AT_ONCE_AFTER_AN_EDIT)
            return
        way = QPointF(transform.dx() - before.dx(), transform.dy() - before.dy())
        same_zoom = shown.transform == before and transform.m11() == before.m11()
        if same_zoom and (way - QPointF(slid := way.toPoint())).manhattanLength() < 1e-6:
            # The paper has slid by whole pixels, so only what has come into view is new.
            stale -= (QRegion(shown.image.rect()) - self._stale).translated(slid)
            self._shown = _Bitmap(shown.image.copy(QRect(-slid, size)), transform)
        self._repaint(stale, _POINTS_AT_ONCE_AFTER_A_ZOOM)

    def _repaint(self, stale: QRegion, at_once: int) -> None:
        """Starts a new draft, and finishes it too if it has no more than `at_once` points."""
        whole = QRect(QPoint(), self._size)
        first = not self._shown or self._shown is self._draft
        self._stale = QRegion(whole) if first else stale & whole
        self._draft = _Bitmap.blank(self._size, self._transform)
        if first:
            self._shown = self._draft  # with nothing to stand in, the ink appears as it is painted
        areas = [self._on_paper(rect) + _AROUND_A_BOX for rect in self._stale]  # type: ignore[attr-defined]
        self._waiting = _meeting_any(areas, self._shapes)
        batch, last = self._next_batch(at_once)
        self._waiting = chain(batch, self._waiting)
        if last:
            self._paint_some(at_once)
        else:
            self._next_turn.start(1 if first else _SETTLE_MS)

    def _next_batch(self, points: int) -> tuple[list[StrokeShape], bool]:
        """Takes waiting strokes until they pass so many points, and tells whether that was all."""
        batch = []
        for shape in self._waiting:
            batch.append(shape)
            points -= len(shape.stroke.points) + _POINTS_FOR_A_STROKE
            if points < 0:
                return batch, False
        return batch, True

    def _paint_some(self, points: int) -> None:
        if not self._draft:
            return
        batch, last = self._next_batch(points)
        self._paint_on(self._draft, batch)
        if last:
            self._show_draft(self._draft)
            return
        if self._draft is self._shown:
            self.update(_area_of(batch))
        self._next_turn.start(1)

    def _paint_on(self, bitmap: _Bitmap, shapes: list[StrokeShape]) -> None:
        with bitmap.painter() as painter:
            for shape in shapes:
                shape.paint(painter, self._decoration)

    def _show_draft(self, draft: _Bitmap) -> None:
        if self._shown and self._stale != QRegion(draft.image.rect()):
            with QPainter(self._shown.image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                painter.setClipRegion(self._stale)
                painter.drawImage(QPoint(), draft.image)
        else:
            self._shown = draft
        for rect in self._stale:  # type: ignore[attr-defined]
            self.update(self._on_paper(rect))
        self._draft, self._stale = None, QRegion()

    def _on_paper(self, pixels: QRect) -> QRectF:
        return self._transform.inverted()[0].mapRect(QRectF(pixels.adjusted(-1, -1, 1, 1)))


def _meeting_any(areas: list[QRectF], shapes: list[StrokeShape]) -> Iterator[StrokeShape]:
    """Looks no further than it is asked to, since the next edit may outdate the draft."""
    return (shape for shape in shapes if any(map(shape.box.intersects, areas)))


def _area_of(shapes: Iterable[StrokeShape]) -> QRectF:
    area = QRectF()
    for shape in shapes:
        area |= shape.box
    return area + _AROUND_A_BOX
