"""A puzzle: a wrong move is refuted on the board, and a right one is played on to the win."""

from collections.abc import Callable
from functools import partial

from inkplay_engine.game import Over
from inkplay_engine.puzzles.making import Answer, answer
from inkplay_engine.text import InkplayError
from inkplay_gui.commands import Handlers, possible
from inkplay_gui.desk import Desk
from inkplay_gui.learn.attempt import Attempt
from inkplay_gui.learn.quest import GRADE_NAMES, Quest
from inkplay_gui.learn.solo_screen import SoloScreen
from inkplay_gui.widgets import button, column, flag, label, row
from inkplay_gui.words import say, tr


class PuzzleScreen(SoloScreen):
    def __init__(
        self, desk: Desk, quest: Quest, work: Attempt, seek: Callable[[Desk, Quest], None]
    ) -> None:
        super().__init__(desk, work.page, quest.title, desk.commands["puzzles"].trigger)
        self.quest, self.work, self._seek = quest, work, seek
        grade, asked = (tr(GRADE_NAMES[each.grade]) for each in (work.puzzle, quest.order))
        about = [label(f"{tr(self.card.title)} · {grade}", "note")]
        if grade != asked:
            text = tr("No puzzle that is “{grade}” turned up on this board.", grade=asked)
            about.append(label(text, "note"))
        self.note = label()
        self.show_me = button(tr("Show me"), self._show_me, picture="hint")
        self.replay = button(tr("Watch again"), self._replay, picture="play")
        self.again = button(tr("Try again"), self._try_again, main=True)
        self.next = button(tr("More puzzles") if quest.daily else tr("Next puzzle"), self._next)
        panel = [self.presenter.panel] if self.presenter.panel else []
        self.side.addLayout(column(*about, self.note, *panel, None, gap=8))
        self.pin(self.again, row(self.show_me, self.replay, self.next))
        self.presenter.changed.connect(self._speak)

    def enter(self) -> None:
        self._advance()

    @property
    def _active(self) -> bool:
        return self.work.tried is None and not isinstance(self.match.status, Over)

    def offers(self) -> Handlers:
        own = possible(
            ("hint", self._show_me, self._active),
            ("undo", self._try_again, self.work.refuted),
        )
        return {**super().offers(), **own}

    def moved(self, move: str) -> None:
        if not self._active:
            return
        try:
            self.match.game.apply(self.match.position.state, self.match.game.read(move))
        except InkplayError as error:
            self.refuse(say(error.text))
        else:
            self.work.tried = move
            self._advance()

    def go_on(self) -> None:
        self.work.go_on()
        self._advance()

    def _advance(self) -> None:
        work = self.work
        self.pause.stop()
        self.show_line(work.moves, active=work.tried is None)
        if work.tried is not None and work.answer is None:
            job = partial(answer, work.puzzle, (*work.played, work.tried))
            self.desk.thinker.run(job, self._judged)
        self._refresh()

    def _judged(self, verdict: Answer) -> None:
        self.work.answer = verdict
        if verdict.fault:
            self.desk.sounds.play("no")
        else:
            self.work.solved = True
            self.quest.note_solved(self.desk.settings)
        self._refresh()

    def _refresh(self) -> None:
        work, over = self.work, isinstance(self.match.status, Over)
        if work.unfolding:
            self.pause.start()
        self.again.setVisible(work.refuted)
        self.replay.setVisible(work.refuted)
        self.show_me.setVisible(not (work.refuted or over))
        self.show_me.setEnabled(self._active)
        if work.refuted and not work.shown:
            self.again.setFocus()
        elif over and not work.refuted:
            self.next.setFocus()
        self.reoffer()
        self._speak()

    def _speak(self) -> None:
        work, status = self.work, self.match.status
        over = isinstance(status, Over)
        if work.answer and work.answer.fault:
            self.say(say(work.answer.fault, opponent=self.names[1]))
            flag(self.sentence, "warning", True)
        elif over and work.solved:
            self.say(tr("Solved, and won. Well done!"))
        elif work.played or work.answer:
            self.say(tr("That’s it! Play on to the win, if you like."))
        else:
            self.say(say(work.puzzle.task))
        if isinstance(status, Over):
            self.note.setText(self.verdict(status))
        elif work.refuted:
            self.note.setText(tr("Watch how it goes, with the best play on both sides."))
        else:
            self.note.setText(self.presenter.prompt() if self._active else tr("Green is next."))

    def _show_me(self) -> None:
        job = partial(answer, self.work.puzzle, self.work.played)
        self.desk.thinker.run(job, lambda perfect: self.point_out(perfect.line[0]))

    def _replay(self) -> None:
        self.work.shown = 0
        self._advance()

    def _try_again(self) -> None:
        self.work.take_back()
        self._advance()

    def _next(self) -> None:
        if self.quest.daily:
            self.desk.commands["puzzles"].trigger()
        else:
            self.quest.note_passed(self.desk.settings)
            self._seek(self.desk, self.quest.following())
