"""A tool is whatever takes the canvas's input, such as a pen in the editor or a game in play."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QKeyEvent

from inkplay_engine.drawing import Point

ARROWS = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
}
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Pointer(NamedTuple):
    """A pointer says where a mouse, a pen or a finger is on the paper."""

    point: Point
    pixel: float = 1.0  # the size of a pixel on the paper
    pressure: float | None = None
    shift: bool = False


class Tool:
    """The canvas calls these methods. Each `press` ends in one `release` or one `cancel`."""

    @property
    def midway(self) -> bool:
        """Whether something is half done, which Escape would call off."""
        return False

    @property
    def takes_repeated_clicks(self) -> bool:
        """Whether the second half of a double click is wanted as a click of its own."""
        return True

    def cursor(self) -> QCursor | Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def cancel(self) -> None: ...

    def hover(self, pointer: Pointer | None) -> None: ...

    def key(self, event: QKeyEvent) -> bool:
        """Handles a key, and tells whether the tool had a use for it."""
        return False


class PanTool(Tool):
    """While this tool is dragged, the canvas slides the paper."""

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor
