"""Mouse, pen and finger events that come at chosen times, as the system would send them."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, NONE, PLAIN = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier(0)


def stylus(end):
    able = QInputDevice.Capability.Position | QInputDevice.Capability.Pressure
    return QPointingDevice("stylus", 7, QInputDevice.DeviceType.Stylus, end, able, 1, 1)


def middle(widget):
    """The middle of a widget, on the screen."""
    return widget.mapToGlobal(widget.rect().center())


def clicks(user, spot, count=2, between=None):
    """Clicks quickly at one spot of the screen, on whichever window is in front each time."""
    for number in range(count):
        user.pause(1)
        window = user.front().windowHandle()
        at = window.mapFromGlobal(spot)
        QTest.mousePress(window, LEFT, PLAIN, at, 10)
        # After a release without a delay, QTest lets the time of a double click pass.
        QTest.mouseRelease(window, LEFT, PLAIN, at, 10 if number < count - 1 else -1)
        if between and number == 0:
            between()
    user.pause()


def taps(user, touchscreen, spot, count=2):
    """Taps with a finger. These events bear the real time, so see the `leisurely` fixture."""
    window = user.window.windowHandle()
    for _ in range(count):
        at = window.mapFromGlobal(spot)
        QTest.touchEvent(window, touchscreen, False).press(0, at, window).commit()
        QTest.touchEvent(window, touchscreen, False).release(0, at, window).commit()
        user.pause(2)


def pen_tap(user, tip, spot, milliseconds):
    window = user.window.windowHandle()
    places = QPointF(window.mapFromGlobal(spot)), QPointF(spot)
    for kind, held in ((QEvent.Type.TabletPress, LEFT), (QEvent.Type.TabletRelease, NONE)):
        event = QTabletEvent(kind, tip, *places, 0.5, 0, 0, 0, 0, 0, PLAIN, LEFT, held)
        event.setTimestamp(milliseconds)
        QApplication.sendEvent(window, event)
    user.pause()
