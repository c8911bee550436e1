"""The small shape in a seat's colour that stands for its player."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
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


def token_icon(player: int | None) -> QIcon:
    """Draws a seat's shape for a row of a list, or with None leaves its room empty."""
    picture = QPixmap(42, 42)
    picture.fill(Qt.GlobalColor.transparent)
    if player is not None:
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours().paper, 5))  # sets it off from a selected row
            painter.setBrush(QColor(colours().crayons[player]))
            painter.drawPath(token(player, (21, 21), 15))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
