"""The open page's game, move by move. The board shows what the mover saw before moving."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent

from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.steps import Step
from inkplay_engine.game import Over
from inkplay_engine.text import InkplayError
from inkplay_gui.canvas.tool import ARROWS
from inkplay_gui.commands import Handlers, possible
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.games.pictures import is_large
from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.plots.plot import Plot
from inkplay_gui.review.commentary import Commentary
from inkplay_gui.review.course import course
from inkplay_gui.review.judge import Judge
from inkplay_gui.review.move_list import MoveList
from inkplay_gui.review.pointers import Pointers
from inkplay_gui.widgets import button, holding, keys_of, label, own_action, row, tool_button
from inkplay_gui.words import say, tr

_MOVE_MS = 900  # in playing through

# The latest review and its page's key, so that coming back to it costs nothing.
_latest: WeakKeyDictionary[Desk, tuple[str, Review]] = WeakKeyDictionary()


class ReviewScreen(MatchScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.page)
        key, review = _latest.get(desk, ("", None))
        if not (review and key == desk.key and review.record() == self.match.record()):
            review = Review(self.match)
        _latest[desk] = desk.key, review
        self.review, self.match = review, review.match
        self.verdicts = review.verdicts()
        self.turning_point: Step | None = None
        self.judge = Judge(self, review, desk.thinker)
        self.pointers = Pointers(self.presenter)
        self._words = Commentary(self.presenter, sealed=review.sealed)
        self.playing = QTimer(self, interval=_MOVE_MS)
        self.playing.timeout.connect(self._play_on)
        self._opening = QTimer(self, singleShot=True, interval=1)
        self._opening.timeout.connect(self._open)
        self._tabbed_in = False  # to the board, whose arrow keys then go from cell to cell
        self.presenter.allow_help(review.finished)
        self._lay_out()
        self.judge.found.connect(self._take_stock)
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
        self.show_me = button(tr("Show me"), lambda: self._go(self.turning_point), picture="hint")
        foot = row(self.summary, self.show_me)
        foot.setStretch(0, 1)
        foot.setContentsMargins(14, 0, 14, 0)
        self._foot = holding(foot)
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
        self.side.addWidget(self.judge.working)
        self.side.addWidget(self.moves, 1)
        self.side.addWidget(self.detail)
        if self.presenter.panel:
            self.side.addWidget(self.presenter.panel)
        self.pin(self.instead, self.remove, self.retry)

    def _add_way(self, text: str, picture: str, to: Callable[[], Step | None], *keys: str) -> None:
        action = own_action(self, text, picture, lambda: self._go(to()))
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(f"{text} ({keys_of(action)})")
        self.bar.addWidget(tool_button(action))

    def enter(self) -> None:
        self.desk.commands["values"].setChecked(False)
        self.plot.setHidden(self.review.sealed)
        if self.review.finished or not self.match.rated:
            self.judge.start()
        else:
            self._take_stock()
            if len(self.review.line) > 1 and not self.review.sealed:
                warning = tr("Judging or trying moves counts as a hint.")
                self.judge.working.rest(warning, tr("Judge"))
        if is_large(self.desk.page):
            self._opening.start()  # its ink has been enough for one turn of the event loop
        else:
            self._open()
        self.moves.setFocus()

    def _open(self) -> None:
        self.presenter.number_cells()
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

    def replay(self) -> None:
        """From the first move, until the end or until the reader takes over."""
        self._go(self.review.line[0])
        self._toggle_playing()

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
        whole = step.made and not step.resigns and not self.presenter.place(step.move)
        if whole and step.made:
            view = self.match.game.view(step.made.state, review.viewer)
            self.presenter.show(view, step.position.status)
        else:
            self.present(review.viewer, active=review.open_to_moves)
        self.instead.setVisible(bool(whole) and review.open_to_moves)
        self.moves.point_at(step)
        self.plot.point_at(min(step.fork().number, len(review.line) - 1))
        self.remove.setVisible(bool(review.variation()))
        self.retry.setEnabled(review.step.turn is not None)
        self.reoffer()
        self._comment(afresh=True)

    def _take_stock(self) -> None:
        """Shows all that has been found so far."""
        review = self.review
        self.verdicts = verdicts = review.verdicts()
        self.moves.show_steps(review.steps)
        self.moves.mark(verdicts)
        self.plot.set(course(review.line, verdicts, self.names))
        complete = all(s.position in review.findings for s in review.line if s.turn is not None)
        self.turning_point = point = verdicts.turning_point(review.line)
        if review.sealed:
            summary = tr("This game is still going on, so its moves are not judged.")
        elif point:
            summary = self._words.turning_point(point, verdicts.moves[point])
        elif complete or len(review.line) == 1:
            summary = self._words.no_turning_point(review.line, verdicts)
        else:
            summary = tr("Looking for the turning point…") if self.judge.working.running else ""
        self.summary.setText(summary)
        self.plot.setAccessibleDescription(summary)
        self.show_me.setVisible(bool(point))
        self._comment()
        if self.desk.page.game and self.desk.page.game.rated != self.match.rated:
            self._keep()

    def _comment(self, *, afresh: bool = False) -> None:
        step, status = self.review.step, self.match.status
        finding, verdict = self.review.findings.get(step.position), self.verdicts.moves.get(step)
        better = ""
        if step.made:
            sentence = self._words.played(step, verdict)
            better = verdict.better if verdict and verdict.grade else ""
        elif isinstance(status, Over):
            sentence = self.verdict(status)
        else:
            sentence = self._invitation(step)
            better = finding.best if finding else ""
        if step.depth:
            sentence = tr("Variation. {sentence}", sentence=sentence)
        if afresh or not self.sentence.property("warning"):
            self.say(sentence)
        self.detail.setText(self._words.detail(step, self.verdicts, finding) or self._how_to())
        self.pointers.show("" if step.resigns else step.move, better, afresh=afresh)
        valued = finding and self.desk.commands["values"].isChecked()
        self.presenter.show_values(list(finding.judgements.values()) if finding and valued else [])

    def _invitation(self, step: Step) -> str:
        if not step.depth or not step.previous:
            return tr("The game has got as far as this.")
        last = self._words.played(step.previous, self.verdicts.moves.get(step.previous))
        return tr("{last} Now try a move for {name}.", last=last, name=self.names[step.turn or 0])

    def _how_to(self) -> str:
        steps = tr("Step through the game with the arrow keys.")
        trying = tr("Play on the board to try another move: the game stays as it was.")
        return steps if self.review.sealed else f"{steps} {trying}"

    def _offer_move(self) -> None:
        self._pause()
        self.present(self.review.viewer, active=True)
        self._comment(afresh=True)
        self.focus_board()
        self.instead.hide()

    def moved(self, move: str) -> None:
        try:
            self.review.vary(move)
        except InkplayError as error:
            self.refuse(self._how_to() if self.review.sealed else say(error.text))
        else:
            self.desk.sounds.play("move")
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
        self.desk.update(game=self.review.record())

    def _retry(self) -> None:
        self.review.count_as_help()
        self._keep()
        self.desk.open_game(self.review.practice(fresh_seed()))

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
