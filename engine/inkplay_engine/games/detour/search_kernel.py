# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Searches by expectimax over the hands that may be dealt, and scores leaves by both promises.

Values are whole numbers, so that the last bit of a float cannot change a move from one machine to
the next. They are for the player who moves, and only a proof gives CERTAIN or -CERTAIN.
"""

from array import array
from collections.abc import Callable, Sequence

import cython
from cython.cimports.libc.math import sqrt

from inkplay_engine.games.detour import layout
from inkplay_engine.games.detour.arrows import Field
from inkplay_engine.games.detour.paths_kernel import Paths
from inkplay_engine.search.searcher import OutOfTime

CERTAIN = 1 << 24
DEEPEST = 4

_WON = cython.declare(cython.int, CERTAIN)
_UNSEEN = cython.declare(cython.int, -CERTAIN - 1)
# Fitted to the results of games, so that a value estimates the chances.
_TEMPO = cython.declare(cython.double, 1.3)  # what it is worth to move next
_SLACK = cython.declare(cython.double, 0.9)  # a lead means little while both are far from home
_FADE = cython.declare(cython.double, 20)  # a lead counts for less in so many moves before a draw


@cython.final
@cython.cclass
class Lookahead:
    """Values the moves of one position, either at once or by looking some plies ahead."""

    _paths: list[Paths]  # of the player who moves first, and of the other
    _promises: list[layout.Floats]
    _hands: Sequence[layout.Ints]
    _expired: Callable[[], bool]
    _moves_left: cython.int
    _arrows = cython.declare(cython.int[::1])
    _glances = cython.declare(cython.int[::1])  # by ply and move: its value, looking no further
    _squares = cython.declare(cython.int[::1])  # by ply and square: the value of playing there

    def __init__(
        self,
        field: Field,
        arrows: layout.Ints,
        player: int,
        moves_left: int,
        lacking: layout.Floats,
    ) -> None:
        self._arrows, self._moves_left = arrows, moves_left
        self._paths = [Paths(field, side, arrows, lacking) for side in (player, 1 - player)]
        self._promises = [array("d", [0]) * (4 * len(arrows)) for _ in range(2)]
        self._glances = array("i", [0]) * (DEEPEST * 4 * len(arrows))
        self._squares = array("i", [0]) * (DEEPEST * len(arrows))

    def glance(self, blocking: bool = True) -> list[int]:
        """Values every move on the grid. Without `blocking`, only the mover's own path counts."""
        self._glance(0, blocking)
        return [self._glances[move] for move in range(4 * len(self._arrows))]

    def value(self, move: int, hands: Sequence[layout.Ints], expired: Callable[[], bool]) -> int:
        """Values a move that does not end the game, looking one ply on for each table of hands.

        A table has, for each hand, its weight, how many squares it names, and those squares. After
        `OutOfTime` this object is spent.
        """
        self._hands, self._expired = hands, expired
        value: int = self._play(move, 0)
        return value

    @cython.cfunc
    def _play(self, move: cython.int, ply: cython.int) -> cython.int:
        present: cython.int = self._arrows[move >> 2]
        self._arrows[move >> 2] = move & 3
        value: cython.int = -self._expect(ply + 1)
        self._arrows[move >> 2] = present
        return value

    @cython.cfunc
    def _expect(self, ply: cython.int) -> cython.int:
        if ply >= self._moves_left:
            return 0
        if self._expired():
            raise OutOfTime
        self._glance(ply, True)
        hands = cython.declare(cython.int[::1], self._hands[ply - 1])
        first: cython.int = ply * len(self._arrows)
        at: cython.int
        for at in range(first, first + len(self._arrows)):
            self._squares[at] = _UNSEEN
        total: cython.longlong = 0
        weights: cython.longlong = 0
        hand: cython.int = 0
        while hand < len(hands):
            best: cython.longlong = -_WON
            for at in range(hand + 2, hand + 2 + hands[hand + 1]):
                if self._squares[first + hands[at]] == _UNSEEN:
                    self._squares[first + hands[at]] = self._point(hands[at], ply)
                best = max(best, self._squares[first + hands[at]])
            total += hands[hand] * best
            weights += hands[hand]
            hand += 2 + hands[hand + 1]
        # Rounding towards 0 keeps a near certainty from becoming one.
        return total // weights if total >= 0 else -(-total // weights)

    @cython.cfunc
    def _point(self, square: cython.int, ply: cython.int) -> cython.int:
        """Follows only the direction that looks best, unless it turns out to lose for certain."""
        first: cython.int = 4 * (ply * len(self._arrows) + square)
        at: cython.int
        while True:
            best: cython.int = first
            for at in range(first + 1, first + 4):
                if self._glances[at] > self._glances[best]:
                    best = at
            value: cython.int = self._glances[best]
            if value == _WON or value == -_WON or ply == len(self._hands):
                return value
            value = self._play(4 * square + best - first, ply)
            if value > -_WON:
                return value
            self._glances[best] = -_WON

    @cython.cfunc
    def _glance(self, ply: cython.int, blocking: cython.bint) -> cython.void:
        mover: cython.int = ply & 1
        self._paths[mover].weigh(self._promises[0])
        present: cython.double = self._paths[1 - mover].weigh(self._promises[1])
        ours = cython.declare(cython.double[::1], self._promises[0])
        theirs = cython.declare(cython.double[::1], self._promises[1])
        first: cython.int = ply * len(ours)
        scale: cython.double = (_WON - 2) * min(1.0, (self._moves_left - ply - 1) / _FADE)
        move: cython.int
        for move in range(len(ours)):
            pace: cython.double = sqrt(ours[move])
            rival: cython.double = _TEMPO * sqrt(theirs[move] if blocking else present)
            lead: cython.double = (pace - rival) / (pace + rival + _SLACK)
            self._glances[first + move] = cython.cast(cython.int, scale * lead + _WON + 0.5) - _WON
            if self._arrows[move >> 2] == move & 3:
                self._glances[first + move] = -_WON  # no move at all
        for move in self._paths[mover].wins():
            self._glances[first + move] = _WON
        for move in self._paths[1 - mover].wins():
            self._glances[first + move] = -_WON
