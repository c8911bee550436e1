"""Hints, and the value of every move."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from inkplay_engine.search.searcher import Hint, Judgement
from inkplay_gui import jobs
from inkplay_gui.games.presenter import Presenter
from inkplay_gui.play.seats import busy_bar
from inkplay_gui.widgets import announce, column, label
from inkplay_gui.words import say, tr
from inkplay_gui.worker import Worker

_SECONDS = 1.2
_PROVED = {
    "win": "Proved: it wins with best play.",
    "draw": "Proved: it draws with best play.",
    "loss": "Proved: every move loses against best play.",
}


class Advice(QWidget):
    """It works from the presenter's view, which is all that the player may see."""

    def __init__(self, presenter: Presenter[Any, Any], thinker: Worker) -> None:
        super().__init__()
        self._presenter, self._thinker = presenter, thinker
        self.reason = label()
        self.certainty = label(role="note")
        self._busy = busy_bar(tr("Looking for the best move"))
        self.setLayout(column(self.reason, self.certainty, self._busy, gap=2))
        self.hide()

    def hint(self, seed: int) -> None:
        game, view = self._presenter.game, self._presenter.view
        self._start(tr("Looking for the best move…"))
        self._thinker.run(partial(jobs.hint, game, view, seed, _SECONDS), self._show_hint)

    def values(self) -> None:
        game, view = self._presenter.game, self._presenter.view
        self._start(tr("Weighing every move…"))
        self._thinker.run(partial(jobs.analyse, game, view, _SECONDS), self._show_values)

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
        presenter, proven = self._presenter, hint.judgement.proven
        move = presenter.game.write(hint.judgement.move)
        presenter.point_out(move)
        reason = say(hint.reason, opponent=presenter.stage.names[1 - presenter.player])
        if not presenter.place(move):  # then the paper has little room for it
            reason = tr("Try {move}.", move=presenter.move_name(move)) + " " + reason
        self._tell(
            reason, tr(_PROVED[proven]) if proven else tr("Who wins from here is only estimated.")
        )
        announce(self, f"{presenter.move_name(move)}. {reason}")

    def _show_values(self, judgements: list[Judgement[Any]]) -> None:
        self._presenter.show_values(judgements)
        self._tell(
            "", tr("“Win”, “draw” and “loss” are proved. A percentage is an estimated chance.")
        )
