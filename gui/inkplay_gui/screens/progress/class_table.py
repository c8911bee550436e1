"""Everyone's progress as a table, for the screen and for a spreadsheet."""

from collections.abc import Callable
from datetime import date
from operator import methodcaller
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QDate, QLocale, QModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap

from inkplay_engine.analysis.progress import Progress
from inkplay_gui.game_base.achievements import Achievements, Records
from inkplay_gui.i18n import tr, tr_context, translate
from inkplay_gui.players import LEVEL_NAMES
from inkplay_gui.screens.progress.rated_games import rated_games
from inkplay_gui.screens.progress.spreadsheet import Cell
from inkplay_gui.services.profiles import Profile
from inkplay_gui.table.player_list import Index, about, by_name
from inkplay_gui.widgets.face import face_pixmap

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class _Pupil:
    """One row of the table, whose figures are worked out when they are first shown."""

    def __init__(self, profile: Profile, done: Achievements) -> None:
        self.profile, self.done = profile, done
        self._ratings: dict[str, int | None] = {}

    def rating(self, game: str) -> int | None:
        if game not in self._ratings:
            progress = Progress(self.done.results, game)
            self._ratings[game] = round(progress.rating) if progress.results else None
        return self._ratings[game]

    def best_level(self, game: str) -> int | None:
        return max((level for name, level in self.done.beaten if name == game), default=None)

    def last_played(self) -> date | None:
        try:
            return date.fromtimestamp(self.done.results[-1].time)
        except (IndexError, OverflowError, ValueError, OSError):  # no game, or a wrong clock
            return None


class _Column(NamedTuple):
    title: str
    value: Callable[[_Pupil], Cell]
    game: str = ""  # if it holds that game's ratings


def _totals() -> list[_Column]:
    return [
        _Column(tr("Levels beaten"), lambda pupil: len(pupil.done.beaten)),
        _Column(tr("Lessons done"), lambda pupil: len(pupil.done.lessons)),
        _Column(tr("Puzzles solved"), lambda pupil: pupil.done.puzzles_solved),
        _Column(tr("Games that count"), lambda pupil: len(pupil.done.results)),
        _Column(
            tr_context("column of results", "Wins"),
            lambda pupil: sum(each.result == "win" for each in pupil.done.results),
        ),
        _Column(tr("Last game that counted"), _Pupil.last_played),
    ]


class ClassTable(QAbstractTableModel):
    """Has a row for each player, and after the totals a column for each game that was played."""

    def __init__(self, records: Records) -> None:
        super().__init__()
        players = by_name(records.services.profiles.all())
        self._by_name = [_Pupil(player, records.of(player)) for player in players]
        self._pupils = self._by_name
        blank = QPixmap(64, 64)
        blank.fill(Qt.GlobalColor.transparent)
        self._no_face = QIcon(blank)  # which keeps a column's ratings in line
        played = {result.game for pupil in self._pupils for result in pupil.done.results}
        self._columns = _totals() + [
            _Column(translate(game.title), methodcaller("rating", game.name), game.name)
            for game in rated_games()
            if game.name in played
        ]

    @property
    def has_ratings(self) -> bool:
        return any(column.game for column in self._columns)

    def place(self, index: Index) -> tuple[Profile, str]:
        """Gives a cell's player, and its game if it has one."""
        return self._pupils[index.row()].profile, self._columns[index.column()].game

    def for_spreadsheet(self) -> list[list[Cell]]:
        """Gives the heading and the rows. Every game has two columns, played or not."""
        columns = [_Column(tr("Name"), lambda pupil: pupil.profile.name), *_totals()]
        for game in rated_games():
            best = tr("{game}: best level beaten", game=game.title)
            columns.append(_Column(best, methodcaller("best_level", game.name)))
            rating = tr("{game}: rating", game=game.title)
            columns.append(_Column(rating, methodcaller("rating", game.name)))
        rows = ([column.value(pupil) for column in columns] for pupil in self._pupils)
        return [[column.title for column in columns], *rows]

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        def key(pupil: _Pupil) -> tuple[bool, Any]:
            value = self._columns[column].value(pupil)
            return value is not None, value or 0

        self.beginResetModel()
        self._pupils = self._by_name
        if column >= 0:  # a heading's first click, which Qt calls ascending, puts the most first
            self._pupils = sorted(
                self._pupils, key=key, reverse=order == Qt.SortOrder.AscendingOrder
            )
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._pupils)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            return self._columns[section].title if role == _Role.DisplayRole else None
        if role == _Role.SizeHintRole:  # or Qt would paint 200 portraits, to measure them
            return QSize(1, 1)
        return about(self._pupils[section].profile, role)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        pupil, column = self._pupils[index.row()], self._columns[index.column()]
        if role == _Role.DisplayRole:
            return _written(column.value(pupil))
        if not column.game:
            return Qt.AlignmentFlag.AlignCenter if role == _Role.TextAlignmentRole else None
        level = pupil.best_level(column.game)
        if role == _Role.DecorationRole:
            return QIcon(face_pixmap(level, 0, 64, 1)) if level else self._no_face
        if level and role in (_Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            return tr("Best level beaten: {name}", name=LEVEL_NAMES[level])
        return None


def _written(value: Cell) -> str:
    if isinstance(value, date):
        day = QDate(value.year, value.month, value.day)
        if QLocale().language() == QLocale.Language.C:  # whose short form is "31 12 2026"
            return QLocale().toString(day, "d MMM yyyy")
        return QLocale().toString(day, QLocale.FormatType.ShortFormat)
    return str(value or "–")
