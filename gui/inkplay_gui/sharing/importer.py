"""Brings pages in from the Open dialog, the recent list, drag and drop, and the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from inkplay_engine.decoding import BrokenError, UnreadableError, read_bytes
from inkplay_engine.sharing import read_page
from inkplay_engine.text import InkplayError
from inkplay_gui.i18n import tr, translate
from inkplay_gui.services.commands import Commands
from inkplay_gui.services.document import Document
from inkplay_gui.services.settings import Settings
from inkplay_gui.sharing.file_dialogs import choose_to_open
from inkplay_gui.sharing.recent_files import forget_file, recent_files, remember_file
from inkplay_gui.table.page_names import one_line
from inkplay_gui.widgets.controls import literal, show_message, tip

PAGE_TYPE = "application/x-inkplay"

_MOST_DROPPED = 20
_TYPES = (PAGE_TYPE, "image/png", "image/svg+xml")


def _explanation(error: InkplayError, if_broken: str) -> str:
    cause = translate(error.text)
    if isinstance(error, BrokenError):
        # Translators: Both are whole sentences: a plain one, and a technical one.
        return tr("{plain}\n\nDetails: {cause}", plain=if_broken, cause=cause)
    return cause


class Importer(QObject):
    """Opens what comes in as a new page of the sketchbook, and never writes to its file."""

    def __init__(
        self, window: QWidget, commands: Commands, settings: Settings, document: Document
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._document = window, settings, document
        self._menu = commands.submenus["recent"]
        self._menu.setToolTipsVisible(True)
        self._menu.aboutToShow.connect(self._list_recent)
        self._list_recent()
        commands.handle(
            {
                "open": lambda: choose_to_open(window, settings, self.open_file),
                "paste": lambda: self._opener(QApplication.clipboard().mimeData())(),
            }
        )
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def open_file(self, path: Path) -> None:
        """Opens a page or picture, or else shows why it cannot be opened."""
        try:
            page = read_page(read_bytes(path))
        except UnreadableError as error:
            forget_file(self._settings, path)
            show_message(self._window, translate(error.text))
        except InkplayError as error:
            name, reason = (
                one_line(path.name),
                _explanation(error, tr("This file is damaged or incomplete.")),
            )
            show_message(
                self._window, tr("“{name}” was not opened. {cause}", name=name, cause=reason)
            )
        else:
            remember_file(self._settings, path)
            self._document.open(page)

    def _list_recent(self) -> None:
        self._menu.clear()
        for path in recent_files(self._settings):
            action = self._menu.addAction(literal(one_line(path.name)))
            action.setToolTip(tip(str(path)))
            action.triggered.connect(lambda _=False, path=path: self.open_file(path))
        if self._menu.isEmpty():
            self._menu.addAction(tr("No files yet")).setEnabled(False)

    def _opener(self, mime: QMimeData | None) -> Callable[[], None]:
        """Gives a function that opens this data, even after Qt has let the data go."""
        mime = mime or QMimeData()
        if paths := [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]:
            return partial(self._open_files, paths[:_MOST_DROPPED])
        offered = [bytes(mime.data(kind).data()) for kind in _TYPES if mime.hasFormat(kind)]
        return partial(self._open_data, [*offered, mime.text().encode(errors="replace")])

    def _open_files(self, paths: list[Path]) -> None:
        for path in paths:
            self.open_file(path)

    def _open_data(self, offered: list[bytes]) -> None:
        """Opens the first of these that is a page, or else says what was wrong with the first."""
        reasons = []
        for data in filter(None, offered):
            try:
                page = read_page(data)
            except InkplayError as error:
                reasons.append(_explanation(error, tr("What was copied is damaged or incomplete.")))
            else:
                self._document.open(page)
                return
        reasons.append(tr("There is no copied board or game to paste."))
        show_message(self._window, reasons[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        mime = event.mimeData()
        if not (mime.hasUrls() or mime.hasText() or any(map(mime.hasFormat, _TYPES))):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source deletes the file
        event.accept()
        if event.type() == QEvent.Type.Drop:
            QTimer.singleShot(0, self, self._opener(mime))  # lets the other program go first
        return True
