"""Has a review's questions answered in the background."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from inkplay_engine.analysis.findings import Finding, Question, examine
from inkplay_engine.analysis.review import GLANCE, Review
from inkplay_engine.match import Position
from inkplay_gui.words import tr
from inkplay_gui.worker import Worker
from inkplay_gui.working import Working

_GATHER_MS = 200


class Judge(QObject):
    found = Signal()  # something new, or that there is no more to find

    def __init__(self, parent: QObject, review: Review, thinker: Worker) -> None:
        super().__init__(parent)
        self.working = Working(thinker, self.start)
        self._review, self._thinker = review, thinker
        self._open: list[tuple[Position, Question]] = []
        self._asked = 0
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self.found)

    def start(self) -> None:
        questions = self._review.questions()
        self._open, self._asked = list(questions.items())[::-1], len(questions)
        if questions:
            self._review.count_as_help()
            job = partial(examine, self._review.match.game, list(questions.values()))
            self._thinker.run(job, self._note, done=self.start)
            self._report()
        else:
            self._thinker.cancel()
            self.working.finish()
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
        doing = "Judging: {done} of {total}" if glancing else "Looking deeper: {done} of {total}"
        self.working.report(tr(doing, done=done, total=self._asked), done, self._asked)

    def stop(self) -> None:
        self._gathering.stop()
