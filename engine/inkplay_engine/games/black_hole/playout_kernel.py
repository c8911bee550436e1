# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Rates every move quickly, and plays whole games by those ratings, on a board of any size.

Each player fills the circles that favour the other, so the game is a race to own most of them. A
move is worth the sum of the odds of the circles that it leaves. Only whole numbers are used, so
that every machine agrees.
"""

from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, chain

import cython

_SURE_BITS = cython.declare(cython.int, 10)
SURE = 1 << _SURE_BITS  # the odds of a circle that is certainly the mover's; minus this if lost
_FINE = cython.declare(cython.int, 16)  # leads are kept in sixteenths
_WORK_PER_LOOK = cython.declare(cython.int, 200_000 if cython.compiled else 2_000)  # at the clock


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _odds(lead: cython.int, doubt: cython.int) -> cython.int:
    size: cython.longlong = abs(lead)
    odds: cython.int = (size << _SURE_BITS) // max(1, size + doubt)
    return odds if lead > 0 else -odds


@cython.final
@cython.cclass
class Playouts:
    """Plays games out from one position.

    Its circles are the blank ones, numbered from 0, and its leads are those of the first mover.
    """

    size: cython.int
    starts: cython.int[::1]  # where each circle's neighbours begin in `others`
    others: cython.int[::1]
    numbers: cython.int[::1]
    first_lead: cython.int[::1]
    blanks: cython.int[::1]
    lead: cython.int[::1]
    degree: cython.int[::1]  # blank neighbours
    odds: cython.int[::1]
    shift: cython.int[::1]  # how a circle's odds change if the mover writes beside it
    worth: cython.int[::1]
    luck: cython.ulonglong
    work: cython.int

    def __init__(
        self, neighbours: Sequence[Sequence[int]], leads: Sequence[int], numbers: Sequence[int]
    ) -> None:
        self.size = len(neighbours)
        self.starts = array("i", accumulate(map(len, neighbours), initial=0))
        self.others = array("i", chain.from_iterable(neighbours))
        self.numbers = array("i", [_FINE * number for number in numbers])
        self.first_lead = array("i", [_FINE * lead for lead in leads])
        self.blanks, self.lead, self.degree, self.odds, self.shift, self.worth = (
            array("i", [0]) * self.size for _ in range(6)
        )
        self.work = 0

    def worths(self) -> list[int]:
        """Gives, for each move, the sum of the mover's odds over the circles that it leaves."""
        self._reset()
        total: cython.int = self._judge(self.size)
        return [total + self.worth[circle] for circle in range(self.size)]

    def play(self, move: int, seed: int, expired: Callable[[], bool]) -> int | None:
        """Plays a game from this move, and gives the first mover's lead at the hole.

        It gives None if time ran out. `seed` has 32 bits.
        """
        left: cython.int
        at: cython.int = move
        self.luck = seed
        self._reset()
        for left in range(self.size, 1, -1):
            if left < self.size:
                self._judge(left)
                at = self._pick(left)
            self._write(left, at)
            if self.work > _WORK_PER_LOOK:
                self.work = 0
                if expired():
                    return None
        return self.lead[self.blanks[0]] // _FINE

    @cython.cfunc
    @cython.exceptval(check=False)
    def _reset(self) -> cython.void:
        circle: cython.int
        for circle in range(self.size):
            self.blanks[circle] = circle
            self.lead[circle] = self.first_lead[circle]
            self.degree[circle] = self.starts[circle + 1] - self.starts[circle]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _judge(self, left: cython.int) -> cython.int:
        """Sums the mover's odds, and sets `worth` to what each move would add to that."""
        turn: cython.int = self.size - left
        sign: cython.int = 1 - 2 * (turn & 1)
        number: cython.int = self.numbers[turn]
        doubt: cython.int = 3 * (number + self.numbers[self.size - 2]) // 8
        total: cython.int = 0
        at: cython.int
        circle: cython.int
        border: cython.int
        for at in range(left):
            circle = self.blanks[at]
            self.odds[circle] = _odds(sign * self.lead[circle], doubt * (self.degree[circle] > 0))
        for at in range(left):
            circle = self.blanks[at]
            lead: cython.int = sign * self.lead[circle]
            # The opponent will have to fill the mover's circles, which helps those beside them.
            support: cython.longlong = 0
            for border in range(self.starts[circle], self.starts[circle + 1]):
                support += self.odds[self.others[border]]
            hope: cython.int = lead + (support * doubt >> _SURE_BITS)
            odds: cython.int = _odds(hope, doubt * (self.degree[circle] > 0))
            if self.degree[circle] > 1:
                self.shift[circle] = _odds(hope - number, doubt) - odds
            else:
                self.shift[circle] = _odds(lead - number, 0) - odds
            self.worth[circle] = -odds
            total += odds
        for at in range(left):
            circle = self.blanks[at]
            worth: cython.int = self.worth[circle]
            for border in range(self.starts[circle], self.starts[circle + 1]):
                worth += self.shift[self.others[border]]
            self.worth[circle] = worth
        return total

    @cython.cfunc
    @cython.exceptval(check=False)
    def _pick(self, left: cython.int) -> cython.int:
        """Picks the best move, after luck has added up to a quarter of a sure circle to each."""
        best: cython.int = 0
        most: cython.int = -(1 << 30)
        at: cython.int
        for at in range(left):
            self.luck = (self.luck * 1664525 + 1013904223) & 0xFFFFFFFF
            worth: cython.int = self.worth[self.blanks[at]] + cython.cast(
                cython.int, self.luck >> 24
            )
            if worth > most:
                best, most = at, worth
        return best

    @cython.cfunc
    @cython.exceptval(check=False)
    def _write(self, left: cython.int, at: cython.int) -> cython.void:
        turn: cython.int = self.size - left
        gain: cython.int = self.numbers[turn] * (2 * (turn & 1) - 1)
        circle: cython.int = self.blanks[at]
        self.blanks[at] = self.blanks[left - 1]
        self.odds[circle] = self.shift[circle] = 0
        border: cython.int
        for border in range(self.starts[circle], self.starts[circle + 1]):
            self.lead[self.others[border]] += gain
            self.degree[self.others[border]] -= 1
        self.work += left + len(self.others)
