"""Who wins on the drawing with best play, and a map of the starts."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.analysis.fairness import LOOKS, Fairness, fairness
from inkplay_engine.record import Record, Setup
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.session import Session
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import shape
from inkplay_gui.game_base.values import value_colour, value_text
from inkplay_gui.i18n import tr, tr_context, tr_plural
from inkplay_gui.screens.fairness.border_advice import BorderAdvisor
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers
from inkplay_gui.table.game_screen import GameScreen
from inkplay_gui.theme.style import faint
from inkplay_gui.widgets.controls import button, label
from inkplay_gui.widgets.task_progress import TaskProgress

_CLEAR_LEAD = 0.15
_TINTS_AT_ONCE = 50


class FairnessScreen(GameScreen):
    def __init__(self, services: Services, setup: Setup, mended: bool = False) -> None:
        """`mended` says that the last change to the drawing was made here."""
        sketch = services.document.sketch()
        page = replace(services.document.page, board=sketch.cells.board)
        super().__init__(services, Session(Record(setup), page.board), page)
        self.found: Fairness | None = None
        self._sketch, self._mended = sketch, mended
        self._tints = self.view.layer(Depth.TINT)
        self._looks = 0
        self.task = TaskProgress(self._judge, services.thinker.cancel)
        self.certainty = label(role="heading")
        self.counts = label()
        self.advisor = BorderAdvisor(
            self.view, self.description.border_advice, sketch, services.thinker
        )
        self.advisor.began.connect(self._pause)
        self.advisor.setVisible(False)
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
        for part in (self.certainty, self.counts, label(key, "note"), self.task, self.advisor):
            self.side.addWidget(part)
        self.side.addWidget(self.undo)
        self.side.addStretch(1)
        self.pin(button(tr("Back to the drawing"), self.services.navigator.home, picture="back"))

    def enter(self) -> None:
        super().enter()
        self._sketch.drawn.connect(self._drawn)
        self._sketch.read.connect(self._read)
        self.present(self.session.onlookers_snapshot())
        self.view.wash.set_visible(False)  # every start gets a tint of its own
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
        self.advisor.pause()
        self.task.report(tr("Taking a first look…"))
        self.services.thinker.run(
            partial(fairness, self.session.game), self._show, done=self._finish
        )

    def _pause(self) -> None:
        if self.task.running:
            self.task.rest(
                tr("Not every start is proved yet."), tr_context("resume a calculation", "Go on")
            )

    def _finish(self) -> None:
        self.task.finish()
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
            self.task.report(
                tr_plural(
                    "Looking for proof, {count} second at most…",
                    "Looking for proof, {count} seconds at most…",
                    seconds,
                )
            )
        self.say(self._headline(found))
        self.certainty.setText(
            tr("This is proved.") if found.result else tr("This is an estimate.")
        )
        self.counts.setText(self._counts(found))
        self.show_values(found.starts)
        self._tints.sync(found.starts, self._tint, lambda start: 1 / _TINTS_AT_ONCE)
        balanced = found.counts["win"] == 1 and not found.counts[None]
        self.advisor.setVisible(
            bool(self.description.border_advice) and not (self._mended or balanced)
        )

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
            return tr_plural(
                "With best play {name} wins, from {wins} of the {count} start.",
                "With best play {name} wins, from {wins} of the {count} starts.",
                len(found.starts),
                name=first,
                wins=wins,
            )
        if abs(lead) < _CLEAR_LEAD:
            return tr("It looks about even, but that is an estimate.")
        return tr("It looks better for {name}, but that is an estimate.", name=self.names[lead < 0])

    def _counts(self, found: Fairness) -> str:
        counts = found.counts
        lines = {
            "win": tr_plural("{count} start wins", "{count} starts win", counts["win"]),
            "draw": tr_plural("{count} start draws", "{count} starts draw", counts["draw"]),
            "loss": tr_plural("{count} start loses", "{count} starts lose", counts["loss"]),
            None: tr_plural(
                "{count} start is only estimated", "{count} starts are only estimated", counts[None]
            ),
        }
        return "\n".join(line for result, line in lines.items() if result in counts)

    def _tint(self, start: Judgement[Any]) -> QGraphicsItem:
        target = self.view.paths(self.session.game.write(start.move))[0][0]
        wash = faint(value_colour(start), 0.36 if start.proven else 0.14)
        return shape(target.outline(self.view.cells), wash)

    def moved(self, move: str) -> None:
        """Says what the mark says, for those who go by keys or by ear."""
        for start in self.found.starts if self.found else ():
            if self.session.game.write(start.move) == move:
                facts = {"name": self.names[0], "move": self.wording.move_name(move)}
                self.remark(
                    tr("A start on {move} for {name}: {value}.", value=value_text(start), **facts)
                )

    def _drawn(self) -> None:
        self.services.thinker.cancel()
        self.services.document.update(drawing=self._sketch.drawing, board=None)
        self.advisor.setEnabled(False)
        self.undo.setEnabled(False)
        self.services.commands.offer(super().offers())

    def _read(self) -> None:
        sketch = self._sketch
        self.services.document.update(board=sketch.board)
        self.services.navigator.go(
            "fairness", setup=self.session.setup, mended=not sketch.history.canRedo()
        )
