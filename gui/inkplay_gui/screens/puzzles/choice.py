"""Which puzzle is wanted, and what the settings remember of it."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from inkplay_engine.puzzles.generator import Difficulty
from inkplay_engine.puzzles.making import PuzzleRequest, of_the_day
from inkplay_engine.text import Text
from inkplay_gui.i18n import tr
from inkplay_gui.services.settings import Settings

GRADE_NAMES = {
    Difficulty.EASY: Text("Easy"),
    Difficulty.MEDIUM: Text("Medium"),
    Difficulty.HARD: Text("Hard"),
}


@dataclass(frozen=True)
class PuzzleChoice:
    """A request for a puzzle, which is the day's, one of a series, or one on an own board."""

    request: PuzzleRequest
    daily: bool = False

    @classmethod
    def of_today(cls) -> Self:
        return cls(of_the_day(date.today()), daily=True)

    @classmethod
    def next_in_series(cls, settings: Settings, game: str, grade: Difficulty) -> Self:
        return cls(PuzzleRequest(game, grade, max(1, settings.get(_series(game, grade), 1))))

    @property
    def title(self) -> str:
        if self.daily:
            return tr("Puzzle of the day")
        if self.request.own:
            return tr("A puzzle on your board")
        return tr("Puzzle {number}", number=self.request.number)

    def following(self) -> "PuzzleChoice":
        return PuzzleChoice(self.request._replace(number=self.request.number + 1))

    def is_solved(self, settings: Settings) -> bool:
        return self.daily and settings.get("puzzles/day", 0) == self.request.number

    def note_solved(self, settings: Settings) -> None:
        if self.daily:
            settings.set("puzzles/day", self.request.number)
        self.note_passed(settings)

    def note_passed(self, settings: Settings) -> None:
        """Notes that a series goes on from the puzzle after this one."""
        if not (self.daily or self.request.own):
            settings.set(_series(self.request.game, self.request.grade), self.request.number + 1)


def _series(game: str, grade: Difficulty) -> str:
    return f"puzzles/{game}/{grade.value}"
