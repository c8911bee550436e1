"""A lesson in one game, played move by move."""

from inkplay_engine.text import InkplayError
from inkplay_gui.commands import Handlers
from inkplay_gui.desk import Desk
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.checklist import Checklist
from inkplay_gui.learn.graduation import finish, play_for_real
from inkplay_gui.learn.script import Script
from inkplay_gui.learn.solo_screen import SoloScreen
from inkplay_gui.widgets import button, column, holding, label
from inkplay_gui.words import say, tr


class LessonScreen(SoloScreen):
    def __init__(self, desk: Desk, script: Script) -> None:
        lessons = desk.commands["lessons"].trigger
        title = tr("Lesson: {game}", game=tr(CARDS[script.course.game].title))
        super().__init__(desk, script.page, title, lessons)
        self.script = script
        self._opening_prompt = ""
        self._pointed = False  # to the move of this step
        self.checklist = Checklist(step.goal for step in script.lesson.steps)
        self.show_me = button(tr("Show me"), self._show_me, picture="hint")
        self.play = button(tr("Play a real game"), self._play, main=True)
        self._ending = holding(column(self.play, button(tr("More lessons"), lessons)))
        panel = [self.presenter.panel] if self.presenter.panel else []
        reminder = [label(tr(script.lesson.reminder))] if script.lesson.reminder else []
        self.side.addLayout(column(self.checklist, *reminder, *panel, None, gap=12))
        self.pin(self.show_me, self._ending)
        self.presenter.changed.connect(self._speak)

    def enter(self) -> None:
        self._advance()

    def offers(self) -> Handlers:
        return {**super().offers(), **({"hint": self._show_me} if self.script.step else {})}

    def moved(self, move: str) -> None:
        if not (step := self.script.step):
            return
        try:
            accepted = self.script.offer(move)
        except InkplayError as error:
            self.refuse(say(error.text))
            return
        if accepted:
            self._advance()
        else:
            self._point()
            self.remark(tr(step.nudge))

    def go_on(self) -> None:
        self.script.go_on()
        self._advance()

    def _advance(self) -> None:
        script, step = self.script, self.script.step
        self._pointed = False
        self.show_line(script.moves, active=bool(step))
        self._opening_prompt = self.presenter.prompt() if step else ""
        self.checklist.show_done(script.done)
        self.show_me.setVisible(not script.finished)
        self.show_me.setEnabled(bool(step))
        self._ending.setVisible(script.finished)
        if script.owed:
            self.pause.start()
        elif script.finished:
            finish(self.desk, script.course.game)
            self.play.setFocus()
        elif step and step.ringed:
            self._point()
        self.reoffer()
        self._speak()

    def _speak(self) -> None:
        """Part of the way through a move, the game's own prompt says what is left to do."""
        if step := self.script.step:
            prompt = self.presenter.prompt()
            begun = self._opening_prompt not in ("", prompt)
            self.say(prompt if begun else tr(step.sentence))
        elif self.script.finished:
            self.say(tr(self.script.lesson.moral))
        else:
            self.say(tr("Well done! Now it is Green’s turn."))

    def _point(self) -> None:
        if step := self.script.step:
            self._pointed = True
            self.point_out(self.script.text(step.move))

    def _show_me(self) -> None:
        """Points at the move, or makes it if that has not been enough."""
        if self._pointed and (step := self.script.step):
            self.moved(self.script.text(step.move))
        else:
            self._point()

    def _play(self) -> None:
        table = self.script.lesson.first_game
        play_for_real(self.desk, self.script.course.game, table.sheet(), table.options)
