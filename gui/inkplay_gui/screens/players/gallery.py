"""Shows players side by side, each as a portrait with a name under it."""

import re
from itertools import product

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from inkplay_gui.canvas.shapes import pen
from inkplay_gui.canvas.tool import ENTER
from inkplay_gui.services.profiles import Profile
from inkplay_gui.table.player_list import Index, PlayerList
from inkplay_gui.table.portrait import portrait_pixmap
from inkplay_gui.theme.style import colours, handwriting
from inkplay_gui.theme.text_size import sized

_PORTRAITS = (132, 104, 84, 68, 56)  # the largest with which everyone fits is taken
_NARROWEST = 104  # of a card, so that most names fit
_NAME_HEIGHT = 52
_MARGINS = 34  # of the list, with its scroll bar
_NEW_PORTRAITS_AT_ONCE = 12


class PlayerGallery(QListView):
    """Emits `confirmed` for Enter. Qt's `activated` leaves it out on macOS."""

    confirmed = Signal(QModelIndex)

    def __init__(self, name: str) -> None:
        super().__init__(uniformItemSizes=True)
        self.list = PlayerList()
        self.portrait_size = sized(_PORTRAITS[0])
        self.setObjectName("gallery")
        self.setAccessibleName(name)
        self.setModel(self.list)
        self.setItemDelegate(_CardPainter(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.list.modelReset.connect(self._fit)

    def selected(self) -> list[Profile]:
        return [self.list.players[index.row()] for index in self.selectedIndexes()]

    def _fit(self) -> None:
        width, height = self.width() - _MARGINS, self.height() - _MARGINS
        for size in map(sized, _PORTRAITS):
            across = max(1, width // max(sized(_NARROWEST), size + sized(24)))
            card = QSize(width // across, size + sized(_NAME_HEIGHT))
            if across * (height // card.height()) >= len(self.list.players):
                break
        self.portrait_size = size
        self.setGridSize(card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.confirmed.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class _CardPainter(QStyledItemDelegate):
    def __init__(self, gallery: PlayerGallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self._painted: set[tuple[Profile, int]] = set()  # each with its size in pixels
        self._newly_painted = 0
        self._next_batch = QTimer(self, singleShot=True, interval=1)
        self._next_batch.timeout.connect(self._paint_more)

    def _portrait(self, player: Profile, pixels: int) -> QPixmap:
        """Gives a portrait, or for now an empty picture if a whole class is being painted."""
        if (player, pixels) not in self._painted:
            self._next_batch.start()
            if self._newly_painted == _NEW_PORTRAITS_AT_ONCE:
                return QPixmap()
            self._newly_painted += 1
            self._painted.add((player, pixels))
        return portrait_pixmap(player, pixels)

    def _paint_more(self) -> None:
        if self._newly_painted == _NEW_PORTRAITS_AT_ONCE:
            self._gallery.viewport().update()
        self._newly_painted = 0

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, theme, states = self._gallery, colours(), QStyle.StateFlag
        player, size = gallery.list.players[index.row()], gallery.portrait_size
        card = QRectF(option.rect).adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        selected = option.state & states.State_Selected
        if selected or option.state & states.State_MouseOver:
            focused = option.state & states.State_HasFocus
            painter.setPen(pen(theme.accent, 2) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.chosen if selected else theme.hover))
            painter.drawRoundedRect(card, 12, 12)
        picture = self._portrait(player, round(size * gallery.devicePixelRatioF()))
        box = QRectF(card.center().x() - size / 2, card.top() + sized(7), size, size)
        painter.drawPixmap(box.toRect(), picture)
        line = QRectF(card.left() + 3, box.bottom(), card.width() - 6, card.bottom() - box.bottom())
        font, lines = fitted_name(player.name, line.width())
        painter.setFont(font)
        painter.setPen(QColor(theme.ink))
        line.setHeight(line.height() / 2)
        for words in lines:
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, words)
            line.translate(0, line.height() - sized(2))
        painter.restore()


def fitted_name(name: str, width: float) -> tuple[QFont, list[str]]:
    """Gives the largest font in which a name fits on one line or two, and those lines."""
    gaps = [gap.end() for gap in re.finditer("[ -]", name)]
    pairs = [[name[:at].strip(), name[at:]] for at in reversed(gaps)]
    ways = [(21, [name]), *product((18, 15, 13), ([name], *pairs))]
    for pixels, lines in ways:
        metrics = QFontMetricsF(font := handwriting(sized(pixels)))
        if max(map(metrics.horizontalAdvance, lines)) <= width:
            return font, lines
    lines = min(([name], *pairs), key=lambda way: max(map(metrics.horizontalAdvance, way)))
    return font, [metrics.elidedText(each, Qt.TextElideMode.ElideRight, width) for each in lines]
