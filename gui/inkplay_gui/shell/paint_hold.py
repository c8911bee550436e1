"""Keeps a window's old picture on the display while a new screen is made."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget


class PaintHold(QObject):
    """Holds back a window's requests to be painted.

    With `setUpdatesEnabled`, Qt would drop a request that is on its way, and then send no other.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._ending = QTimer(self, singleShot=True, interval=0)
        self._ending.timeout.connect(self._end)

    def start(self) -> None:
        """Holds painting back until the event loop has turned and seen to input and timers."""
        if self._window.isVisible():
            self._window.installEventFilter(self)
            self._ending.start()

    def _end(self) -> None:
        self._window.removeEventFilter(self)
        QCoreApplication.postEvent(self._window, QEvent(QEvent.Type.UpdateRequest))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.UpdateRequest
