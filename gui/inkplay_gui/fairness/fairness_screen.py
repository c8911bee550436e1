"""Who wins on the drawing with best play, and a map of the starts."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QColor

from inkplay_engine.analysis.fairness import LOOKS, Fairness, fairness
from inkplay_engine.record import Record, Setup
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.commands import Handlers
from inkplay_gui.desk import Desk
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.fairness.games import MENDABLE
from inkplay_gui.fairness.mender import Mender
from inkplay_gui.games.presenter import tone, worth
from inkplay_gui.look.theme import faint
from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.widgets import button, label
from inkplay_gui.words import counted, tr
from inkplay_gui.working import Working

_CLEAR_LEAD = 0.15
_TINTS_AT_ONCE = 50


class FairnessScreen(MatchScreen):
    def __init__(self, desk: Desk, sketch: Sketch, setup: Setup, mended: bool = False) -> None:
        """`mended` says that the last change to the sketch was made here."""
        super().__init__(desk, replace(desk.page, board=sketch.cells.board, game=Record(setup)))
        self.found: Fairness | None = None
        self._sketch, self._mended = sketch, mended
        self._tints = self.presenter.layer(Depth.TINT)
        self._looks = 0
        self.working = Working(desk.thinker, self._judge)
        self.certainty = label(role="heading")
        self.counts = label()
        self.mender = Mender(self.presenter, sketch, desk.thinker)
        self.mender.began.connect(self._pause)
        self.mender.setVisible(False)
        self.undo = button(tr("Undo the change"), sketch.history.undo, picture="undo")
        self.undo.setVisible(mended)
        self._lay_out()

    def _lay_out(self) -> None:
        self.head(tr("Is my board fair?"))
        self.add_buttons("zoom-out", "zoom-in", "fit")
        key = tr(
            "Each mark shows how the game ends for {name}, who begins, after starting there. "
            "A win, draw or loss is certain with best play. A percentage is only an estimate.",
            name=self.names[0],
        )
        for part in (self.certainty, self.counts, label(key, "note"), self.working, self.mender):
            self.side.addWidget(part)
        self.side.addWidget(self.undo)
        self.side.addStretch(1)
        self.pin(button(tr("Back to the drawing"), self.desk.resume, picture="back"))

    def enter(self) -> None:
        super().enter()
        self._sketch.drawn.connect(self._drawn)
        self._sketch.read.connect(self._read)
        self.present(0, active=False)
        self.say(tr("Trying every start…"))
        self._judge()

    def leave(self) -> None:
        self._sketch.drawn.disconnect(self._drawn)
        self._sketch.read.disconnect(self._read)
        super().leave()

    def offers(self) -> Handlers:
        undoing = {"undo": self._sketch.history.undo} if self._mended else {}
        return {**super().offers(), **undoing}

    def _judge(self) -> None:
        self._looks = 0
        self.mender.pause()
        self.working.report(tr("Taking a first look…"))
        self.desk.thinker.run(partial(fairness, self.match.game), self._show, done=self._finish)

    def _pause(self) -> None:
        if self.working.running:
            self.working.rest(tr("Not every start is proved yet."), tr("Go on"))

    def _finish(self) -> None:
        self.working.finish()
        if self.found and self.found.counts[None]:
            self.counts.setText(
                self._counts(self.found) + "\n" + tr("This board is too big to prove it all.")
            )

    def _show(self, found: Fairness) -> None:
        self._looks += 1
        if self.found and self.found.counts[None] < found.counts[None]:
            found = self.found  # from before it was stopped
        self.found = found
        if self._looks < len(LOOKS):
            seconds = round(sum(LOOKS[self._looks :]))
            self.working.report(
                tr("Looking for proof, {seconds} seconds at most…", seconds=seconds)
            )
        self.say(self._headline(found))
        self.certainty.setText(
            tr("This is proved.") if found.result else tr("This is an estimate.")
        )
        self.counts.setText(self._counts(found))
        self.presenter.show_values(found.starts)
        self._tints.sync(
            found.starts,
            lambda start: self.presenter.cells.tint(start.move, _wash(start)),
            lambda start: 1 / _TINTS_AT_ONCE,
        )
        balanced = found.counts["win"] == 1 and not found.counts[None]
        self.mender.setVisible(MENDABLE[self.match.setup.game] and not (self._mended or balanced))

    def _headline(self, found: Fairness) -> str:
        first, second = self.names
        wins, lead = found.counts["win"], found.starts[0].expected - 0.5
        if found.result == "draw":
            return tr("Fair: with best play, it is a draw.")
        if found.result == "loss":
            return tr(
                "With best play {second} wins, wherever {first} starts.", first=first, second=second
            )
        if found.result and found.counts[None]:
            return tr("With best play {name} wins, by starting on a “win”.", name=first)
        if wins == len(found.starts):
            return tr("With best play {name} wins, from any start.", name=first)
        if found.result and wins == 1:
            return tr("Nicely balanced: {name} can win, but from only one start.", name=first)
        if found.result:
            text = "With best play {name} wins, from {wins} of the {starts} starts."
            return tr(text, name=first, wins=wins, starts=len(found.starts))
        if abs(lead) < _CLEAR_LEAD:
            return tr("It looks about even, but that is an estimate.")
        return tr("It looks better for {name}, but that is an estimate.", name=self.names[lead < 0])

    def _counts(self, found: Fairness) -> str:
        counts = found.counts
        lines = (
            (counts["win"], "{count} start wins", "{count} starts win"),
            (counts["draw"], "{count} start draws", "{count} starts draw"),
            (counts["loss"], "{count} start loses", "{count} starts lose"),
            (counts[None], "{count} start is only estimated", "{count} starts are only estimated"),
        )
        return "\n".join(counted(*line) for line in lines if line[0])

    def moved(self, move: str) -> None:
        """Says what the mark says, for those who go by keys or by ear."""
        for start in self.found.starts if self.found else ():
            if str(start.move) == move:
                text = "A start on {move} for {name}: {worth}."
                name, move = self.names[0], self.presenter.move_name(move)
                self.remark(tr(text, move=move, name=name, worth=worth(start)))

    def _drawn(self) -> None:
        self.desk.thinker.cancel()
        self.desk.update(drawing=self._sketch.drawing, board=None)
        self.mender.setEnabled(False)
        self.undo.setEnabled(False)
        self.desk.commands.offer(super().offers())

    def _read(self) -> None:
        sketch = self._sketch
        self.desk.update(board=sketch.board)
        again = partial(FairnessScreen, sketch=sketch, setup=self.match.setup)
        self.desk.visit(partial(again, mended=not sketch.history.canRedo()))


def _wash(start: Judgement[int]) -> QColor:
    return faint(tone(start), 0.36 if start.proven else 0.14)
