"""Ready-made boards, for those who would rather not draw."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QBoxLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSpinBox,
)

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.boards import templates
from inkplay_engine.boards.samples import all_samples
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.games.grapes.rules import MIN_GRAPES, Grapes
from inkplay_engine.page import Page
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.editor.setup_panel import choose_game
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.games.pictures import Picture
from inkplay_gui.screen import Screen
from inkplay_gui.widgets import button, column, holding, label, row
from inkplay_gui.words import say, tr

_THUMBNAIL = QSize(150, 124)
_MOST_ROWS = 31  # of a pyramid within the limit on cells
_MOST_LINES = 22  # of a square grid, likewise


class BoardsScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.head(tr("Ready-made boards"))
        self.samples = QListWidget()
        self.samples.setAccessibleName(tr("Sample boards"))
        self.samples.setViewMode(QListView.ViewMode.IconMode)
        self.samples.setMovement(QListView.Movement.Static)
        self.samples.setResizeMode(QListView.ResizeMode.Adjust)
        self._size = _THUMBNAIL * max(1, min(2, desk.window.width() / 1050))
        self.samples.setIconSize(self._size)
        self.samples.setGridSize(self._size + QSize(22, 66))
        self.samples.setObjectName("gallery")
        self.samples.setCursor(Qt.CursorShape.PointingHandCursor)
        for sample in all_samples():
            item = QListWidgetItem(f"{say(sample.title)}\n{tr(CARDS[sample.game].title)}")
            item.setSizeHint(self._size + QSize(16, 60))
            self.samples.addItem(item)
        self.samples.itemClicked.connect(self._open_sample)
        self.samples.itemActivated.connect(self._open_sample)
        self.body.addWidget(self.samples, 1)
        self.body.addWidget(holding(self._makers()))
        # One picture at a time, so that the screen is there at once.
        self._painted = 0
        self._painter = QTimer(self)
        self._painter.timeout.connect(self._paint_next)

    def _makers(self) -> QBoxLayout:
        grapes = _count(tr("Grapes"), MIN_GRAPES, MAX_CELLS, 30)
        height = _count(tr("Rows of the pyramid"), 2, _MOST_ROWS, 6)
        rows, columns = (_count(name, 1, _MOST_LINES, 8) for name in (tr("Rows"), tr("Columns")))

        def maker(text: str, game: str | None, draw: Callable[[int], Drawing]) -> QPushButton:
            return button(text, lambda: self._open(draw(fresh_seed()), game))

        return column(
            label(tr("Or in any size"), "title", wrap=False),
            row(grapes, label(tr("grapes")), None),
            maker(tr("Draw a bunch"), Grapes.name, lambda s: templates.bunch(grapes.value(), s)),
            label(),
            row(height, label(tr("rows")), None),
            maker(
                tr("Draw a pyramid"), BlackHole.name, lambda s: templates.pyramid(height.value(), s)
            ),
            label(),
            row(rows, label("×", wrap=False), columns, None),
            maker(
                tr("Draw a grid"), None, lambda s: templates.grid(rows.value(), columns.value(), s)
            ),
            None,
            margin=16,
        )

    def enter(self) -> None:
        self.samples.setFocus()
        self._painter.start()

    def leave(self) -> None:
        self._painter.stop()
        self.samples.blockSignals(True)  # one click can count as two signals

    def _paint_next(self) -> None:
        picture = Picture(Page(drawing=all_samples()[self._painted].draw()))
        image = picture.image(self._size, self.devicePixelRatioF())
        picture_icon = QIcon(QPixmap.fromImage(image))
        picture_icon.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Selected)  # else it is tinted
        self.samples.item(self._painted).setIcon(picture_icon)
        self._painted += 1
        if self._painted == len(all_samples()):
            self._painter.stop()

    def _open_sample(self, item: QListWidgetItem) -> None:
        sample = all_samples()[self.samples.row(item)]
        self._open(sample.draw(), sample.game, say(sample.title))

    def _open(self, drawing: Drawing, game: str | None, title: str = "") -> None:
        if game:
            choose_game(self.desk.settings, game)
        self.desk.open(Page(title=title, drawing=drawing))


def _count(name: str, least: int, most: int, usual: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, value=usual)
    box.setAccessibleName(name)
    box.setMinimumSize(68, 32)
    return box
