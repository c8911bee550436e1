"""What it takes to set puzzles in a game. Whoever solves one is player 0."""

from abc import ABC, abstractmethod
from enum import IntEnum
from random import Random
from typing import Generic, TypeVar

from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame, Move, Over, State
from inkplay_engine.page import Page
from inkplay_engine.text import Text

Rules = TypeVar("Rules", bound=AnyGame)


class Grade(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class PuzzleGenerator(ABC, Generic[Rules, State, Move]):
    """The clock only cancels it: nothing that it finds may depend on the machine's speed."""

    def __init__(self, game: Rules, clock: Clock) -> None:
        self.game = game
        self.clock = clock

    @staticmethod
    @abstractmethod
    def sheet(grade: Grade, rng: Random) -> Page:
        """A board that is sure to hold puzzles of this grade."""

    @abstractmethod
    def propose(self, grade: Grade, rng: Random) -> list[Move] | None:
        """The moves to a position of the right size, with player 0 to move."""

    @abstractmethod
    def fits(self, state: State, grade: Grade) -> bool:
        """Whether the position is a puzzle of this grade."""

    @abstractmethod
    def best(self, state: State) -> Move:
        """A perfect move, for either player."""

    @abstractmethod
    def task(self, state: State) -> Text: ...

    @abstractmethod
    def fault(self, state: State, ending: Over) -> Text:
        """What is wrong with the move that led here, which ends like this with perfect play."""
