"""Shows the whole photo, with a handle on each corner of the sheet."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkplay_engine.photo.tracing import WHOLE_PICTURE, Corners
from inkplay_gui.canvas.shapes import pen, polygon
from inkplay_gui.canvas.tool import ARROWS
from inkplay_gui.i18n import tr
from inkplay_gui.screens.photo.corners import in_picture, moved
from inkplay_gui.theme.style import LIGHT, faint

_HANDLE = 36  # pixels across, which suits a finger; the disc that shows is smaller
_MARGIN = 12
_KEY_STEP = 3


class _Handle(QWidget):
    """A disc that the pointer or the arrow keys pull about."""

    pulled = Signal(QPointF)  # to this pixel of its parent

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFixedSize(_HANDLE, _HANDLE)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.centre = QPointF()
        self._grip = QPointF()

    def place(self, centre: QPointF) -> None:
        self.centre = centre
        self.move((centre - QPointF(_HANDLE, _HANDLE) / 2).toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = self.mapToParent(event.position()) - self.centre

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pulled.emit(self.mapToParent(event.position()) - self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key())):
            self.pulled.emit(self.centre + QPointF(*step) * _KEY_STEP)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        # It lies on the photo, which is the same in either theme.
        radius = 10 if self.underMouse() or self.hasFocus() else 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen("white", 2.5))
            painter.setBrush(QColor(LIGHT.pens["orange" if self.hasFocus() else "purple"]))
            painter.drawEllipse(QRectF(self.rect()).center(), radius, radius)


class CornerPicker(QWidget):
    """Shows the photo turned as the result is, and dims what lies outside the corners."""

    changed = Signal(object)  # the corners, after each step of a drag

    def __init__(self, photo: QPixmap) -> None:
        super().__init__()
        self.setAccessibleName(tr("The whole photo"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._photo, self._scaled = photo, QPixmap()
        self._corners: Corners | None = None
        self._quarter_turns = 0
        self.handles = [_Handle(self) for _ in WHOLE_PICTURE]
        for number, handle in enumerate(self.handles):
            handle.setAccessibleName(tr("Corner {number} of the sheet", number=number + 1))
            handle.pulled.connect(partial(self._pull, number))
            handle.hide()

    def display(self, corners: Corners | None, quarter_turns: int) -> None:
        """Shows these corners, or none while they are being looked for."""
        if quarter_turns != self._quarter_turns:
            self._quarter_turns, self._scaled = quarter_turns, QPixmap()
        self._corners = corners
        to_pixels = self._to_pixels()
        for handle, corner in zip(self.handles, corners or WHOLE_PICTURE, strict=True):
            # A corner that the camera cut off lies outside the picture, and out of reach.
            handle.place(to_pixels.map(QPointF(*in_picture(corner))))
            handle.setVisible(corners is not None)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 120)

    def _turned_size(self) -> QSizeF:
        size = QSizeF(self._photo.size())
        return size.transposed() if self._quarter_turns % 2 else size

    def _box(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        size = self._turned_size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size.expandedTo(QSizeF(1, 1)))
        box.moveCenter(room.center())
        box.moveTop(room.top())  # next to the words about it
        return box

    def _to_pixels(self) -> QTransform:
        """Maps fractions of the picture to pixels of this widget."""
        box = self._box()
        placed = QTransform().translate(box.center().x(), box.center().y())
        turned = placed.scale(box.width(), box.height()).rotate(90 * self._quarter_turns)
        return turned.translate(-0.5, -0.5)

    def _pull(self, number: int, pixel: QPointF) -> None:
        goal = self._to_pixels().inverted()[0].map(pixel)
        if self._corners:
            self.changed.emit(moved(self._corners, number, (goal.x(), goal.y())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scaled = QPixmap()
        self.display(self._corners, self._quarter_turns)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._box()
        if self._scaled.isNull():
            self._scaled = self._photo.transformed(
                QTransform().rotate(90 * self._quarter_turns)
            ).scaled(
                (box.size() * self.devicePixelRatioF()).toSize(),
                mode=Qt.TransformationMode.SmoothTransformation,
            )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(box, self._scaled, QRectF(self._scaled.rect()))
            if self._corners:
                sheet = self._to_pixels().map(polygon(self._corners))
                outside = QPainterPath(sheet)
                outside.addRect(box)
                painter.setClipRect(box)
                painter.fillPath(outside, faint(LIGHT.ink, 0.5))
                painter.strokePath(sheet, pen(LIGHT.pens["purple"], 2))
