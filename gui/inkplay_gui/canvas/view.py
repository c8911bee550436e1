"""Turns mouse, pen and touch into one stream of events for the current tool."""

import time
from typing import Literal

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtGui import (
    QEventPoint,
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QSinglePointEvent,
    QTabletEvent,
    QTouchEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from inkplay_gui.canvas.paper import Paper
from inkplay_gui.canvas.tool import ARROWS, PanTool, Pointer, Tool
from inkplay_gui.canvas.wheel import Swipes
from inkplay_gui.i18n import tr

Device = Literal["mouse", "pen", "finger"]

_PALM_INCHES = 1.0  # a wider touch is no fingertip
_DOTS_PER_INCH = (90.0, 200.0)  # a screen that claims fewer or more does not know its size
_PALM_SECONDS = 0.6  # a hand rests a moment longer than its pen
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TabletPress)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TabletRelease)


class Canvas(Paper):
    """A canvas is paper on which a `Tool` is used, by one device at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The paper"))
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.viewport().setTabletTracking(True)
        self.tool = Tool()
        self.eraser: Tool | None = None  # for a pen's other end
        self._gesture: tuple[Device, Tool] | None = None
        self._button = Qt.MouseButton.NoButton  # that began the gesture
        self._last = QPointF()
        self._pen_seen = -_PALM_SECONDS
        self._fingers: dict[int, QPointF] = {}
        self._is_palm: dict[int, bool] = {}  # for each contact, as it was judged on landing
        self._swipes = Swipes()

    def take(self, tool: Tool) -> None:
        """Makes this the current tool."""
        self.let_go()
        self.tool.hover(None)
        self.tool = tool
        self.viewport().setCursor(tool.cursor())

    @property
    def pressed(self) -> bool:
        """Whether a button, a pen or a finger is down on the paper."""
        return self._gesture is not None

    def let_go(self) -> None:
        """Calls off the gesture under way."""
        if self._gesture:
            tool, self._gesture = self._gesture[1], None
            tool.cancel()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            self._pen(event)
        elif isinstance(event, QMouseEvent):
            self._mouse(event)
        elif isinstance(event, QTouchEvent) and not _from(event, QInputDevice.DeviceType.TouchPad):
            self._touch(event)
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
        else:
            if event.type() == QEvent.Type.Leave:
                self.tool.hover(None)
            return super().viewportEvent(event)
        # Accepted, it is not sent a second time in the guise of a mouse.
        event.accept()
        return True

    def event(self, event: QEvent) -> bool:
        # Escape calls off a half-made move before it can be a shortcut that leaves the screen.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(
                event.key() == Qt.Key.Key_Escape and bool(self._gesture or self.tool.midway)
            )
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._gesture and event.key() == Qt.Key.Key_Escape:
            self.let_go()
        elif self._gesture or not self.tool.key(event):
            if step := ARROWS.get(Qt.Key(event.key())):
                self.slide(QPointF(*step) * -40)
            else:
                event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self._release(self._pointer(self._last))
        super().focusOutEvent(event)

    def _mouse(self, event: QMouseEvent) -> None:
        kinds = QInputDevice.DeviceType
        # Some systems repeat a pen or a finger as a mouse even so.
        if not _from(event, kinds.Stylus, kinds.Airbrush, kinds.TouchScreen):
            self._point("mouse", event, self.tool, None)

    def _pen(self, event: QTabletEvent) -> None:
        self._pen_seen = time.monotonic()
        self._cancel_finger_gesture()  # that was the palm, landing first
        erasing = event.pointerType() == QPointingDevice.PointerType.Eraser
        tool = self.eraser if erasing and self.eraser else self.tool
        self._point("pen", event, tool, round(event.pressure(), 2))

    def _point(
        self, device: Device, event: QSinglePointEvent, tool: Tool, pressure: float | None
    ) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        pointer = self._pointer(event.position(), pressure, shift)
        if not self._gesture:
            if event.type() in _PRESSES:
                self._button = event.button()
                left = self._button == Qt.MouseButton.LeftButton
                self._press(device, tool if left else PanTool(), event.position(), pointer)
            else:
                self.tool.hover(pointer)
        elif self._gesture[0] == device:
            if event.type() in _RELEASES and not event.buttons() & self._button:
                self._release(pointer)
            else:
                self._drag(event.position(), pointer)

    def _touch(self, event: QTouchEvent) -> None:
        """One finger uses the tool, and two pinch and slide."""
        before, self._fingers = self._fingers, {}
        self._is_palm = {
            p.id(): self._lands_like_a_palm(p)
            if p.state() == QEventPoint.State.Pressed
            else self._is_palm.get(p.id(), True)
            for p in event.points()
        }
        if self._pen_is_near() or event.type() == QEvent.Type.TouchCancel:
            self._cancel_finger_gesture()
            return
        tips = [p for p in event.points() if not self._is_palm[p.id()]]
        down = [p for p in tips if p.state() != QEventPoint.State.Released]
        self._fingers = {p.id(): p.position() for p in down}
        if len(tips) != 1:
            self._cancel_finger_gesture()
            if len(before) == 2 and before.keys() == self._fingers.keys():
                self._pinch(QLineF(*before.values()), QLineF(*(self._fingers[n] for n in before)))
            return
        pixel, state = tips[0].position(), tips[0].state()
        if not self._gesture and state == QEventPoint.State.Pressed:
            self._press("finger", self.tool, pixel, self._pointer(pixel))
        elif self._gesture and self._gesture[0] == "finger":
            if down:
                self._drag(pixel, self._pointer(pixel))
            else:
                self._release(self._pointer(pixel))

    def _lands_like_a_palm(self, contact: QEventPoint) -> bool:
        size, (fewest, most) = contact.ellipseDiameters(), _DOTS_PER_INCH
        dots = min(max(self.screen().physicalDotsPerInch(), fewest), most)
        return self._pen_is_near() or max(size.width(), size.height()) >= _PALM_INCHES * dots

    def _pen_is_near(self) -> bool:
        app = QApplication.instance()
        return (
            bool(app and app.property("pen_near"))
            or bool(self._gesture and self._gesture[0] == "pen")
            or time.monotonic() - self._pen_seen < _PALM_SECONDS
        )

    def _cancel_finger_gesture(self) -> None:
        if self._gesture and self._gesture[0] == "finger":
            self.let_go()

    def _pinch(self, before: QLineF, now: QLineF) -> None:
        self.slide(now.center() - before.center())
        if before.length() and now.length():
            self.zoom_by(now.length() / before.length(), now.center())

    def _wheel(self, event: QWheelEvent) -> None:
        zooming = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not zooming and (pixels := self._swipes.pixels(event)) is not None:
            self.slide(pixels)
        else:
            self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())

    def _pointer(
        self, pixel: QPointF, pressure: float | None = None, shift: bool = False
    ) -> Pointer:
        return Pointer(self.on_paper(pixel), 1 / self.zoom, pressure, shift)

    def _press(self, device: Device, tool: Tool, pixel: QPointF, pointer: Pointer) -> None:
        self.setFocus()
        self._gesture, self._last = (device, tool), pixel
        tool.press(pointer)

    def _drag(self, pixel: QPointF, pointer: Pointer) -> None:
        if self._gesture and isinstance(self._gesture[1], PanTool):
            self.slide(pixel - self._last)
        elif self._gesture:
            self._gesture[1].drag(pointer)
        self._last = pixel

    def _release(self, pointer: Pointer) -> None:
        if self._gesture:
            tool, self._gesture = self._gesture[1], None
            tool.release(pointer)


def _from(event: QSinglePointEvent | QTouchEvent, *kinds: QInputDevice.DeviceType) -> bool:
    return event.deviceType() in kinds
