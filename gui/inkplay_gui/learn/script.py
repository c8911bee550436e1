"""How far a lesson has got. It outlives its screen, which a change of theme makes anew."""

from typing import Any

from inkplay_engine.game import Chance
from inkplay_engine.games import new_game
from inkplay_engine.page import Page
from inkplay_gui.learn.course import Course, Play, Step


class Script:
    def __init__(self, course: Course) -> None:
        self.course, self.lesson = course, course.lesson
        self.moves = list(self.lesson.opening)
        self.done = 0  # steps
        self.owed: list[Play] = []  # what is left of Green's reply
        self._game = new_game(course.game, self.page.board, self.lesson.table.options)

    @property
    def page(self) -> Page:
        return self.lesson.table.page(self.course.game, self.moves)

    @property
    def step(self) -> Step | None:
        """The one that is to be made now."""
        steps = self.lesson.steps
        return steps[self.done] if self.done < len(steps) and not self.owed else None

    @property
    def finished(self) -> bool:
        return not (self.step or self.owed)

    def text(self, play: Play) -> str:
        return play if isinstance(play, str) else play(self._state)

    def offer(self, move: str) -> bool:
        """Makes the move if the step asks for it. Raises `InkplayError` if it is illegal."""
        step = self.step
        assert step
        after = self._game.apply(self._state, self._game.read(move))
        if not (step.accepts(after) if step.accepts else move == self.text(step.move)):
            return False
        self.owed = [move, *step.reply]
        self.done += 1
        self.go_on()
        return True

    def go_on(self) -> None:
        """Makes the next move that is owed, and draws the cards that follow it."""
        self.moves.append(self.text(self.owed.pop(0)))
        if isinstance(self._game.status(self._state), Chance):
            self.go_on()

    @property
    def _state(self) -> Any:
        return self._game.after(self.moves)
