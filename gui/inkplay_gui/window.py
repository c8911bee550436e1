"""The main window: it shows one screen at a time, and wires the commands that work everywhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from inkplay_engine.page import Page
from inkplay_gui.about import show_about, show_shortcuts
from inkplay_gui.desk import Desk
from inkplay_gui.editor.editor_screen import EditorScreen
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.learn.install import install_learning
from inkplay_gui.look.icons import app_icon
from inkplay_gui.play.play_screen import PlayScreen
from inkplay_gui.preferences import Preferences
from inkplay_gui.review.install import install_study
from inkplay_gui.screen import Screen
from inkplay_gui.sketchbook.keeper import Keeper


class Window(QMainWindow):
    def __init__(self, folder: Path) -> None:
        """`folder` holds the sketchbook and the settings."""
        super().__init__()
        self.setWindowIcon(app_icon())
        self.setMinimumSize(780, 540)
        self.desk = desk = Desk(self, folder)
        self.current: Screen | None = None
        self._visiting: Callable[[Desk], Screen] | None = None
        self._sheet = desk.key, desk.page  # the drawing that was last open
        self._sketch = Sketch(desk.page, desk.reader)
        Preferences(desk).restyled.connect(lambda: self._summon(self._visiting))
        desk.summoned.connect(self._summon)
        desk.changed.connect(self._note_page)
        desk.commands.handle(
            {
                "new": lambda: desk.open(Page()),
                "boards": self._show_boards,
                "drawing": self._back_to_drawing,
                "quit": self.close,
                "shortcuts": partial(show_shortcuts, desk),
                "about": partial(show_about, desk),
            }
        )
        install_study(desk)
        install_learning(desk)
        self.keeper = Keeper(desk)
        self._restore_size()
        self.keeper.reopen()

    def _restore_size(self) -> None:
        geometry = self.desk.settings.get("geometry", b"")
        if not self.restoreGeometry(QByteArray(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1120, 760)))

    def _summon(self, visiting: Callable[[Desk], Screen] | None) -> None:
        if self.current:
            self.current.leave()
            self.current.hide()
        self.desk.thinker.cancel()
        self._visiting = visiting
        screen = self.current = visiting(self.desk) if visiting else self._own_screen()
        self.setCentralWidget(screen)
        screen.show()
        screen.reoffer()
        screen.enter()

    def _show_boards(self) -> None:
        from inkplay_gui.editor.boards_screen import BoardsScreen  # kept out of the start

        self.desk.visit(BoardsScreen)

    def _own_screen(self) -> Screen:
        page = self.desk.page
        if page.game:
            return PlayScreen(self.desk)
        if page.drawing is not self._sketch.drawing:
            self._sketch = Sketch(page, self.desk.reader)
        return EditorScreen(self.desk, self._sketch)

    def _note_page(self) -> None:
        page = self.desk.page
        self.setWindowTitle(
            " – ".join(filter(None, [page.title.replace("[*]", "[*][*]"), "inkplay"]))
        )
        if page.game:
            self.desk.left_game = None
        else:
            self._sheet = self.desk.key, page

    def _back_to_drawing(self) -> None:
        key, sheet = self._sheet
        if isinstance(self.current, PlayScreen) and self.current.under_way:
            self.desk.left_game = self.desk.page, self.desk.key
        if sheet.drawing == self.desk.page.drawing:
            self.desk.open(sheet, key)
        else:
            self.desk.open(replace(self.desk.page, game=None, viewport=None))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current:
            self.current.leave()
            self.current = None
            self.desk.settings.set("geometry", bytes(self.saveGeometry().data()))
            self.keeper.close()
            self.desk.close()
