# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Counts the arrows that a player has still to place or turn for a winning path."""

from array import array

import cython

from inkplay_engine.games.detour import layout
from inkplay_engine.games.detour.arrows import MIN_TURNS, Field

_EMPTY = cython.declare(cython.int, layout.EMPTY)
_ACROSS = cython.declare(cython.int, layout.ACROSS)
_TURNS = cython.declare(cython.int, MIN_TURNS)
_FAR = cython.declare(cython.int, 1000)


@cython.final
@cython.cclass
class Distance:
    """Finds that count for one player, by iterative deepening over real paths.

    Walks that may cross themselves are cheap to count, and give the lower bounds that prune it.
    """

    _jumping: cython.bint
    _arrows = cython.declare(cython.int[::1])
    _starts = cython.declare(cython.int[::1])
    _targets = cython.declare(cython.int[::1])
    _bounds = cython.declare(cython.int[::1])  # by move and turns made: the cost after leaving
    _uses = cython.declare(cython.int[::1])  # by square: -1 for the path's arrow, or jumps over it

    def __init__(self, field: Field, player: int) -> None:
        self._jumping = field.jumping
        self._starts = layout.starts(field, player)
        self._targets = layout.targets(field, player)
        self._bounds = array("i", [0]) * (len(self._targets) * (_TURNS + 1))
        self._uses = array("i", [0]) * field.size**2

    def of(self, arrows: layout.Ints) -> int:
        """Gives the count for a grid with these arrows."""
        self._arrows = arrows
        self._find_bounds()
        budget: cython.int = 0
        lane: cython.int
        while True:
            for lane in range(len(self._starts)):
                if self._enter(self._starts[lane], _EMPTY, 0, budget):
                    return budget
            budget += 1

    @cython.cfunc
    def _find_bounds(self) -> cython.void:
        move: cython.int
        turns: cython.int
        moves: cython.int = len(self._targets)
        for turns in range(_TURNS, -1, -1):
            for move in range(moves):
                across: cython.bint = turns == _TURNS and self._targets[move] == _ACROSS
                self._bounds[turns * moves + move] = 0 if across else _FAR
            while self._relax(turns, moves - 1, -1) | self._relax(turns, 0, 1):
                pass

    @cython.cfunc
    def _relax(self, turns: cython.int, move: cython.int, step: cython.int) -> cython.bint:
        moves: cython.int = len(self._targets)
        straight: cython.int = turns * moves
        turned: cython.int = min(turns + 1, _TURNS) * moves
        changed: cython.bint = False
        while 0 <= move < moves:
            square: cython.int = self._targets[move]
            if square >= 0:
                arrow: cython.int = self._arrows[square]
                heading: cython.int = move & 3
                free: cython.bint = arrow == heading or self._can_jump(square, heading)
                left: cython.int = (heading + 3) & 3
                right: cython.int = (heading + 1) & 3
                bound: cython.int = min(
                    self._bounds[straight + 4 * square + heading] + (not free),
                    self._bounds[turned + 4 * square + left] + (arrow != left),
                    self._bounds[turned + 4 * square + right] + (arrow != right),
                )
                if bound < self._bounds[straight + move]:
                    self._bounds[straight + move] = bound
                    changed = True
            move += step
        return changed

    @cython.cfunc
    def _can_jump(self, square: cython.int, heading: cython.int) -> cython.bint:
        if not self._jumping or heading == _EMPTY or self._arrows[square] != _EMPTY:
            return False
        return self._targets[4 * square + heading] >= 0

    @cython.cfunc
    def _enter(
        self, square: cython.int, heading: cython.int, turns: cython.int, budget: cython.int
    ) -> cython.bint:
        """Tells whether the path can be finished from here with `budget` changes at most."""
        uses: cython.int = self._uses[square]
        found: cython.bint = False
        direction: cython.int
        if uses >= 0 and self._can_jump(square, heading):
            self._uses[square] = uses + 1
            found = self._leave(4 * square + heading, turns, budget)
        if uses == 0:
            self._uses[square] = -1
            for direction in range(4):
                if not found and direction != heading ^ 2:
                    turn: cython.bint = heading != _EMPTY and heading != direction
                    cost: cython.int = self._arrows[square] != direction
                    found = self._leave(
                        4 * square + direction, min(turns + turn, _TURNS), budget - cost
                    )
        self._uses[square] = uses
        return found

    @cython.cfunc
    def _leave(self, move: cython.int, turns: cython.int, budget: cython.int) -> cython.bint:
        if self._bounds[turns * len(self._targets) + move] > budget:
            return False
        square: cython.int = self._targets[move]
        return square == _ACROSS or self._enter(square, move & 3, turns, budget)
