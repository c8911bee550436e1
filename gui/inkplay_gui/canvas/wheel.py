"""Tells two fingers on a touchpad from the wheel of a mouse."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QWheelEvent

_NOTCH = 120  # eighths of a degree
_SWIPE_PAUSE_MS = 250


class Swipes:
    """Recognises a swipe by the shape of its events.

    Their device says nothing: on Windows it is always the mouse, and on Wayland the touchpad.
    """

    def __init__(self) -> None:
        self._last_ms: int | None = None

    def pixels(self, event: QWheelEvent) -> QPointF | None:
        """Gives the distance that an event slides, or None if it is the turn of a wheel."""
        angle, now = event.angleDelta(), event.timestamp()
        # Where swipes have no phases, one of their steps may happen to be a whole notch.
        goes_on = self._last_ms is not None and 0 <= now - self._last_ms < _SWIPE_PAUSE_MS
        has_phase = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if not (has_phase or angle.x() or angle.y() % _NOTCH or goes_on):
            return None
        self._last_ms = now
        return QPointF(angle) / 3 if event.pixelDelta().isNull() else QPointF(event.pixelDelta())
