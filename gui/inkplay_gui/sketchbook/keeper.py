"""Opens the app where it was, keeps the work, and speaks up when it cannot."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.desk import Desk
from inkplay_gui.disk import cause
from inkplay_gui.notice import Notice
from inkplay_gui.sharing.inbox import Inbox
from inkplay_gui.sharing.outbox import Outbox
from inkplay_gui.sketchbook.book import DamagedError
from inkplay_gui.sketchbook.mishaps import Mishaps
from inkplay_gui.sketchbook.scribe import Scribe
from inkplay_gui.widgets import tell
from inkplay_gui.words import tr


class Keeper(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.notice = Notice(desk.window)
        self.scribe = Scribe(desk)
        self.inbox = Inbox(desk)
        self.outbox = Outbox(desk, self.scribe, self.notice, self.inbox.remember)
        self.mishaps = Mishaps(desk, self.scribe)
        self._giving_up = False
        self.scribe.troubled.connect(self._warn)
        self.scribe.refused.connect(self._explain)
        desk.window.installEventFilter(self)
        desk.commands.handle({"sketchbook": self._show_sketchbook})
        desk.commands.handle(self.outbox.handlers(lambda use: use(desk.page)))

    def _show_sketchbook(self) -> None:
        # Late, for a quick start.
        from inkplay_gui.sketchbook.sketchbook_screen import Place, SketchbookScreen

        screen = partial(SketchbookScreen, scribe=self.scribe, outbox=self.outbox, place=Place())
        self._desk.visit(screen)

    def reopen(self) -> None:
        """A page that cannot be shown gives way to a new sheet, so that the app always starts."""
        shown = False
        try:
            shown = self.mishaps.survives(partial(self._desk.open, *self.scribe.book.last_open()))
        except InkplayError as error:
            QTimer.singleShot(0, self, partial(self._explain, error))  # once the window is up
        if not shown:
            self._desk.open(Page())
        self.scribe.ask(self.scribe.book.tidy, lambda _: None)

    def open_file(self, path: Path) -> None:
        self.inbox.open_file(path)

    def catch_errors(self) -> None:
        self.mishaps.catch()

    def close(self) -> None:
        self.scribe.close()

    def _explain(self, error: OSError | InkplayError) -> None:
        if isinstance(error, DamagedError):
            text = tr(
                "A page of the sketchbook is damaged. {cause} It has been set aside in {folder}, "
                "and the other pages are safe.",
                cause=cause(error),
                folder=self._desk.folder / "damaged",
            )
        else:
            text = tr("That did not work. {cause}", cause=cause(error))
        tell(self._desk.window, text)

    def _warn(self, trouble: str) -> None:
        self.notice.stand(tr("Not saved. {cause}", cause=trouble) if trouble else "")
        if trouble:
            text = tr(
                "Your work cannot be saved in {folder}. {cause}\n\n"
                "It is still on the screen, and inkplay keeps trying. "
                "File, Save a copy can put it somewhere else.",
                folder=self._desk.folder,
                cause=trouble,
            )
            tell(self._desk.window, text)
        else:
            self.notice.flash(tr("Everything is saved again."))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._giving_up:
            return False
        if not (trouble := self.scribe.flush()):
            return False
        event.ignore()
        self._ask_to_quit(trouble)
        return True

    def _ask_to_quit(self, trouble: str) -> None:
        text = tr(
            "Your latest work is not saved. {cause} "
            "To keep it, cancel and choose File, Save a copy.",
            cause=trouble,
        )
        box = QMessageBox(self._desk.window, text=text, textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle("inkplay")
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        quitting = box.addButton(tr("Quit and lose it"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        quitting.clicked.connect(self._give_up, Qt.ConnectionType.QueuedConnection)
        box.open()

    def _give_up(self) -> None:
        self._giving_up = True
        self._desk.window.close()
