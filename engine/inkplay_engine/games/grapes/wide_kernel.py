# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Scores positions with any number of grapes, from lists of neighbours."""

from collections.abc import Callable

import cython

from inkplay_engine.games.grapes.position import ODDS, WON, BitPosition

if not cython.compiled:
    from inkplay_engine.games.grapes.evaluator_kernel import Evaluator
else:
    from cython.cimports.inkplay_engine.games.grapes.evaluator_kernel import Evaluator

_WON = cython.declare(cython.int, WON)
_ODDS = cython.declare(cython.int, ODDS)
_GONE = cython.declare(cython.int, 0)
_UNCLAIMED = cython.declare(cython.int, 1)
_MINE = cython.declare(cython.int, 2)
_YOURS = cython.declare(cython.int, 3)


@cython.final
@cython.cclass
class WideEvaluator(Evaluator):
    """Estimates a position by how long a walk each fly's territory has room for."""

    owner: cython.int[512]
    queue: cython.int[512]
    distance: cython.int[512]  # from the owner's fly
    tied: cython.int[512]  # whether the other fly is as near
    ties: cython.int
    depth: cython.int[512]  # in the search for chambers; 0 until it gets there
    ways: cython.int[512]  # by grape: how many neighbours have the same owner
    borders: cython.int[4]  # by owner: the sum of `ways`
    highest: cython.int  # these two belong to `_chambers`
    tail: cython.int

    def __init__(self, position: BitPosition, expired: Callable[[], bool] | None) -> None:
        super().__init__(position, expired)
        if not cython.compiled:
            self.owner, self.queue, self.distance, self.tied = ([0] * 512 for _ in range(4))
            self.depth, self.ways, self.borders = ([0] * 512 for _ in range(3))

    def stamina(self, position: BitPosition) -> int:
        self.load(position)
        self._share(0, position.you, position.you)
        return int(self._stroll(position.you, _YOURS))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-32768, check=False)
    def judge(self, ply: cython.int, thorough: cython.bint) -> cython.int:
        me: cython.int = self.me[ply]
        you: cython.int = self.you[ply]
        if me < 0:
            return 0
        left: cython.int = self.moves_left(ply)
        if not left or not self.list_moves(ply):
            return -_WON
        front: cython.int = self._share(ply, me, you)
        self._chambers(me, _MINE, 1)
        mine: cython.int = min(self.tail, (left + 1) // 2)
        self._chambers(you, _YOURS, 1)
        yours: cython.int = min(self.tail, left // 2)
        if not front:
            if mine > yours and self._stroll(me, _MINE) > yours:
                return _WON
            if mine <= yours and self._stroll(you, _YOURS) >= mine:
                return -_WON
        # The mover was given every tie, but will not get them all. A long front adds doubt.
        borders: cython.int = self.borders[_MINE] - self.borders[_YOURS]
        lead: cython.int = 8 * (mine - yours) + borders - 12 * self.ties - 4
        doubt: cython.int = 40 + 4 * front + 2 * self.ties
        score: cython.int = min(abs(lead) * _ODDS // doubt, _WON - 1)
        return score if lead > 0 else -score

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _share(self, ply: cython.int, me: cython.int, you: cython.int) -> cython.int:
        """Gives each grape to the fly that gets there first, and counts the borders in between."""
        grape: cython.int
        at: cython.int
        for grape in range(self.size):
            self.owner[grape] = _UNCLAIMED if self.is_free(ply, grape) else _GONE
            self.depth[grape] = self.distance[grape] = self.tied[grape] = 0
        self.tick(self.size)
        self.borders[_MINE] = self.borders[_YOURS] = self.ties = 0
        self.queue[0], self.queue[1] = me, you
        done: cython.int = me == you
        queued: cython.int = 2
        front: cython.int = 0
        while done < queued:
            grape = self.queue[done]
            side: cython.int = _MINE + done if done < 2 else self.owner[grape]
            ways: cython.int = 0
            further: cython.int = self.distance[grape] + 1
            rival: cython.bint = side == _YOURS or self.tied[grape]
            self.tick(self.first[grape + 1] - self.first[grape])
            for at in range(self.first[grape], self.first[grape + 1]):
                other: cython.int = self.neighbour[at]
                if self.owner[other] == _UNCLAIMED:
                    self.owner[other], self.distance[other] = side, further
                    self.queue[queued] = other
                    queued += 1
                ways += self.owner[other] == side
                if rival and self.owner[other] == _MINE:
                    front += side == _YOURS
                    self.tied[other] |= self.distance[other] == further
            self.ways[grape] = ways
            self.borders[side] += ways * (done >= 2)
            self.ties += self.tied[grape]
            done += 1
        return front

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _chambers(self, grape: cython.int, side: cython.int, depth: cython.int) -> cython.int:
        """Searches depth first for branches that border nothing higher up, and so have no way out.

        The result counts the grapes from here down that do have one. `tail` is the most that a walk
        could add by ending in a branch, and `highest` the least depth that they border.
        """
        size: cython.int = 1
        tail: cython.int = 0
        highest: cython.int = depth
        at: cython.int
        self.depth[grape] = depth
        self.tick(self.first[grape + 1] - self.first[grape])
        for at in range(self.first[grape], self.first[grape + 1]):
            other: cython.int = self.neighbour[at]
            if other == self.queue[side - _MINE]:
                highest = 1
            elif self.owner[other] != side:
                continue
            elif self.depth[other]:
                highest = min(highest, self.depth[other])
            else:
                branch: cython.int = self._chambers(other, side, depth + 1)
                if self.highest < depth:
                    size += branch
                    tail = max(tail, self.tail)
                else:
                    tail = max(tail, branch + self.tail)
                highest = min(highest, self.highest)
        self.tail, self.highest = tail, highest
        return size

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _stroll(self, fly: cython.int, side: cython.int) -> cython.int:
        """Counts a fly's moves if it takes the grape with the fewest ways on, dead ends last."""
        length: cython.int = 0
        at: cython.int
        while True:
            best: cython.int = 1 << 20
            self.tick(self.first[fly + 1] - self.first[fly])
            for at in range(self.first[fly], self.first[fly + 1]):
                other: cython.int = self.neighbour[at]
                if self.owner[other] == side:
                    self.ways[other] -= length > 0
                    best = min(best, (self.ways[other] - 1 & 511) << 9 | other)
            if best == 1 << 20:
                return length
            fly = best & 511
            self.owner[fly] = _GONE
            length += 1
