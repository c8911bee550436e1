"""Has a review's questions answered in the background."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from inkplay_engine.analysis.findings import Finding, Question, examine
from inkplay_engine.analysis.review import GLANCE, Review
from inkplay_gui.i18n import tr
from inkplay_gui.services.worker import Worker
from inkplay_gui.widgets.task_progress import TaskProgress

_GATHER_MS = 200


class Judge(QObject):
    """Sends a review's questions to the worker, and gives it the findings as they come."""

    found = Signal()  # something new, or that there is no more to find

    def __init__(self, parent: QObject, review: Review, thinker: Worker) -> None:
        super().__init__(parent)
        self.task = TaskProgress(self.start, thinker.cancel)
        self._review, self._thinker = review, thinker
        self._open: list[tuple[Any, Question]] = []  # each with its position
        self._asked = 0
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.found)

    def start(self) -> None:
        questions = self._review.questions()
        self._open, self._asked = list(questions.items())[::-1], len(questions)
        if questions:
            self._review.note_help()
            job = partial(examine, self._review.game, list(questions.values()))
            self._thinker.run(job, self._note, done=self.start)
            self._report()
        else:
            self._thinker.cancel()
            self.task.finish()
        self.found.emit()

    def _note(self, finding: Finding) -> None:
        self._review.note(*self._open.pop(), finding)
        if self._open:
            self._report()
        if not self._gathering.isActive():
            self._gathering.start()

    def _report(self) -> None:
        glancing = self._open[-1][1].seconds == GLANCE
        done = self._asked - len(self._open)
        counts = {"done": done, "total": self._asked}
        doing = (
            tr("Judging: {done} of {total}", **counts)
            if glancing
            else tr("Looking deeper: {done} of {total}", **counts)
        )
        self.task.report(doing, done, self._asked)

    def stop(self) -> None:
        self._gathering.stop()
