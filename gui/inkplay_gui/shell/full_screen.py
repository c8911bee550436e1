"""Suits the window to a projector while it fills the screen, whoever has made it do so."""

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from inkplay_engine.page import Viewport
from inkplay_gui.screen import PaperScreen
from inkplay_gui.services.bundle import Services
from inkplay_gui.shell.preferences import Preferences

_FULL = Qt.WindowState.WindowFullScreen
_SETTLING_MS = 60  # a window's new state and its new size arrive one after the other
_ROOM_FOR_USUAL_TEXT = QSize(850, 560)  # text grows as many times as this fits into the window


class FullScreen(QObject):
    """Follows the window's state, since a Mac's green button or a desktop may change it too."""

    changed = Signal()  # the screen must be made again, although text has kept its size

    def __init__(self, services: Services, preferences: Preferences) -> None:
        super().__init__(services.window)
        self._services, self._window, self._preferences = services, services.window, preferences
        self._size: QSize | None = None  # of the full window that the screen has been made for
        self._usual_size = self._window.size()
        self._view_before: tuple[str, Viewport | None] = "", None  # of the page with that key
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._settle)
        self._finishing = QTimer(self, singleShot=True, interval=0)
        self._finishing.timeout.connect(self._finish_switch)
        services.commands.handle({"full-screen": self.switch})
        # The keys of a hidden menu bar work only if its menus belong to the window too.
        self._window.addActions(self._window.menuBar().actions())
        handle = self._window.windowHandle()
        for change in (handle.windowStateChanged, handle.widthChanged, handle.heightChanged):
            change.connect(lambda: self._settling.start())

    def switch(self) -> None:
        """Enters or leaves full screen. Unlike `showNormal`, it keeps a window maximised."""
        self._window.setWindowState(self._window.windowState() ^ _FULL)

    def _settle(self) -> None:
        window, before = self._window, self._size
        size = self._size = window.size() if window.isFullScreen() else None
        self._services.commands["full-screen"].setChecked(bool(size))
        if not (size or window.isMaximized()):
            self._keep_size(just_left=bool(before))
        if size == before:
            return
        screen = window.centralWidget()
        if not before and isinstance(screen, PaperScreen):
            self._view_before = self._services.document.key, screen.canvas.view
        window.menuBar().setHidden(bool(size))
        self._preferences.project(text_factor(size.width(), size.height()) if size else None)
        if not (size and before):
            self._finishing.start()

    def _finish_switch(self) -> None:
        """Shows the screen for the new state, in a later turn than the new size of text."""
        if getattr(self._window.centralWidget(), "projected", None) != bool(self._size):
            self.changed.emit()
        self._show_the_board(leaving=not self._size)

    def _keep_size(self, *, just_left: bool) -> None:
        """Notes the window's size, since on Wayland it comes back smaller by its frame."""
        if not just_left:
            self._usual_size = self._window.size()
        elif QGuiApplication.platformName().startswith("wayland"):
            self._window.resize(self._usual_size)

    def _show_the_board(self, *, leaving: bool) -> None:
        """Fits the board, or on leaving goes back to its old zoom if nobody has chosen another."""
        if isinstance(screen := self._window.centralWidget(), PaperScreen):
            key, view = self._view_before
            untouched = key == self._services.document.key and screen.canvas.view is None
            screen.canvas.restore(view if leaving and untouched else None)


def text_factor(width: int, height: int) -> float:
    """Tells how many times text is enlarged in a full screen of this size."""
    room = _ROOM_FOR_USUAL_TEXT
    return int(20 * min(width / room.width(), height / room.height())) / 20
