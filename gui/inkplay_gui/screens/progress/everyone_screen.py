"""The teacher's screen: everyone's progress in one table, which can be saved as CSV."""

from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLocale, QModelIndex, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableView

from inkplay_gui.canvas.tool import ENTER
from inkplay_gui.game_base.achievements import Records
from inkplay_gui.i18n import paragraph, tr
from inkplay_gui.screen import Screen
from inkplay_gui.screens.progress.class_table import ClassTable
from inkplay_gui.screens.progress.spreadsheet import Cell, csv_bytes
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers
from inkplay_gui.sharing.exporter import Exporter
from inkplay_gui.sharing.file_dialogs import choose_to_save
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import button, flag, label
from inkplay_gui.widgets.layouts import column, container, row, scroll_like

_NARROWEST_NAMES = 190
_BESIDE_A_NAME = 52  # the portrait and the margins
_BESIDE_THE_TABLE = 36  # the margins and the scroll bar
_NARROWEST_COLUMN = 88
_HEADING_PADDING = 8  # on each side, so that a heading is wrapped before it touches the next
_BESIDE_A_HEADING = 28  # that padding, and room for the arrow of the sorted column


class EveryoneScreen(Screen):
    """A heading sorts the table, and a double click or Enter opens a player's own progress."""

    def __init__(self, services: Services, back: str = "players") -> None:
        super().__init__(services)
        self.head(tr("Everyone’s progress"), partial(services.navigator.go, back))
        records = Records(services)
        self.model = ClassTable(records)
        self.table = QTableView(showGrid=False, wordWrap=False)
        self._set_up_table()
        explanation = tr(
            "The number under a game’s name is that player’s rating. A face beside it shows the "
            "strongest level that they have beaten."
        )
        usual_note = explanation if self.model.has_ratings else ""
        self.note = label(paragraph(*records.troubles) or usual_note, "note")
        flag(self.note, "warning", bool(records.troubles))
        foot = row(self.note, button(tr("Save for a spreadsheet…"), self._save, name="save"))
        foot.setStretch(0, 1)
        self.body.addWidget(container(column(self.table, foot, margin=10), "paper"))

    def _set_up_table(self) -> None:
        table, header = self.table, self.table.horizontalHeader()
        table.setAccessibleName(tr("Everyone’s progress"))
        table.setModel(self.model)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        table.setIconSize(QSize(sized(28), sized(28)))
        # The names are headings, so that they stay in sight when the table is scrolled sideways.
        names = table.verticalHeader()
        names.setDefaultSectionSize(sized(34))
        names.setStyleSheet(f"icon-size: {sized(26)}px")  # a heading ignores `setIconSize`
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.sectionDoubleClicked.connect(lambda row: self._open(self.model.index(row, 0)))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap)
        header.setFixedHeight(sized(48))  # for two lines
        header.setStyleSheet(f"::section {{ padding: 0 {sized(_HEADING_PADDING)}px }}")
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        table.setSortingEnabled(True)
        table.setCornerButtonEnabled(False)
        table.doubleClicked.connect(self._open)
        QShortcut(Qt.Key.Key_Space, table, self._sort, context=Qt.ShortcutContext.WidgetShortcut)

    def _sort(self) -> None:
        """Sorts by the column that the keyboard is in, or if that is done already by name."""
        column = self.table.currentIndex().column()
        sorted_by = self.table.horizontalHeader().sortIndicatorSection()
        self.table.sortByColumn(-1 if column == sorted_by else column, Qt.SortOrder.AscendingOrder)
        self.table.setCurrentIndex(self.model.index(0, column))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_names()
        self._fit_columns()

    def _fit_names(self) -> None:
        names = self.table.verticalHeader()
        widths = (
            names.fontMetrics().horizontalAdvance(each.name)
            for each in self.services.profiles.all()
        )
        wanted = min(max(widths, default=0) + sized(_BESIDE_A_NAME), self.width() // 3)
        names.setFixedWidth(max(wanted, sized(_NARROWEST_NAMES)))

    def _fit_columns(self) -> None:
        """Gives each column what its heading needs, and shares the rest out among the narrowest."""
        header = self.table.horizontalHeader()
        font = header.font()
        font.setBold(True)  # as the style sheet has the headings
        titles = (self.model.headerData(n, header.orientation()) for n in range(header.count()))
        needs = [
            _width_on_two_lines(title, QFontMetrics(font)) + sized(_BESIDE_A_HEADING)
            for title in titles
        ]
        room = self.width() - self.table.verticalHeader().width() - _BESIDE_THE_TABLE
        share = sized(_NARROWEST_COLUMN)
        while sum(max(share + 1, need) for need in needs) <= room:
            share += 1
        for section, need in enumerate(needs):
            header.resizeSection(section, max(share, need))

    def offers(self) -> Handlers:
        return {"save": self._save}

    def carry_on_from(self, old: Self) -> None:
        header = old.table.horizontalHeader()
        self.table.sortByColumn(header.sortIndicatorSection(), header.sortIndicatorOrder())
        self.table.doItemsLayout()
        scroll_like(old.table, self.table)

    def enter(self) -> None:
        self.table.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.table.currentIndex().isValid():
            self._open(self.table.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        profile, game = self.model.place(index)
        self.services.profiles.choose(profile.id)
        self.services.navigator.go("progress", game=game, back="everyone")

    def _save(self) -> None:
        caption, kinds = tr("Save for a spreadsheet"), {".csv": tr("CSV table")}
        # The rows are taken now, since a change of theme may replace this screen meanwhile.
        save = partial(_write, self.services, self.model.for_spreadsheet())
        choose_to_save(
            self, self.services.settings, caption, tr("Everyone’s progress"), kinds, save
        )


def _width_on_two_lines(text: str, metrics: QFontMetrics) -> int:
    """Gives the least width in which a text takes no more than two lines."""
    words = text.split()
    ways = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
    return min(max(map(metrics.horizontalAdvance, lines)) for lines in ways)


def _write(services: Services, rows: list[list[Cell]], path: Path) -> None:
    # Where numbers have a decimal comma, Excel expects semicolons between the columns.
    separator = ";" if QLocale().decimalPoint() == "," else ","
    Exporter(services).write(path, partial(csv_bytes, rows, separator))
