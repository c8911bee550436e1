"""Gives the lab's table of results in plain values, so that a window can read it without NumPy."""

from dataclasses import dataclass

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares.choices import Choice
from inkplay_engine.games.magical_squares.lab import solve_game

_UNUSED = 1e-9  # a smaller share of the mix is the solver's rounding


@dataclass(frozen=True)
class ResultsTable:
    """The table holds the result of every choice of corners against every other."""

    highest: int
    choices: list[Choice]  # those that beat most others first
    outcomes: bytes  # row by row: 0 where the row's choice loses, 1 for a draw, 2 where it wins
    scores: bytes  # the most that the row's choice scores
    mix: list[tuple[Choice, float]]  # an equilibrium, the most often played first
    unbeatable: list[Choice]

    def score(self, row: int, column: int) -> int:
        return self.scores[row * len(self.choices) + column]

    def defeats(self, row: int) -> int:
        """Counts the choices that beat this row's."""
        size = len(self.choices)
        return self.outcomes.count(0, row * size, (row + 1) * size)


def table(highest: int, clock: Clock) -> ResultsTable | None:
    """Works out the table for corners up to `highest`, or gives None if the clock ran out."""
    if not (solved := solve_game(highest, clock=clock)):
        return None
    order = (-solved.payoffs.sum(axis=1)).argsort(kind="stable")
    mix = [each for each in zip(solved.choices, solved.mix, strict=True) if each[1] > _UNUSED]
    return ResultsTable(
        highest,
        [solved.choices[row] for row in order],
        (solved.payoffs[order][:, order] + 1).astype("u1").tobytes(),
        solved.scores[order][:, order].astype("u1").tobytes(),
        sorted(mix, key=lambda each: -each[1]),
        solved.unbeatable,
    )
