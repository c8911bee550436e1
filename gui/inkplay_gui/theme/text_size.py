"""How large text is, and with it every length that has to hold text."""

import sys
from functools import cache

from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

# The size of each system's own text, in pixels, until its user makes it larger.
_USUAL_SYSTEM_TEXT = {"win32": 12, "darwin": 13}.get(sys.platform, 15)

factor = 1.0


def sized(pixels: int) -> int:
    """Enlarges a length that was chosen for text of the usual size."""
    return round(pixels * factor)


@cache  # since the app then replaces the system's font with its own
def system_factor() -> float:
    """Tells by how much the user has enlarged the system's text."""
    return max(1, QFontInfo(QApplication.font()).pixelSize() / _USUAL_SYSTEM_TEXT)
