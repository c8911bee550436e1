"""Finds the best mixed strategies for a table of payoffs, by linear programming."""

from collections.abc import Generator
from dataclasses import dataclass

import highspy
import numpy as np
from numpy.typing import NDArray

_TOLERANCE = 1e-7
_NEWCOMERS = 8  # the most rows, and columns, that join the program in one step

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Equilibrium:
    """An equilibrium is a pair of mixes, of which neither side would want to change its own."""

    mix: Floats  # how often to play each row
    reply: Floats  # how often the opponent should play each column
    value: float  # `mix` earns at least this on average against any column


def equilibrium(payoffs: NDArray[np.int8]) -> Generator[None, None, Equilibrium]:
    """Solves a game in which rows want high payoffs and columns low. It pauses at each step.

    Few choices are worth playing, so the program starts with one a side, and gains those that beat
    its last solution until there are none. That is far quicker than the whole table.
    """
    table = payoffs.astype(np.float64)
    program = _Program(table)
    rows, columns = (
        table.mean(axis=1).argmax(keepdims=True),
        table.mean(axis=0).argmin(keepdims=True),
    )
    while True:
        yield
        program.add(rows, columns)
        mix, reply, value = program.solve()
        gains = table[:, program.columns] @ reply[program.columns] - value
        losses = value - mix[program.rows] @ table[program.rows]
        rows, columns = _greatest(gains, program.rows), _greatest(losses, program.columns)
        if rows.size + columns.size == 0:
            return Equilibrium(mix, reply, value)


def _greatest(gains: Floats, known: list[int]) -> NDArray[np.intp]:
    order = np.argsort(-gains.round(9), kind="stable")
    return order[(gains[order] > _TOLERANCE) & ~np.isin(order, known)][:_NEWCOMERS]


class _Program:
    """Maximises a value that the mix of some rows earns against each of some columns.

    Variable 0 is the value, and constraint 0 makes the mix add up to 1.
    """

    def __init__(self, table: Floats) -> None:
        self._table = table
        self.rows: list[int] = []
        self.columns: list[int] = []
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs.setOptionValue("output_flag", False)
        self._highs.addCol(-1, -highspy.kHighsInf, highspy.kHighsInf, *_entries(0, np.zeros(0)))
        self._highs.addRow(1, 1, *_entries(0, np.zeros(0)))

    def add(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> None:
        for row in rows:
            self._highs.addCol(
                0, 0, highspy.kHighsInf, *_entries(1, self._table[row, self.columns])
            )
            self.rows.append(int(row))
        for column in columns:
            self._highs.addRow(0, highspy.kHighsInf, *_entries(-1, self._table[self.rows, column]))
            self.columns.append(int(column))

    def solve(self) -> tuple[Floats, Floats, float]:
        self._highs.run()
        solution = self._highs.getSolution()
        value, *weights = solution.col_value
        mix, reply = np.zeros(self._table.shape[0]), np.zeros(self._table.shape[1])
        mix[self.rows], reply[self.columns] = weights, solution.row_dual[1:]
        return _tidy(mix), _tidy(reply), value


def _entries(first: float, rest: Floats) -> tuple[int, NDArray[np.int32], Floats]:
    """Gives a row or column of the program in HiGHS's sparse form."""
    values = np.append(float(first), rest)
    places = np.flatnonzero(values).astype(np.int32)
    return len(places), places, values[places]


def _tidy(weights: Floats) -> Floats:
    weights[weights < 1e-9] = 0
    weights /= weights.sum()
    return weights
