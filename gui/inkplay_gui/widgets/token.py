"""The small shape in a seat's colour that stands for its player."""

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inkplay_gui.canvas.shapes import pen, token
from inkplay_gui.theme.style import colours


class Token(QWidget):
    """Shows a seat's shape in its colour, beside a name or a control."""

    def __init__(self, player: int) -> None:
        super().__init__()
        self._player = player
        self.setFixedSize(28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours().ink, 1.6))
            painter.setBrush(QColor(colours().crayons[self._player]))
            painter.drawPath(token(self._player, (14, 14), 10))
