from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication

from inkplay_gui.automation.user import User
from inkplay_gui.shell.window import Window

_SHORT_MS = 1000


class ReadingUser(User):
    """Finds a button by its English words, as a person does."""

    def __init__(self, window):
        super().__init__(window.services)

    def button(self, name):
        self.pause()
        for each in self.front().findChildren(QAbstractButton):
            texts = (each.text().replace("&", ""), each.accessibleName())
            if each.isVisible() and any(text.startswith(name) for text in texts):
                return each
        return super().button(name)


class ImpatientUser(ReadingUser):
    """Skips the app's short pauses while waiting, such as those before a reply and before saving.

    They end one by one and in their order, as they would beside a slow worker. A test holds one
    back by giving its timer a long interval.
    """

    def wait(self, until, what="", seconds=40):
        def holds_or_hurry():
            if not (holds := until()):
                self._end_next_pause()
            return holds

        super().wait(holds_or_hurry, what or str(until), seconds)

    def _end_next_pause(self):
        pauses = [
            timer
            for timer in self.window.findChildren(QTimer)
            if timer.isActive() and timer.isSingleShot() and timer.interval() < _SHORT_MS
        ]
        if pauses:
            timer = min(pauses, key=QTimer.remainingTime)
            timer.stop()
            timer.timeout.emit()


def empty_the_clipboard():
    """Without a display, Qt frees what was copied only after Python has ended, which crashes."""
    QApplication.clipboard().clear()


@contextmanager
def at_a_new_window(*size):
    """Gives the user of a silent window of this size, on a data folder that is thrown away."""
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.services.sounds.enabled = False
        window.resize(*size)
        window.show()
        try:
            yield ReadingUser(window)
        finally:
            window.close()
            empty_the_clipboard()
