"""The open page's game, move by move. The board shows what the mover saw before moving."""

from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent

from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.steps import Step
from inkplay_engine.game import Over
from inkplay_gui.canvas.tool import ARROWS
from inkplay_gui.i18n import paragraph, tr
from inkplay_gui.plots.plot import Plot
from inkplay_gui.screens.review.chances_chart import chances_chart
from inkplay_gui.screens.review.commentary import Commentary
from inkplay_gui.screens.review.judge import Judge
from inkplay_gui.screens.review.move_list import MoveList
from inkplay_gui.screens.review.move_marks import MoveMarks
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers, possible
from inkplay_gui.services.document import Document
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.table.game_screen import GameScreen
from inkplay_gui.table.picture import is_large
from inkplay_gui.table.results import verdict as final_verdict
from inkplay_gui.widgets.controls import (
    button,
    container,
    keys_of,
    label,
    own_action,
    row,
    tool_button,
)

_MOVE_MS = 900  # in playing through

# The latest review and its page's key, so that coming back to it costs nothing.
_latest: WeakKeyDictionary[Document, tuple[str, Review]] = WeakKeyDictionary()


def _review_of(document: Document) -> Review:
    page = document.page
    assert page.game
    fresh = Review(page.game, page.board)
    key, known = _latest.get(document, ("", fresh))
    review = known if key == document.key and known.record() == fresh.record() else fresh
    _latest[document] = document.key, review
    return review


class ReviewScreen(GameScreen):
    def __init__(self, services: Services, replay: bool = False) -> None:
        """With `replay`, it plays the game through from the first move."""
        review = _review_of(services.document)
        super().__init__(services, review, services.document.page)
        self.review, self._replay_at_once = review, replay
        self.verdicts = review.verdicts()
        self.turning_point: Step | None = None
        self.judge = Judge(self, review, services.thinker)
        self.marks = MoveMarks(self.view, self.point_out)
        self._words = Commentary(review, self.wording)
        self.playing = QTimer(self, interval=_MOVE_MS)
        self.playing.timeout.connect(self._play_on)
        self._opening = QTimer(self, singleShot=True, interval=1)
        self._opening.timeout.connect(self._open)
        self._tabbed_in = False  # to the board, whose arrow keys then go from cell to cell
        self.panel.allow_help(review.finished)
        self._lay_out()
        self.judge.found.connect(self._show_findings)
        self.moves.chosen.connect(self._go)
        self.plot.picked.connect(self._go_to_move)
        self.canvas.installEventFilter(self)
        self.canvas.viewport().installEventFilter(self)

    def _lay_out(self) -> None:
        self.head(tr("Review"))
        review = self.review
        self._add_way(tr("First move"), "first", lambda: review.line[0], "Home")
        self._add_way(tr("Previous move"), "previous", lambda: review.step.previous, "Left", "PgUp")
        self._add_way(tr("Next move"), "next", lambda: review.step.next, "Right", "PgDown")
        self._add_way(tr("The end"), "last", lambda: review.line[-1], "End")
        self.play = button(tr("Replay"), self._toggle_playing)
        self.bar.addWidget(self.play)
        self.bar.addStretch(1)
        self.add_buttons("zoom-out", "zoom-in", "fit")
        self.summary = label(role="heading")
        self.show_me = button(
            tr("Show me"), lambda: self._go(self.turning_point), picture="hint", name="show-me"
        )
        foot = row(self.summary, self.show_me)
        foot.setStretch(0, 1)
        foot.setContentsMargins(14, 0, 14, 0)
        self._foot = container(foot)
        self._foot.setFixedHeight(42)
        self.plot = Plot(tr("The course of the game"), pickable=True)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the list does the same by keys
        self.moves = MoveList(self._words)
        self.detail = label(role="note")
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.instead = button(tr("Try a different move"), self._offer_move)
        self.remove = button(tr("Remove this variation"), self._remove, picture="clear")
        self.retry = button(tr("Try again from here"), self._retry, main=True)
        self.paper.addWidget(self._foot)
        self.paper.addWidget(self.plot)
        self.side.addWidget(self.judge.task)
        self.side.addWidget(self.moves, 1)
        self.side.addWidget(self.detail)
        for widget in self.game_widgets:
            self.side.addWidget(widget)
        self.pin(self.instead, self.remove, self.retry)

    def _add_way(self, text: str, picture: str, to: Callable[[], Step | None], *keys: str) -> None:
        action = own_action(self, text, picture, lambda: self._go(to()))
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(tr("{command} ({keys})", command=text, keys=keys_of(action)))
        self.bar.addWidget(tool_button(action))

    def enter(self) -> None:
        self.services.commands["values"].setChecked(False)
        self.plot.setHidden(self.review.sealed)
        if self.review.finished or not self.review.unaided:
            self.judge.start()
        else:
            self._show_findings()
            if len(self.review.line) > 1 and not self.review.sealed:
                warning = tr("Judging or trying moves counts as a hint.")
                # Translators: A verb: have the computer assess the moves.
                self.judge.task.rest(warning, tr("Judge"))
        if is_large(self.services.document.page):
            self._opening.start()  # its ink has been enough for one turn of the event loop
        else:
            self._open()
        self.moves.setFocus()
        if self._replay_at_once:
            self._go(self.review.line[0])
            self._toggle_playing()

    def arguments_to_remake(self) -> dict[str, object]:
        return {"replay": False}

    def _open(self) -> None:
        self.view.show_names(True)
        self._show(self.review.step)

    def leave(self) -> None:
        self._opening.stop()
        self.playing.stop()
        self.judge.stop()
        super().leave()

    def offers(self) -> Handlers:
        step = self.review.step
        own = possible(
            ("undo", lambda: self._go(step.previous), step.previous),
            ("redo", lambda: self._go(step.next), step.next),
            ("values", self._comment, not self.review.sealed),
            ("delete", self._remove, self.review.variation()),
        )
        return {**super().offers(), **own}

    def _go_to_move(self, number: int) -> None:
        line = self.review.line
        step = line[max(1, min(number, len(line) - 1)) - 1]
        if step is not self.review.step:
            self._go(step)

    def _toggle_playing(self) -> None:
        if self.playing.isActive():
            self._pause()
            return
        if not self.review.step.next:
            self._go(self.review.line[0])
        self.playing.start()
        self.play.setText(tr("Pause"))

    def _pause(self) -> None:
        self.playing.stop()
        self.play.setText(tr("Replay"))

    def _play_on(self) -> None:
        if step := self.review.step.next:
            self._show(step)
        if not self.review.step.next:
            self._pause()

    def _go(self, step: Step | None) -> None:
        self._pause()
        if step:
            self._show(step)

    def _show(self, step: Step) -> None:
        review = self.review
        review.go(step)
        # A move without one place cannot be pointed at, so it is shown as made.
        whole = step.made and not step.resigns and not self.view.place(step.move)
        self.present(review.snapshot_after_move() if whole else review.snapshot())
        self.instead.setVisible(bool(whole) and review.can_move)
        self.moves.point_at(step)
        self.plot.point_at(min(step.fork().number, len(review.line) - 1))
        self.remove.setVisible(bool(review.variation()))
        self.retry.setEnabled(review.step.turn is not None)
        self.reoffer()
        self._comment(afresh=True)

    def _show_findings(self) -> None:
        """Shows all that has been found so far."""
        review = self.review
        self.verdicts = verdicts = review.verdicts()
        self.moves.show_steps(review.steps)
        self.moves.mark(verdicts)
        self.plot.set(chances_chart(review.line, verdicts, self.names))
        complete = all(s.position in review.findings for s in review.line if s.turn is not None)
        self.turning_point = point = verdicts.turning_point(review.line)
        if review.sealed:
            summary = tr("This game is still going on, so its moves are not judged.")
        elif point:
            summary = self._words.turning_point(point, verdicts.moves[point])
        elif complete or len(review.line) == 1:
            summary = self._words.no_turning_point(review.line, verdicts)
        else:
            summary = tr("Looking for the turning point…") if self.judge.task.running else ""
        self.summary.setText(summary)
        self.plot.setAccessibleDescription(summary)
        self.show_me.setVisible(bool(point))
        self._comment()
        if (
            self.services.document.page.game
            and self.services.document.page.game.rated != self.review.unaided
        ):
            self._keep()

    def _comment(self, *, afresh: bool = False) -> None:
        step, status = self.review.step, self.review.status
        finding, verdict = self.review.findings.get(step.position), self.verdicts.moves.get(step)
        better = ""
        if step.made:
            sentence = self._words.played(step, verdict)
            better = verdict.better if verdict and verdict.grade else ""
        elif isinstance(status, Over):
            sentence = final_verdict(self.review.setup, status, self.wording)
        else:
            sentence = self._invitation(step)
            better = finding.best if finding else ""
        if step.depth:
            sentence = paragraph(tr("Variation."), sentence)
        if afresh or not self.sentence.property("warning"):
            self.say(sentence)
        self.detail.setText(self._words.detail(step, self.verdicts, finding) or self._how_to())
        self.marks.show("" if step.resigns else step.move, better, afresh=afresh)
        valued = finding and self.services.commands["values"].isChecked()
        self.show_values(list(finding.judgements.values()) if finding and valued else [])

    def _invitation(self, step: Step) -> str:
        if not step.depth or not step.previous:
            return tr("The game has got as far as this.")
        last = self._words.played(step.previous, self.verdicts.moves.get(step.previous))
        return paragraph(last, tr("Now try a move for {name}.", name=self.names[step.turn or 0]))

    def _how_to(self) -> str:
        steps = tr("Step through the game with the arrow keys.")
        trying = tr("Play on the board to try another move: the game stays as it was.")
        return steps if self.review.sealed else paragraph(steps, trying)

    def _offer_move(self) -> None:
        self._pause()
        self.present(self.review.snapshot())
        self._comment(afresh=True)
        self.focus_board()
        self.instead.hide()

    def moved(self, move: str) -> None:
        if self.review.sealed:
            self.refuse(self._how_to())
        elif self.attempt(partial(self.review.play, move)):
            self.services.sounds.play("move")
            self._changed()

    def _remove(self) -> None:
        self.review.remove_variation()
        self._changed()
        self.moves.setFocus()

    def _changed(self) -> None:
        self._keep()
        self.judge.start()
        self._go(self.review.step)

    def _keep(self) -> None:
        self.services.document.update(game=self.review.record())

    def _retry(self) -> None:
        self.review.note_help()
        self._keep()
        self.services.document.open_game(self.review.practice(fresh_seed()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched not in (self.canvas, self.canvas.viewport()):
            return super().eventFilter(watched, event)
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            self._pause()
        elif isinstance(event, QFocusEvent) and event.gotFocus():
            tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
            self._tabbed_in = event.reason() in tabs
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(self._tabbed_in and event.key() in ARROWS)
            return event.isAccepted()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.plot.setFixedHeight(max(124, min(220, self.height() // 5)))
