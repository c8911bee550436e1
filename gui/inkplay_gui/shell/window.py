"""The main window: it shows one screen at a time, and wires the commands that work everywhere."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow

from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.canvas.view import Canvas
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screen import Screen
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Command, Commands
from inkplay_gui.services.navigator import HOME
from inkplay_gui.sharing.exporter import Exporter
from inkplay_gui.sharing.far_away import seat_a_friend
from inkplay_gui.sharing.importer import Importer
from inkplay_gui.shell.crash_handler import CrashHandler
from inkplay_gui.shell.full_screen import FullScreen
from inkplay_gui.shell.language import LanguageMenu
from inkplay_gui.shell.latin_keys import LatinKeys
from inkplay_gui.shell.paint_hold import PaintHold
from inkplay_gui.shell.preferences import Preferences
from inkplay_gui.shell.routes import class_for
from inkplay_gui.shell.save_warnings import SaveWarnings
from inkplay_gui.theme import text_size
from inkplay_gui.theme.icons import app_icon
from inkplay_gui.widgets.screen_room import SMALLEST_WINDOW, keep_on_screen, room_for

_FIRST_SIZE = QSize(1120, 760)
_PICTURE_ROUTES = ("photo", "photos")
_ROUTE_COMMANDS = (
    "boards",
    "sketchbook",
    "lessons",
    "puzzles",
    "progress",
    "players",
    "worksheets",
    "shortcuts",
    "about",
)


class Window(QMainWindow):
    def __init__(self, folder: Path) -> None:
        """`folder` holds the sketchbook and the settings."""
        super().__init__()
        self.setWindowIcon(app_icon())
        self.current: Screen | None = None
        self._route: tuple[str, dict[str, Any]] = HOME, {}
        self._remaking = QTimer(self, singleShot=True, interval=0)
        self._remaking.timeout.connect(self._remake_screen)
        self._paint_hold = PaintHold(self)

        game_commands = [
            Command(own.route, own.menu_entry)
            for game in DESCRIPTIONS.values()
            for own in game.own_screens
            if own.menu_entry
        ]
        self.services = services = Services.start(self, folder, Commands(self, game_commands))
        LanguageMenu(services).changed.connect(self._remake_screen)
        self.importer = Importer(services)
        self.exporter = Exporter(services)
        self.crash_handler = CrashHandler(self, folder, services.autosave)
        self._save_warnings = SaveWarnings(self, folder, services.autosave, services.notice)
        self._preferences = Preferences(services)
        self._preferences.restyled.connect(self._remake_screen_soon)
        services.navigator.requested.connect(self._go)
        services.document.opened.connect(services.navigator.home)
        services.document.changed.connect(self._show_title)
        self._handle_commands([*_ROUTE_COMMANDS, *(command.name for command in game_commands)])
        self._restore_size()
        self.winId()  # which makes the system's window, whose events the next lines follow
        LatinKeys(self)
        self._full_screen = FullScreen(services, self._preferences)
        self._full_screen.changed.connect(self._remake_screen)
        self._reopen_last_page()

    def _handle_commands(self, route_commands: list[str]) -> None:
        document, navigator = self.services.document, self.services.navigator
        self.services.commands.handle(
            {
                **{name: partial(navigator.go, name) for name in route_commands},
                # A sheet that was rubbed out leaves the sketchbook, so only Undo can bring it back.
                "new": lambda: document.open(Page(), document.key if document.page.blank else None),
                "drawing": document.open_drawing,
                "rules": lambda: navigator.go(
                    "rules",
                    game=self.current and self.current.game_name,
                    in_hand=self.current and self.current.game_in_hand,
                ),
                "far-away": partial(seat_a_friend, self.services),
                "quit": self.close,
            }
        )

    def _restore_size(self) -> None:
        geometry = self.services.settings.get("geometry", b"")
        if not self.restoreGeometry(QByteArray(geometry)):
            self.resize(room_for(self).size().boundedTo(_FIRST_SIZE * text_size.factor))
        else:
            # Whoever quit in full screen may have no projector today.
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
            keep_on_screen(self)
        self._preferences.restyle()  # for the screen that the window is now on
        self.setMinimumSize(SMALLEST_WINDOW * text_size.factor)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.windowHandle().screenChanged.connect(self._suit_screen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Escape gets this far only if no half-made move or Back button had a use for it.
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._full_screen.switch()
        else:
            super().keyPressEvent(event)

    def _suit_screen(self) -> None:
        self._preferences.restyle()
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().boundedTo(room_for(self).size()))

    def _reopen_last_page(self) -> None:
        """Opens the last page, or a new sheet if that cannot be shown, so that the app starts."""
        document, autosave = self.services.document, self.services.autosave
        shown = False
        try:
            shown = self.crash_handler.survives(partial(document.open, *autosave.store.last_open()))
        except InkplayError as error:
            # The message waits until the window is up.
            QTimer.singleShot(0, self, partial(self._save_warnings.explain, error))
        if not shown:
            document.open(Page())
        autosave.run(autosave.store.tidy, lambda _: None)

    def _go(self, route: str, arguments: dict[str, Any]) -> None:
        if route == HOME:
            game = self.services.document.page.game
            route = ("by-message" if game.setup.by_message else "play") if game else "editor"
        kind = class_for(route)
        if not issubclass(kind, Screen):
            kind(self.services, **arguments).open()  # a dialog leaves the screen as it is
            return
        if self.current:
            # Or hiding would end a press with a move, which would be saved on the next page.
            for canvas in self.current.findChildren(Canvas):
                canvas.let_go()
            self.current.leave()
            self.current.hide()
        self.services.thinker.cancel()
        if route not in _PICTURE_ROUTES:
            self.services.tracer.stop()
        self._route = route, arguments
        screen = self.current = kind(self.services, **arguments)
        self.setCentralWidget(screen)
        screen.show()
        screen.reoffer()
        screen.enter()
        self._paint_hold.start()  # or making and painting it would be one long stall

    def _remake_screen_soon(self) -> None:
        """Lets the event loop turn first, since restyling has taken as long as remaking will."""
        if self.current:
            self._remaking.start()
            self._paint_hold.start()  # the old screen is only half in the new style

    def _remake_screen(self) -> None:
        self._remaking.stop()
        if not (old := self.current):
            return
        # The larger text of full screen must not keep the window from its old size afterwards.
        smallest = SMALLEST_WINDOW * text_size.factor
        if self.minimumSize() != smallest and not self.isFullScreen():
            self.setMinimumSize(smallest)
            keep_on_screen(self)
        route, arguments = self._route
        self._go(route, arguments | old.arguments_to_remake())
        if type(self.current) is type(old):
            self.current.carry_on_from(old)

    def _show_title(self) -> None:
        title = self.services.document.page.title.replace("[*]", "[*][*]")  # Qt's own marker
        self.setWindowTitle(f"{title} – inkplay" if title else "inkplay")

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current:
            self.current.leave()
            self.current = None
            self.services.settings.set("geometry", bytes(self.saveGeometry().data()))
            self.services.close()
