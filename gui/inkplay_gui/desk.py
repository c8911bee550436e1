"""What all screens share: the open page, the settings, the commands and the workers."""

import secrets
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from inkplay_engine.page import Page
from inkplay_engine.record import Record
from inkplay_gui.commands import Commands
from inkplay_gui.look.sounds import Sounds
from inkplay_gui.settings import Settings
from inkplay_gui.worker import Worker


def fresh_seed() -> int:
    return secrets.randbits(48)


class Desk(QObject):
    changed = Signal()  # the page, or which page it is
    finished = Signal(object)  # a match, which a move has just ended
    summoned = Signal(object)  # what makes the screen to show; None for the page's own

    def __init__(self, window: QMainWindow, folder: Path) -> None:
        super().__init__(window)
        self.window = window
        self.folder = folder
        self.settings = Settings(folder)
        self.commands = Commands(window)
        self.sounds = Sounds(self)
        self.reader = Worker(self)
        self.thinker = Worker(self)  # cancelled whenever the screen changes
        self.key = uuid4().hex  # the page's name in the sketchbook
        self.page = Page()
        self.left_game: tuple[Page, str] | None = None  # unfinished, for the drawing; and its key

    def put(self, page: Page, key: str | None = None) -> None:
        """Makes it the open page, and leaves the screen alone. Without a key it is a new page."""
        self.page, self.key = page, key or uuid4().hex
        self.changed.emit()

    def open(self, page: Page, key: str | None = None) -> None:
        self.put(page, key)
        self.resume()

    def open_game(self, record: Record) -> None:
        """On a new page with the open page's board."""
        self.open(replace(self.page, game=record, viewport=None))

    def update(self, **fields: object) -> None:
        page = replace(self.page, **fields)
        if page != self.page:
            self.put(page, self.key)

    def visit(self, screen: Callable[["Desk"], QWidget]) -> None:
        """Shows a `Screen` other than the page's own. It is made again if the theme changes."""
        self.summoned.emit(screen)

    def resume(self) -> None:
        self.summoned.emit(None)

    def close(self) -> None:
        self.reader.close()
        self.thinker.close()
        self.sounds.close()
        self.settings.sync()
