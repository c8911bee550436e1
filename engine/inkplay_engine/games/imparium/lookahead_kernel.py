# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Counts what is won and lost in the next few moves, by alpha-beta search on a board of any size.

The *worth* of a move is what it claims, less what the next move claims, plus what the one after
that claims, and so on. Beyond two moves, that only makes sense for two players.
"""

from collections.abc import Callable

import cython

from inkplay_engine.search.memory import zeros
from inkplay_engine.search.searcher import OutOfTime

if not cython.compiled:
    from inkplay_engine.search.points.position_kernel import Position
else:
    from cython.cimports.inkplay_engine.search.points.position_kernel import Position

DEEPEST = 12  # moves
FAR = 1000  # beyond any worth

_FAR = cython.declare(cython.int, FAR)
_WORK_PER_LOOK = cython.declare(cython.int, 1 << 12 if cython.compiled else 1 << 6)  # at the clock


@cython.final
@cython.cclass
class Lookahead:
    """Judges moves in an `ImpariumPosition`, which must be filled again after `OutOfTime`."""

    position: Position
    saved: cython.int[::1]  # by depth, the position's data
    waiting: cython.int[::1]  # by depth, a row of moves
    claims: cython.int[::1]  # what each of those claims
    refutations: cython.int[::1]  # by depth, the move that was last found best
    expired: object
    patience: cython.int  # the work left before the next look at the clock

    def __init__(self, position: Position, expired: Callable[[], bool]) -> None:
        self.position, self.expired, self.patience = position, expired, _WORK_PER_LOOK
        self.saved = zeros("i", (DEEPEST + 1) * len(position.data), large_pages=False)
        self.waiting = zeros("i", DEEPEST * position.move_count, large_pages=False)
        self.claims = zeros("i", DEEPEST * position.move_count, large_pages=False)
        self.refutations = zeros("i", DEEPEST, large_pages=False)

    def worth(self, move: int, depth: int, least: int = -FAR) -> int:
        """Gives a move's worth over `depth` moves. One of `least` or less may be too high."""
        return self._worth(move, self.position.rank(move), depth, least, _FAR)

    @cython.cfunc
    @cython.exceptval(-9999, check=False)
    def _worth(
        self,
        move: cython.int,
        claim: cython.int,
        depth: cython.int,
        least: cython.int,
        most: cython.int,
    ) -> cython.int:
        if depth == 1:
            return claim
        self.position.save(self.saved, depth)
        self.position.play(move)
        claim -= self._best(depth - 1, claim - most, claim - least)
        self.position.restore(self.saved, depth)
        return claim

    @cython.cfunc
    @cython.exceptval(-9999, check=False)
    def _best(self, depth: cython.int, least: cython.int, most: cython.int) -> cython.int:
        """Gives the best move's worth, or a bound on it that is not between `least` and `most`."""
        position: Position = self.position
        if position.mover() < 0 or (depth == 1 and most <= 0):
            return 0
        self.patience -= position.move_count
        if self.patience < 0:
            self.patience = _WORK_PER_LOOK
            if self.expired():
                raise OutOfTime
        start: cython.int = depth * position.move_count
        stop: cython.int = start + position.list_useful_moves()
        best: cython.int = -_FAR
        at: cython.int
        for at in range(start, stop):
            self.waiting[at] = position.moves[at - start]
            self.claims[at] = position.rank(self.waiting[at])
            if depth == 1:
                best = max(best, self.claims[at])
                if best >= most:
                    break
        while depth > 1 and stop > start and best < most:
            at = self._likeliest(start, stop, self.refutations[depth])
            move: cython.int = self.waiting[at]
            worth: cython.int = self._worth(move, self.claims[at], depth, max(least, best), most)
            if worth > best:
                best = worth
                if worth > least:
                    self.refutations[depth] = move
            stop -= 1
            self.waiting[at], self.claims[at] = self.waiting[stop], self.claims[stop]
        return best

    @cython.cfunc
    @cython.exceptval(check=False)
    def _likeliest(self, start: cython.int, stop: cython.int, favourite: cython.int) -> cython.int:
        """Finds the waiting move that claims most, and among equals the favourite."""
        best: cython.int = start
        most: cython.int = -1
        at: cython.int
        for at in range(start, stop):
            merit: cython.int = 2 * self.claims[at] + (self.waiting[at] == favourite)
            if merit > most:
                best, most = at, merit
        return best
