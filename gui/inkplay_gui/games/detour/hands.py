"""The cards or dice that a player holds."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inkplay_engine.games.detour.rules import HIDDEN, Cards
from inkplay_gui.canvas.shapes import letters, pen, rounded, token
from inkplay_gui.i18n import tr
from inkplay_gui.theme.style import LIGHT, colours

_SUITS = ("#b3261e", LIGHT.ink)  # red cards and black ones, as Sackson has it
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places in a 3×3 square


class Hand(QWidget):
    """Paints one player's cards or dice, with the backs of those that are hidden."""

    def __init__(self, player: int, name: str, size: int, *, dice: bool) -> None:
        super().__init__()
        self.cards: Cards = ()
        self._player, self._size, self._dice = player, size, dice
        self.setFixedHeight(50 if dice else 62)
        self.setAccessibleName(tr("The hand of {name}", name=name))

    def hold(self, cards: Cards) -> None:
        self.cards = cards
        # Translators: A screen reader says this of a card that is face down.
        faces = (tr("hidden") if card == HIDDEN else str(card) for card in cards)
        self.setAccessibleDescription(", ".join(faces))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mark = token(self._player, (22, self.height() / 2), 7)
            painter.fillPath(mark, QColor(colours().crayons[self._player]))
            for n in range(self._size):
                box = QRectF(46 + n * 54, 2, 46, self.height() - 4)
                if n < len(self.cards):
                    self._paint(painter, self.cards[n], box)
                else:  # filled at the start of the player's turn
                    painter.strokePath(rounded(box, 7), pen(colours().edge, 1.5, dashed=True))

    def _paint(self, painter: QPainter, card: int, box: QRectF) -> None:
        ink, middle = QColor(_SUITS[self._player]), box.center()
        painter.setPen(pen(LIGHT.edge, 1.5))
        painter.setBrush(QColor("#fffefa"))
        painter.drawRoundedRect(box, 7, 7)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        if card == HIDDEN:
            painter.fillRect(
                box.adjusted(5, 5, -5, -5), QBrush(ink, Qt.BrushStyle.DiagCrossPattern)
            )
        elif self._dice and card <= len(_PIPS):
            for place in map(int, _PIPS[card - 1]):
                painter.drawEllipse(middle + QPointF(place % 3 - 1, place // 3 - 1) * 12, 4.2, 4.2)
        else:
            painter.drawPath(letters(str(card), (middle.x(), middle.y()), 26))
