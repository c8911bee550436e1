# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Works out what every move on the grid would do to one player's paths.

A player's *promise* is a sum over all of their possible paths that never head back, in which a path
weighs less for each arrow that it lacks. No such path uses a square twice, so the sum is linear in
each square, and one sweep there and back gives the promise after every move at once.
"""

from array import array

import cython

from inkplay_engine.games.detour import layout
from inkplay_engine.games.detour.arrows import MIN_TURNS, Field

_EMPTY = cython.declare(cython.int, layout.EMPTY)
_ACROSS = cython.declare(cython.int, layout.ACROSS)
_TURNS = cython.declare(cython.int, MIN_TURNS)


@cython.final
@cython.cclass
class Paths:
    """Gives one player's promise, and the moves that would complete a path of theirs."""

    _jumping: cython.bint
    _walk: cython.longlong  # how many times a path has been followed
    _steps: cython.int  # the squares that the last one visited
    _arrows = cython.declare(cython.int[::1])
    _starts = cython.declare(cython.int[::1])
    _targets = cython.declare(cython.int[::1])
    _links = cython.declare(cython.int[::1])
    _last_walk = cython.declare(cython.longlong[::1])  # by square: meeting it twice is a loop
    _lacking = cython.declare(cython.double[::1])  # by square: the weight of an arrow it lacks
    _weights = cython.declare(cython.double[::1])  # by link
    _before = cython.declare(cython.double[::1])  # by end and turns made: the ways to get there
    _after = cython.declare(cython.double[::1])  # and the ways to finish from there
    _through = cython.declare(cython.double[::1])  # by move: the paths that could use it
    _present = cython.declare(cython.double[::1])  # by square: its share of the promise

    def __init__(
        self, field: Field, player: int, arrows: layout.Ints, lacking: layout.Floats
    ) -> None:
        """Shares `arrows` with the caller, who may change it between calls."""
        self._jumping, self._walk = field.jumping, 0
        self._arrows, self._lacking = arrows, lacking
        self._starts = layout.starts(field, player)
        self._targets = layout.targets(field, player)
        self._links = layout.links(field, player)
        self._last_walk = array("q", [0]) * len(arrows)
        self._weights = array("d", [0]) * (len(self._links) // 5)
        self._before = array("d", [0]) * ((4 * len(arrows) + 2) * (_TURNS + 1))
        self._after = array("d", [0]) * len(self._before)
        self._through = array("d", [0]) * (4 * len(arrows))
        self._present = array("d", [0]) * len(arrows)

    def weigh(self, into: layout.Floats) -> float:
        """Writes the promise after each move `into` an array, and returns the present promise."""
        promises = cython.declare(cython.double[::1], into)
        promise: cython.double = self._sweep_back()
        self._sweep_forth()
        square: cython.int
        move: cython.int
        for square in range(len(self._arrows)):
            lacking: cython.double = self._lacking[square]
            others: cython.double = promise - self._present[square]
            for move in range(4 * square, 4 * square + 4):
                others += lacking * self._through[move]
            for move in range(4 * square, 4 * square + 4):
                promises[move] = others + (1 - lacking) * self._through[move]
        return promise

    def wins(self) -> list[int]:
        """Lists the moves that complete a winning path, of any shape, where there is none yet."""
        found: list[int] = []
        lane: cython.int
        direction: cython.int
        for lane in range(len(self._starts)):
            start: cython.int = self._starts[lane]
            square: cython.int = start
            heading: cython.int = _EMPTY
            self._follow(start)
            for _ in range(self._steps):  # such a move must lie on the path so far
                present: cython.int = self._arrows[square]
                for direction in range(4):
                    self._arrows[square] = direction
                    if direction != present and self._follow(start) >= _TURNS:
                        found.append(4 * square + direction)
                self._arrows[square] = present
                if present != _EMPTY:
                    heading = present
                if heading != _EMPTY:
                    square = self._targets[4 * square + heading]
        return found

    @cython.cfunc
    def _follow(self, square: cython.int) -> cython.int:
        """Counts the turns of the path from here, or gives -1 if it is incomplete."""
        self._walk += 1
        heading: cython.int = _EMPTY
        steps: cython.int = 0
        turns: cython.int = 0
        direction: cython.int = _EMPTY
        while square >= 0 and self._last_walk[square] != self._walk:
            steps += 1
            direction = self._arrows[square]
            if direction != _EMPTY:
                self._last_walk[square] = self._walk
                turns += heading != _EMPTY and heading != direction
                heading = direction
            elif heading == _EMPTY or not self._jumping:
                break
            square = self._targets[4 * square + heading]
        self._steps = steps
        return turns if square == _ACROSS and direction != _EMPTY else -1

    @cython.cfunc
    def _sweep_back(self) -> cython.double:
        after = cython.declare(cython.double[::1], self._after)
        most: cython.int = _TURNS
        link: cython.int
        turns: cython.int
        at: cython.int
        for at in range(len(after)):
            after[at] = 0
        after[len(after) - 1] = 1  # the goal, with turns enough
        for link in range(len(self._weights) - 1, -1, -1):
            move: cython.int = self._links[5 * link + 2]
            arrow: cython.int = self._arrows[move >> 2]
            there: cython.bint = self._links[5 * link + 4] if arrow == _EMPTY else arrow == move & 3
            weight: cython.double = 1.0 if there else self._lacking[move >> 2]
            self._weights[link] = weight
            source: cython.int = self._links[5 * link] * (most + 1)
            end: cython.int = self._links[5 * link + 1] * (most + 1)
            turn: cython.int = self._links[5 * link + 3]
            for turns in range(most):
                after[source + turns] += weight * after[end + turns + turn]
            after[source + most] += weight * after[end + most]
        return after[len(after) - 2 * (most + 1)]

    @cython.cfunc
    def _sweep_forth(self) -> cython.void:
        before = cython.declare(cython.double[::1], self._before)
        after = cython.declare(cython.double[::1], self._after)
        most: cython.int = _TURNS
        link: cython.int
        turns: cython.int
        at: cython.int
        for at in range(len(before)):
            before[at] = 0
        for at in range(len(self._through)):
            self._through[at] = self._present[at >> 2] = 0
        before[len(before) - 2 * (most + 1)] = 1  # the start, with no turns yet
        for link in range(len(self._weights)):
            source: cython.int = self._links[5 * link] * (most + 1)
            end: cython.int = self._links[5 * link + 1] * (most + 1)
            move: cython.int = self._links[5 * link + 2]
            turn: cython.int = self._links[5 * link + 3]
            weight: cython.double = self._weights[link]
            paths: cython.double = before[source + most] * after[end + most]
            before[end + most] += weight * before[source + most]
            for turns in range(most):
                paths += before[source + turns] * after[end + turns + turn]
                before[end + turns + turn] += weight * before[source + turns]
            self._through[move] += paths
            self._present[move >> 2] += weight * paths
