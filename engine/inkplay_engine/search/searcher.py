"""Defines what the computer can do in every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal

from inkplay_engine.clock import Clock
from inkplay_engine.game import Chance, Game, Move, Over, State
from inkplay_engine.text import InkplayError, Text

LEVELS = range(1, 6)

Value = Literal["win", "draw", "loss"]
EXPECTED: dict[Value, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}


@dataclass(frozen=True)
class Judgement(Generic[Move]):
    """A judgement says what a move is worth to the player who makes it.

    Its line holds the moves that are expected from here, this one first, and is empty where the
    searcher looked no further. Its margin, in a game with points, is by how much the mover is
    proved to end ahead with best play.
    """

    move: Move
    expected: float  # from 0, a loss, to 1, a win
    proven: Value | None = None
    line: tuple[Move, ...] = ()
    margin: int | None = None


@dataclass(frozen=True)
class Hint(Generic[Move]):
    """A hint is the best move that was found, with a reason for it."""

    judgement: Judgement[Move]
    reason: Text


class OutOfTime(Exception):
    """A search was stopped, and has no answer."""


def working_time(clock: Clock) -> Clock:
    """Gives a clock that expires early enough to finish the step in hand and answer in time."""
    return clock.part(most=0.92 * clock.left() - 0.004)


def movers_view(game: Game[State, Move], state: State) -> State:
    """Gives what the player to move may see, and refuses a state in which no player is to move."""
    status = game.status(state)
    if isinstance(status, Over):
        raise InkplayError("The game is over, so only its status can be asked for.")
    if isinstance(status, Chance):
        raise InkplayError("Chance is to move: add one of its legal cards or dice first.")
    return game.view(state, status.player)


class Searcher(ABC, Generic[State, Move]):
    """A searcher is made from a game, and plays it from the mover's view, never the true state.

    Every method comes back with its best answer so far soon after the clock expires.
    """

    @abstractmethod
    def choose(self, view: State, level: int, clock: Clock, rng: Random) -> Move:
        """Picks a move. Levels 1 to 4 do fixed amounts of work; level 5 may use all its time."""

    @abstractmethod
    def analyse(self, view: State, clock: Clock, rng: Random) -> list[Judgement[Move]]:
        """Judges every legal move, best first, or some moves where they cannot be listed."""

    @abstractmethod
    def explain(self, view: State, judgement: Judgement[Move]) -> Text:
        """Gives a short, true reason for a move that `analyse` found."""

    def hint(self, view: State, clock: Clock, rng: Random) -> Hint[Move]:
        """Finds the best move, and explains it."""
        best = self.analyse(view, clock, rng)[0]
        return Hint(best, self.explain(view, best))

    def solve(self, view: State, clock: Clock) -> Judgement[Move]:
        """Finds the best move, with `proven` set to the position's value if that was proved."""
        raise InkplayError("This game cannot be solved: that needs one without secrets or luck.")

    def judge(
        self, view: State, move: Move, listed: Sequence[Judgement[Move]]
    ) -> tuple[Judgement[Move], bool]:
        """Judges a move that `analyse` may have left out, and tells whether it wastes points.

        Only a game whose moves cannot be listed needs this.
        """
        raise NotImplementedError

    def baselines(self) -> Mapping[str, Callable[[State, Random], Move]]:
        """Gives simple players by name, to measure the levels against."""
        return {}
