"""Chooses who plays in a seat, by picture."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QItemSelectionModel, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QListWidgetItem, QWidget

from inkplay_gui.i18n import tr
from inkplay_gui.screens.editor.tile import CHARACTER_SIZE, PERSON_SIZE, Tile
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import label, tip
from inkplay_gui.widgets.gallery import Gallery
from inkplay_gui.widgets.layouts import column

_MARGIN = 10
_CLEAR_OF_TOKEN = 44
_TILE_WIDTH = 92
_FEWEST_COLUMNS, _MOST_COLUMNS = 5, 8
_ROWS_WANTED = 3
_PICTURES_AT_ONCE = 8


class _Tiles(Gallery):
    """Shows tiles in rows. The arrow keys go on from its top or its foot to the `other` tiles."""

    def __init__(self, name: str, tiles: Sequence[Tile], picture: int, lines: int) -> None:
        super().__init__()
        self.tiles = tiles
        self.other: _Tiles = self
        self.setAccessibleName(name)
        self.setViewMode(Gallery.ViewMode.IconMode)
        self.setMovement(Gallery.Movement.Static)
        self.setResizeMode(Gallery.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The fill stays with whoever has the seat, and the arrow keys move only the frame.
        self.setSelectionMode(Gallery.SelectionMode.NoSelection)
        self.setWordWrap(True)
        self.setIconSize(QSize(sized(picture), sized(picture)))
        self.row_height = sized(picture + 18 * lines + 12)
        for tile in tiles:
            item = QListWidgetItem(tile.title, self)
            item.setToolTip(tip(tile.note))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, tile.note)
            item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            if not tile.choose:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
            if tile.current:
                self.setCurrentItem(item, QItemSelectionModel.SelectionFlag.Select)
        self._add_pictures(0)

    def _add_pictures(self, first: int) -> None:
        """Paints a few pictures at a time, since those of a whole class would stall the window."""
        for number, tile in enumerate(self.tiles[first : first + _PICTURES_AT_ONCE], first):
            picture = tile.picture()
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            self.item(number).setIcon(icon)
        if first + _PICTURES_AT_ONCE < len(self.tiles):
            QTimer.singleShot(0, self, partial(self._add_pictures, first + _PICTURES_AT_ONCE))

    def set_tile_width(self, width: int) -> None:
        for number in range(self.count()):
            self.item(number).setSizeHint(QSize(width, self.row_height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentRow()
        if event.key() == Qt.Key.Key_Space and (item := self.currentItem()):
            self.chosen.emit(item)
            return
        super().keyPressEvent(event)
        towards_other = Qt.Key.Key_Down if self.y() < self.other.y() else Qt.Key.Key_Up
        if event.key() == towards_other and self.currentRow() == before:
            self.other.setFocus()


class SeatChooser(QFrame):
    """Pops up beside a control, with the characters above the people. A click chooses one."""

    def __init__(self, beside: QWidget, characters: Sequence[Tile], people: Sequence[Tile]) -> None:
        # As the child of a drop-down list, it would be styled as a part of that.
        super().__init__(beside.parentWidget(), Qt.WindowType.Popup)
        self.setObjectName("chooser")
        self.setAccessibleName(beside.accessibleName())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or its control would reopen it
        self.characters = _Tiles(tr("The computer"), characters, CHARACTER_SIZE, 2)
        self.people = _Tiles(tr("People"), people, PERSON_SIZE, 2)
        self.characters.other, self.people.other = self.people, self.characters
        layout = column(margin=_MARGIN, gap=2)
        for tiles in (self.characters, self.people):
            layout.addWidget(label(tiles.accessibleName(), "heading"))
            layout.addWidget(tiles)
            tiles.chosen.connect(self._choose)
        self.setLayout(layout)
        self._double_click = QDeadlineTimer(QApplication.doubleClickInterval())
        self._place(beside)
        self.show()
        (self.characters if self.characters.selectedItems() else self.people).setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._double_click.hasExpired():  # or the second half of one would close it again
            super().mousePressEvent(event)

    def _place(self, beside: QWidget) -> None:
        """Takes the room that a whole class needs, as far as the window has it."""
        window = beside.window()
        room = QRect(window.mapToGlobal(QPoint()), window.size())
        around = 2 * _MARGIN + self.people.verticalScrollBar().sizeHint().width() + 6
        columns = max(_FEWEST_COLUMNS, math.ceil(self.people.count() / _ROWS_WANTED))
        columns = min(columns, _MOST_COLUMNS, (room.width() - around) // sized(_TILE_WIDTH))
        width = columns * sized(_TILE_WIDTH)
        self.characters.set_tile_width(width // self.characters.count())
        self.people.set_tile_width(sized(_TILE_WIDTH))
        self.characters.setFixedHeight(self.characters.row_height + 4)
        people = math.ceil(self.people.count() / columns) * self.people.row_height + 4
        self.people.setFixedHeight(people)
        too_much = max(0, self.sizeHint().height() - room.height())
        self.people.setFixedHeight(people - too_much)
        self.adjustSize()
        box = QRect(0, 0, width + around, self.height())
        at = beside.mapToGlobal(QPoint(-sized(_CLEAR_OF_TOKEN), beside.height() // 2))
        left = max(room.left(), at.x() - box.width())
        top = max(room.top(), min(at.y() - box.height() // 2, room.bottom() + 1 - box.height()))
        self.setGeometry(box.translated(left, top))

    def _choose(self, item: QListWidgetItem) -> None:
        tiles = item.listWidget()
        assert isinstance(tiles, _Tiles)
        if choose := tiles.tiles[tiles.row(item)].choose:
            self.close()
            choose()
