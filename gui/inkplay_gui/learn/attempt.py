"""How far a puzzle has got. It outlives its screen, which a change of theme makes anew."""

from dataclasses import dataclass

from msgspec.structs import replace

from inkplay_engine.page import Page
from inkplay_engine.puzzles.making import Answer, Puzzle
from inkplay_engine.record import Record, Setup


@dataclass
class Attempt:
    puzzle: Puzzle
    played: tuple[str, ...] = ()  # right moves, and the replies to them
    tried: str | None = None  # the move that is being judged or answered
    answer: Answer | None = None
    shown: int = 0  # moves of the answer
    solved: bool = False

    @property
    def moves(self) -> tuple[str, ...]:
        tried = () if self.tried is None else (self.tried,)
        answered = self.answer.line[: self.shown] if self.answer else ()
        return *self.puzzle.moves, *self.played, *tried, *answered

    @property
    def page(self) -> Page:
        record = Record.of_line(Setup(self.puzzle.game), list(self.moves))
        return replace(self.puzzle.sheet, game=record)

    @property
    def refuted(self) -> bool:
        return bool(self.answer and self.answer.fault)

    @property
    def unfolding(self) -> bool:
        return bool(self.answer and self.shown < len(self.answer.line))

    def go_on(self) -> None:
        """One move of the answer. After a right move that is all, and play goes on."""
        self.shown += 1
        if not self.refuted:
            self.played = self.moves[len(self.puzzle.moves) :]
            self.take_back()

    def take_back(self) -> None:
        self.tried, self.answer, self.shown = None, None, 0
