"""Has the computer's moves worked out in the background."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from inkplay_engine.search.searcher import LEVELS
from inkplay_engine.session import MoveRequest
from inkplay_gui.services import jobs
from inkplay_gui.services.worker import Worker

PAUSE_MS = 600  # an instant reply is hard to follow
_SECONDS = 1.5
_SPEEDING_UP = 0.7
_QUICKEST = 0.3  # of the usual pause


class Computer(QObject):
    """Sends a move once it has both chosen it and paused for a moment."""

    moved = Signal(str)

    def __init__(self, parent: QObject, thinker: Worker) -> None:
        super().__init__(parent)
        self.pause_ms = PAUSE_MS
        self.thinking = False
        self._thinker = thinker
        self._move: str | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_if_ready)

    def think(self, request: MoveRequest, moves_in_a_row: int) -> None:
        """It speeds up with each move that it has just made in a row, as along a chain."""
        seconds = _SECONDS
        pause_ms = round(self.pause_ms * max(_QUICKEST, _SPEEDING_UP**moves_in_a_row))
        if request.level == LEVELS[-1]:  # it uses all of its time, so a quick game gives it less
            seconds *= min(1, max(0.4, pause_ms / PAUSE_MS))
        job = partial(jobs.choose, *request, seconds)
        self.thinking, self._move = True, None
        self._pause.start(pause_ms)
        self._thinker.run(job, self._decided)

    def stop(self) -> None:
        self.thinking, self._move = False, None
        self._pause.stop()
        self._thinker.cancel()

    def _decided(self, move: str) -> None:
        self._move = move
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._move is not None and not self._pause.isActive():
            move, self._move, self.thinking = self._move, None, False
            self.moved.emit(move)
