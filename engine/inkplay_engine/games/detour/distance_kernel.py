# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Finds the winning path for which a player has fewest arrows still to place or turn."""

from array import array

import cython

from inkplay_engine.games.detour import layout
from inkplay_engine.games.detour.arrows import MIN_TURNS, Field

ARROW = 100_000  # the least price of an arrow; what is added to it only chooses among equals
NEVER = 1000 * ARROW  # the price of an arrow that cannot be played

_EMPTY = cython.declare(cython.int, layout.EMPTY)
_ACROSS = cython.declare(cython.int, layout.ACROSS)
_TURNS = cython.declare(cython.int, MIN_TURNS)
_NEVER = cython.declare(cython.int, NEVER)


@cython.final
@cython.cclass
class Distance:
    """Finds one player's cheapest winning path, by iterative deepening over real paths.

    Walks that may cross themselves are cheap to price, and give the lower bounds that prune it.
    """

    _jumping: cython.bint
    _budget: cython.int  # the most that a path may cost, to be of interest
    _trail: list[int]  # the arrows of the path that is being tried
    _cheapest: list[int]
    _arrows = cython.declare(cython.int[::1])
    _prices = cython.declare(cython.int[::1])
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
        """Counts the arrows that are lacking on a grid where any square can be played."""
        path = self.cheapest(arrows, array("i", [ARROW]) * len(self._targets))
        lacking: cython.int = 0
        for move in path:
            lacking += arrows[move // 4] != move % 4
        return lacking

    def cheapest(self, arrows: layout.Ints, prices: layout.Ints) -> list[int]:
        """Lists the arrows of the cheapest path, as moves.

        Each arrow that it lacks costs that move's price, and each square that it enters costs 1.
        """
        self._arrows, self._prices = arrows, prices
        self._trail, self._cheapest = [], []
        self._find_bounds()
        lane: cython.int
        for lacking in range(len(arrows) + 1):
            self._budget = (lacking + 1) * ARROW - 1
            for lane in range(len(self._starts)):
                self._enter(self._starts[lane], _EMPTY, 0, 0)
            if self._cheapest:
                break
        return self._cheapest

    @cython.cfunc
    def _find_bounds(self) -> cython.void:
        move: cython.int
        turns: cython.int
        moves: cython.int = len(self._targets)
        for turns in range(_TURNS, -1, -1):
            for move in range(moves):
                across: cython.bint = turns == _TURNS and self._targets[move] == _ACROSS
                self._bounds[turns * moves + move] = 0 if across else _NEVER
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
                heading: cython.int = move & 3
                ahead: cython.int = 4 * square + heading
                left: cython.int = 4 * square + ((heading + 3) & 3)
                right: cython.int = 4 * square + ((heading + 1) & 3)
                passing: cython.int = 0 if self._can_jump(square, heading) else self._price(ahead)
                bound: cython.int = 1 + min(
                    self._bounds[straight + ahead] + passing,
                    self._bounds[turned + left] + self._price(left),
                    self._bounds[turned + right] + self._price(right),
                )
                if bound < self._bounds[straight + move]:
                    self._bounds[straight + move] = bound
                    changed = True
            move += step
        return changed

    @cython.cfunc
    def _price(self, move: cython.int) -> cython.int:
        return 0 if self._arrows[move >> 2] == move & 3 else self._prices[move]

    @cython.cfunc
    def _can_jump(self, square: cython.int, heading: cython.int) -> cython.bint:
        if not self._jumping or heading == _EMPTY or self._arrows[square] != _EMPTY:
            return False
        return self._targets[4 * square + heading] >= 0

    @cython.cfunc
    def _enter(
        self, square: cython.int, heading: cython.int, turns: cython.int, spent: cython.int
    ) -> cython.void:
        """Tries every way to finish the path from here within the budget."""
        uses: cython.int = self._uses[square]
        direction: cython.int
        if uses >= 0 and self._can_jump(square, heading):
            self._uses[square] = uses + 1
            self._leave(4 * square + heading, turns, spent + 1)
        if uses == 0:
            self._uses[square] = -1
            for direction in range(4):
                if direction != heading ^ 2:
                    move: cython.int = 4 * square + direction
                    turn: cython.bint = heading != _EMPTY and heading != direction
                    self._trail.append(move)
                    self._leave(move, min(turns + turn, _TURNS), spent + 1 + self._price(move))
                    self._trail.pop()
        self._uses[square] = uses

    @cython.cfunc
    def _leave(self, move: cython.int, turns: cython.int, spent: cython.int) -> cython.void:
        if spent + self._bounds[turns * len(self._targets) + move] > self._budget:
            return
        if self._targets[move] == _ACROSS:
            self._cheapest, self._budget = self._trail[:], spent - 1
        else:
            self._enter(self._targets[move], move & 3, turns, spent)
