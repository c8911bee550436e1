"""Keeps windows, with their frames, within the screen."""

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtWidgets import QWidget

# With text of the usual size, this fits 1366×768 at 150 %, beside a taskbar and a title bar.
SMALLEST_WINDOW = QSize(780, 430)

_LIKELY_FRAME = QMargins(4, 32, 4, 2)  # since the real one is not known before a window shows


def room_for(window: QWidget) -> QRect:
    """Gives the part of its screen that a window's contents can have."""
    handle = window.windowHandle()
    frame = handle.frameMargins() if handle and window.isVisible() else QMargins()
    usable = window.screen().availableGeometry()
    return usable.marginsRemoved(frame if frame.top() else _LIKELY_FRAME)


def keep_on_screen(window: QWidget) -> None:
    """Shrinks and moves a window no more than it takes to show all of it."""
    room, box = room_for(window), window.geometry()
    if window.isMaximized() or window.isFullScreen() or room.contains(box):
        return
    box.setSize(box.size().boundedTo(room.size()))
    box.moveTo(
        max(room.left(), min(box.left(), room.right() + 1 - box.width())),
        max(room.top(), min(box.top(), room.bottom() + 1 - box.height())),
    )
    window.setGeometry(box)
