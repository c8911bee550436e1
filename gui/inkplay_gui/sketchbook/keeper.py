from pathlib import Path

from inkplay_engine.page import Page
from inkplay_gui.desk import Desk


class Keeper:
    """Placeholder."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def reopen(self) -> None:
        self._desk.open(Page())

    def open_file(self, path: Path) -> None: ...

    def catch_errors(self) -> None: ...

    def close(self) -> None: ...
