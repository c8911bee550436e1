"""Lists the sketchbook's pages as cards."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView

from inkplay_gui.i18n import tr
from inkplay_gui.screens.sketchbook.cards import Card, CardPainter, card_size, make_card
from inkplay_gui.services.page_entries import Entry, Preview, is_damage, previews
from inkplay_gui.services.worker import Worker
from inkplay_gui.widgets.controls import tip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_MOST_CARDS = 300  # kept in memory


class _Pages(QAbstractListModel):
    """This model has a row for each page, and keeps the cards that have been made."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.cards: dict[Path, Card] = {}

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def card(self, row: int) -> Card:
        entry = self.entries[row]
        return self.cards.get(entry.path) or Card(entry)

    def data(self, index: _Index, role: int = _ROLE.DisplayRole) -> object:
        if role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return self.card(index.row()).spoken
        return tip(self.card(index.row()).spoken) if role == _ROLE.ToolTipRole else None


class PageList(QListView):
    """Shows the cards in a grid. A worker reads the pages, and only those that are in sight."""

    changed = Signal()  # which card is chosen, or what is known of it
    opened = Signal()  # not `activated`, which on some desktops is a single click
    found_damaged = Signal(Path)

    def __init__(self, thinker: Worker) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pages of the sketchbook"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListView { background: transparent; }")
        self.setMouseTracking(True)
        self.setGridSize(card_size())
        self._pages = _Pages(self)
        self.setModel(self._pages)
        self.setItemDelegate(CardPainter(self, self._pages.card))
        self.selectionModel().currentChanged.connect(self.changed)
        self.doubleClicked.connect(self.opened)
        self._thinker = thinker
        self._asked: set[Path] = set()
        self._arrived: list[Preview] = []
        self._picture_timer = QTimer(self)  # one picture at a time, with clicks in between
        self._picture_timer.timeout.connect(self._paint_next)

    @property
    def cards(self) -> list[Card]:
        return [self._pages.card(row) for row in range(self._pages.rowCount())]

    @property
    def chosen(self) -> Card | None:
        index = self.currentIndex()
        return self._pages.card(index.row()) if index.isValid() else None

    def fill(self, entries: list[Entry], chosen: Path | None) -> None:
        """Lists these pages. Without a page to choose, the choice stays in the same place."""
        pages, row = self._pages, max(0, self.currentIndex().row())
        scroll = self.verticalScrollBar().value()
        known = {entry.path: entry for entry in entries}
        pages.beginResetModel()
        pages.entries = entries
        pages.cards = {p: card for p, card in pages.cards.items() if card.entry == known.get(p)}
        pages.endResetModel()
        self._asked.clear()
        self._arrived.clear()
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll)
        row = list(known).index(chosen) if chosen in known else min(row, len(entries) - 1)
        self.setCurrentIndex(pages.index(row))
        self.changed.emit()

    def forget(self, path: Path) -> None:
        """Has a page's card made again."""
        self._pages.cards.pop(path, None)

    def stop(self) -> None:
        self._picture_timer.stop()
        self.blockSignals(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        grid, top = self.gridSize(), self.verticalScrollBar().value()
        columns = max(1, self.viewport().width() // grid.width())
        first, last = top // grid.height(), (top + self.height()) // grid.height() + 1
        entries = self._pages.entries[first * columns : (last + 1) * columns]
        chosen = [self.chosen.entry] if self.chosen else []
        waiting = self._pages.cards.keys() | {each.entry.path for each in self._arrived}
        lacking = {e.path: e for e in (*chosen, *entries) if e.path not in waiting}
        if lacking.keys() - self._asked:
            self._asked = set(lacking)
            self._thinker.run(partial(previews, list(lacking.values())), self._receive)

    def _receive(self, preview: Preview) -> None:
        self._arrived.append(preview)
        self._picture_timer.start()

    def _paint_next(self) -> None:
        if not self._arrived:
            self._picture_timer.stop()
            return
        preview, cards = self._arrived.pop(0), self._pages.cards
        path = preview.entry.path
        if len(cards) >= _MOST_CARDS:
            del cards[next(iter(cards))]
        cards[path] = Card(preview.entry)  # so that a picture that fails is not tried for ever
        cards[path] = make_card(preview, self.devicePixelRatioF())
        self._asked.discard(path)
        self.viewport().update()
        self.changed.emit()
        if preview.problem and is_damage(preview.problem):
            self.found_damaged.emit(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shares the width out among the columns."""
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        card = card_size()
        self.setGridSize(QSize(width // max(1, width // card.width()), card.height()))
        super().resizeEvent(event)
        self.verticalScrollBar().setSingleStep(30)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)
