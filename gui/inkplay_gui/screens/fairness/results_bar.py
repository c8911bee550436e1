"""A bar that is shared out by how often each player wins."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inkplay_engine.analysis.ordinary_play import Tally
from inkplay_gui.canvas.shapes import pen, rounded
from inkplay_gui.theme.style import colours


class ResultsBar(QWidget):
    """Shows the first player's wins on the left, then the draws, with a tick at the half."""

    def __init__(self) -> None:
        super().__init__()
        self._tally = Tally()
        self.setFixedHeight(22)

    def show_tally(self, tally: Tally) -> None:
        self._tally = tally
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tally = colours(), self._tally
        box = QRectF(self.rect()).adjusted(0, 3, 0, -3)
        paints = theme.crayons[0], theme.edge, theme.crayons[1]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded(box, 8))
            part = QRectF(box)
            for games, paint in zip((tally.wins, tally.draws, tally.losses), paints, strict=True):
                part.setWidth(box.width() * games / max(1, tally.games))
                painter.fillRect(part, QColor(paint))
                part.translate(part.width(), 0)
            painter.setClipping(False)
            painter.setPen(pen(theme.ink, 2))
            painter.drawLine(self.width() // 2, 1, self.width() // 2, self.height() - 1)
