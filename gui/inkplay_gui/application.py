"""The Qt application, which hears some things that no window does."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from inkplay_engine import __version__


class Application(QApplication):
    file_opened = Signal(Path)  # macOS sends a double-clicked file this way

    def __init__(self, argv: list[str]) -> None:
        super().__init__(argv)
        self.setApplicationName("inkplay")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("inkplay")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        if event.type() in (QEvent.Type.TabletEnterProximity, QEvent.Type.TabletLeaveProximity):
            self.setProperty("pen_near", event.type() == QEvent.Type.TabletEnterProximity)
        return super().event(event)
