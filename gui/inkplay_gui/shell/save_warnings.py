"""Tells the player when work cannot be saved, and asks before quitting would lose it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from inkplay_engine.text import InkplayError
from inkplay_gui.i18n import tr
from inkplay_gui.services.autosave import Autosave
from inkplay_gui.services.disk import cause
from inkplay_gui.services.page_store import DamagedError
from inkplay_gui.widgets.controls import show_message
from inkplay_gui.widgets.notice import Notice


class SaveWarnings(QObject):
    def __init__(self, window: QWidget, folder: Path, autosave: Autosave, notice: Notice) -> None:
        super().__init__(window)
        self._window, self._folder, self._autosave, self._notice = window, folder, autosave, notice
        self._giving_up = False
        autosave.troubled.connect(self._warn)
        autosave.refused.connect(self.explain)
        window.installEventFilter(self)

    def explain(self, error: OSError | InkplayError) -> None:
        if isinstance(error, DamagedError):
            text = tr(
                "A page of the sketchbook is damaged. {cause} It has been set aside in {folder}, "
                "and the other pages are safe.",
                cause=cause(error),
                folder=self._folder / "damaged",
            )
        else:
            text = tr("That did not work. {cause}", cause=cause(error))
        show_message(self._window, text)

    def _warn(self, trouble: str) -> None:
        self._notice.stand(tr("Not saved. {cause}", cause=trouble) if trouble else "")
        if trouble:
            text = tr(
                "Your work cannot be saved in {folder}. {cause}\n\n"
                "It is still on the screen, and inkplay keeps trying. "
                "File, Save a copy can put it somewhere else.",
                folder=self._folder,
                cause=trouble,
            )
            show_message(self._window, text)
        else:
            self._notice.flash(tr("Everything is saved again."))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._giving_up:
            return False
        if not (trouble := self._autosave.flush()):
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
        box = QMessageBox(self._window, text=text, textFormat=Qt.TextFormat.PlainText)
        box.setWindowTitle("inkplay")
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        quitting = box.addButton(tr("Quit and lose it"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
        quitting.clicked.connect(self._give_up, Qt.ConnectionType.QueuedConnection)
        box.open()

    def _give_up(self) -> None:
        self._giving_up = True
        self._window.close()
