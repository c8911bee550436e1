"""Lists the sketchbook's pages as cards."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView

from inkplay_engine.game import Over
from inkplay_gui.canvas.tool import ENTER
from inkplay_gui.game_base.seating import renamed
from inkplay_gui.i18n import tr
from inkplay_gui.screens.sketchbook.card_painter import CardPainter, card_size, thumbnail
from inkplay_gui.screens.sketchbook.cards import Card
from inkplay_gui.services.page_entries import Entry, Preview, is_damage, previews
from inkplay_gui.services.profiles import Profiles
from inkplay_gui.services.worker import Worker
from inkplay_gui.table.player_list import Index
from inkplay_gui.table.sums_owed import SumsOwed
from inkplay_gui.widgets.controls import tip

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_MOST_PICTURES = 300  # kept in memory


class _Pages(QAbstractListModel):
    """This model has a row for each card, and keeps the pictures that have been made."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.cards: list[Card] = []
        self.pictures: dict[Path, tuple[Preview, QImage | None]] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def card(self, row: int) -> Card:
        """Gives a row's card, with its picture unless the page has changed since that was made."""
        card = self.cards[row]
        preview, picture = self.made_of(card.entry)
        if coloured := card.coloured_page:
            its_preview, its_picture = self.made_of(coloured.entry)
            if its_preview and isinstance(its_preview.status, Over):  # or its colouring is hidden
                card = card._replace(coloured_picture=its_picture)
        return card._replace(preview=preview, picture=picture)

    def made_of(self, entry: Entry) -> tuple[Preview | None, QImage | None]:
        preview, picture = self.pictures.get(entry.path, (None, None))
        return (preview, picture) if preview and preview.entry == entry else (None, None)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        if role in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return self.card(index.row()).spoken
        if role == _ROLE.ToolTipRole:
            return tip(self.card(index.row()).spoken).replace("\n", "<br>\n")
        return None


class PageList(QListView):
    """Shows the cards in a grid. A worker reads the pages, and only those that are in sight."""

    changed = Signal()  # which card is chosen, or what is known of it
    opened = Signal()  # not `activated`, which on some desktops is a single click
    spread_asked = Signal()  # the chosen pile should be shown page by page
    typed = Signal(str)  # a letter, which begins a search
    found_damaged = Signal(Path)

    def __init__(self, thinker: Worker, sums_owed: SumsOwed, profiles: Profiles) -> None:
        super().__init__()
        self._sums_owed, self._profiles = sums_owed, profiles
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
        self._painter = CardPainter(self, self._pages.card)
        self.setItemDelegate(self._painter)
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

    def fill(self, cards: list[Card], wanted: Path | None) -> bool:
        """Lists these cards, and tells whether one has the wanted page, which is then chosen.

        Otherwise the choice stays with its page, or in its place if that page has gone.
        """
        pages, scroll = self._pages, self.verticalScrollBar().value()
        rows = {page.entry.path: row for row, card in enumerate(cards) for page in card.pages}
        row = min(max(0, self.currentIndex().row()), len(cards) - 1)
        for path in filter(None, (self.chosen and self.chosen.entry.path, wanted)):
            row = rows.get(path, row)
        pages.beginResetModel()
        pages.cards = cards
        pages.endResetModel()
        self._asked.clear()
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll)
        self.setCurrentIndex(pages.index(row))
        self.changed.emit()
        return wanted in rows

    def start_again(self) -> None:
        """Goes to the first card, which the next `fill` then chooses too."""
        self.selectionModel().reset()
        self.scrollToTop()

    def stop(self) -> None:
        self._picture_timer.stop()
        self.blockSignals(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._ask_for_previews()

    def _rows_in_sight(self) -> range:
        grid, top = self.gridSize(), self.verticalScrollBar().value()
        columns = max(1, self.viewport().width() // grid.width())
        first, last = top // grid.height(), (top + self.height()) // grid.height() + 1
        return range(self._pages.rowCount())[first * columns : (last + 1) * columns]

    def _ask_for_previews(self) -> None:
        """Has the worker read what the chosen card and those in sight still lack."""
        cards = filter(None, (self.chosen, *map(self._pages.card, self._rows_in_sight())))
        waiting = {each.entry.path for each in self._arrived}
        shown = (page.entry for card in cards for page in (card.top, card.coloured_page) if page)
        unread = (entry for entry in shown if not self._pages.made_of(entry)[0])
        lacking = {entry.path: entry for entry in unread if entry.path not in waiting}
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
        preview, pictures = self._arrived.pop(0), self._pages.pictures
        path = preview.entry.path
        if (game := preview.page.game) and game in self._sums_owed:
            preview = preview.without_result()
        elif game:
            preview = preview.with_seats(renamed(game.setup.seats, self._profiles))
        if len(pictures) >= _MOST_PICTURES:
            del pictures[next(iter(pictures))]
        pictures[path] = preview, None  # so that a picture that fails is not tried for ever
        if not preview.problem:
            pictures[path] = preview, thumbnail(preview.page, self.devicePixelRatioF())
        self._asked.discard(path)
        for row in self._rows_in_sight():  # since painting every card takes longer than a picture
            if any(page.entry.path == path for page in self._pages.card(row).pile.pages):
                self.update(self._pages.index(row))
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
        if event.key() in ENTER:
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Space:
            self.spread_asked.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, letters: str) -> None:
        if letters.isprintable():
            self.typed.emit(letters)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._is_on_tag(event) else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_tag(event):
            self.spread_asked.emit()

    def _is_on_tag(self, event: QMouseEvent) -> bool:
        index = self.indexAt(event.position().toPoint())
        return index.isValid() and self._painter.is_on_tag(index, event.position())
