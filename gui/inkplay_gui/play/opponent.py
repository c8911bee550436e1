"""The computer at the table."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from inkplay_engine.match import Match
from inkplay_gui import jobs
from inkplay_gui.worker import Worker

PAUSE_MS = 600  # an instant reply is hard to follow
_SECONDS = 1.5


class Opponent(QObject):
    """Moves once it has both decided and paused."""

    moved = Signal(str)

    def __init__(self, parent: QObject, thinker: Worker) -> None:
        super().__init__(parent)
        self.pause_ms = PAUSE_MS
        self.thinking = False
        self._thinker = thinker
        self._move: str | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move_if_ready)

    def think(self, match: Match, player: int, level: int) -> None:
        # New after an undo, or the secret corners that were just revealed would come again.
        seed = match.setup.seed + match.size
        seconds = _SECONDS * (min(1, max(0.4, self.pause_ms / PAUSE_MS)) if level == 5 else 1)
        job = partial(jobs.choose, match.game, match.view(player), level, seed, seconds)
        self.thinking, self._move = True, None
        self._pause.start(self.pause_ms)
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
