"""Finds a hint, or the value of every move, and says what it has found."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkplay_engine.search.searcher import Hint, Judgement
from inkplay_engine.text import Text
from inkplay_gui.game_base.board_view import AnyView
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.i18n import paragraph, tr, translate
from inkplay_gui.players import opponent_name
from inkplay_gui.screens.play.seats import busy_bar
from inkplay_gui.services import jobs
from inkplay_gui.services.worker import Worker
from inkplay_gui.widgets.controls import announce, column, label

_SECONDS = 1.2
_CERTAINTY = {
    "win": Text("Proved: it wins with best play."),
    "draw": Text("Proved: it draws with best play."),
    "loss": Text("Proved: every move loses against best play."),
    None: Text("Who wins from here is only estimated."),
}


class Advice(QWidget):
    """Works from what the view is showing, which is all that the player may see."""

    hinted = Signal(str)  # the move
    valued = Signal(object)  # the judgement of every move

    def __init__(self, view: AnyView, wording: Wording[Any], thinker: Worker) -> None:
        super().__init__()
        self._view, self._wording, self._thinker = view, wording, thinker
        self.reason = label()
        self.certainty = label(role="note")
        self._busy = busy_bar(tr("Looking for the best move"))
        self.setLayout(column(self.reason, self.certainty, self._busy, gap=2))
        self.hide()

    def find_hint(self, seed: int) -> None:
        self._start(tr("Looking for the best move…"))
        job = partial(jobs.hint, self._view.game, self._view.seen, seed, _SECONDS)
        self._thinker.run(job, self._show_hint)

    def find_values(self) -> None:
        self._start(tr("Weighing every move…"))
        job = partial(jobs.analyse, self._view.game, self._view.seen, _SECONDS)
        self._thinker.run(job, self._show_values)

    def _start(self, doing: str) -> None:
        self._tell("", doing)
        self._busy.show()

    def _tell(self, reason: str, certainty: str) -> None:
        self.reason.setText(reason)
        self.reason.setVisible(bool(reason))
        self.certainty.setText(certainty)
        self._busy.hide()
        self.show()

    def _show_hint(self, hint: Hint[Any]) -> None:
        move = self._view.game.write(hint.judgement.move)
        self.hinted.emit(move)
        opponent = opponent_name(self._wording.names, self._view.player)
        reason = translate(hint.reason, opponent=opponent) if hint.reason else ""
        in_full = paragraph(tr("Try {move}.", move=self._wording.move_name(move)), reason)
        # A move that has no one place on the board is hard to make out there.
        self._tell(
            reason if self._view.place(move) else in_full,
            translate(_CERTAINTY[hint.judgement.proven]),
        )
        announce(self, in_full)

    def _show_values(self, judgements: list[Judgement[Any]]) -> None:
        self.valued.emit(judgements)
        self._tell(
            "", tr("“Win”, “draw” and “loss” are proved. A percentage is an estimated chance.")
        )
