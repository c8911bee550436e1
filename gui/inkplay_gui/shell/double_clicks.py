"""Keeps the second half of a double click from acting on something that has just appeared."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget


class DoubleClickGuard(QObject):
    """Drops a double click in a window unless its first press went to the same widget."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        # Qt announces a double click just after its second press, so two presses are remembered.
        self._pressed: tuple[QWidget | None, QWidget | None] = None, None
        window.winId()  # which makes the system's window, whose events come before any widget's
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = self._pressed[1], self._window.childAt(event.position().toPoint())
        first, second = self._pressed
        return event.type() == QEvent.Type.MouseButtonDblClick and first is not second
