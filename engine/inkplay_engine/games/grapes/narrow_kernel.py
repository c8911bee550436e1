# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Scores positions of at most 64 grapes, where a set of grapes is one machine word.

Only whole numbers are used, so every machine agrees on every score.
"""

from collections.abc import Callable, Sequence

import cython
from cython import p_ulonglong as Sets
from cython import ulonglong as Set

from inkplay_engine.games.grapes import weights
from inkplay_engine.games.grapes.position import ODDS, WON, BitPosition

if not cython.compiled:
    from inkplay_engine.games.grapes.evaluator_kernel import Evaluator, TranspositionTable
else:
    from cython.cimports.inkplay_engine.games.grapes.evaluator_kernel import (
        Evaluator,
        TranspositionTable,
    )
    from cython.cimports.inkplay_engine.games.grapes.machine import count_bits, lowest_bit

_ONE = cython.declare(Set, 1)
_WON = cython.declare(cython.int, WON)
_ODDS = cython.declare(cython.int, ODDS)
_WALL_FUEL = cython.declare(cython.int, 120)  # steps to try, in one position
_WALL_CHOICES = cython.declare(cython.int, 2)  # ways to go on that are tried, at each step
_SPARE = cython.declare(cython.int, 3)  # grapes that a walk may have to leave out of a room
_WALK_FUEL = cython.declare(cython.int, 2000)


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _count(grapes: Set) -> cython.int:
    if not cython.compiled:
        return grapes.bit_count()
    return count_bits(grapes)


@cython.cfunc
@cython.nogil
@cython.inline
@cython.exceptval(check=False)
def _lowest(grapes: Set) -> cython.int:
    if not cython.compiled:
        return (grapes & -grapes).bit_length() - 1
    return lowest_bit(grapes)


@cython.final
@cython.cclass
class NarrowEvaluator(Evaluator):
    """Estimates a position with a small neural network, and proves those that are easy to prove."""

    near: Set[64]  # by grape: its neighbours
    once: Set[2048]  # by place and value of a set's byte: the grapes that border one of its grapes
    twice: Set[2048]  # and those that border two
    colours: Set[2]  # in each, no two grapes border each other
    my_balls: Set[72]  # by distance: the grapes within so many moves
    your_balls: Set[72]
    counts: cython.short[24]  # what the network sees
    inner: cython.short[768]  # 24 weights for each unit
    outer: cython.int[32]
    order: cython.int[64][64]  # by length of wall: the ways to go on
    old_walls: cython.uchar[::1]  # by both flies' places: the length and grapes of the last wall
    wall: cython.int  # the place there of the position being judged
    key: Set[1]
    walks: TranspositionTable  # by fly and room: a length that it can walk, and one that it cannot
    fuel: cython.int  # how much more may be spent on settling this position
    my_limit: cython.int  # the most moves that each fly may make before the horizon
    your_limit: cython.int
    mine: Set  # these three are what `_race` found
    yours: Set
    front: Set
    unseen: Set  # these three belong to `_chambers`
    touched: Set
    tail: cython.int

    def __init__(
        self,
        position: BitPosition,
        expired: Callable[[], bool] | None,
        network: Sequence[Sequence[int]] = (weights.INNER, weights.OUTER),
    ) -> None:
        super().__init__(position, expired)
        if not cython.compiled:
            self.near, self.once, self.twice = [0] * 64, [0] * 2048, [0] * 2048
            self.my_balls, self.your_balls = [0] * 72, [0] * 72
            self.counts, self.key, self.order = [0] * 24, [0], [[0] * 64 for _ in range(64)]
        at: cython.int
        for at in range(self.size):
            self.near[at] = position.borders[at]
        for at in range(2048):
            if at & 255:
                near: Set = self.near[at >> 8 << 3 | _lowest(at)]
                rest: cython.int = at & at - 1
                self.once[at] = self.once[rest] | near
                self.twice[at] = self.twice[rest] | self.once[rest] & near
        self.old_walls = bytearray(self.size**3)
        self.colours = position.colours()
        self.inner = network[0]
        self.outer = network[1]
        self.walks = TranspositionTable(1, 2 << 20)

    def stamina(self, position: BitPosition) -> int:
        length = 0
        self.fuel = _WALK_FUEL // 2
        while self._lasts(position.you, position.free, length + 1):
            length += 1
        return length

    def seen(self, position: BitPosition) -> list[int]:
        """Gives the network's inputs for a position, which training needs."""
        self.load(position)
        self._survey(0, self._spread(0))
        return [self.counts[at] for at in range(24)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def trim(self, ply: cython.int) -> cython.void:
        if self.me[ply] < 0:
            return
        # If the grapes around the one that a fly has just left are still in reach, then all are.
        hopped: cython.bint = ply and self.me[ply - 1] >= 0
        unseen: Set = self.free[ply][0]
        doubtful: Set = self.near[self.me[ply - 1]] if hopped else unseen
        edge: Set = (self.near[self.me[ply]] | self.near[self.you[ply]]) & unseen
        while edge:
            unseen ^= edge
            if not doubtful & unseen:
                return
            edge = self._around(edge) & unseen
        self.free[ply][0] ^= unseen

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-32768, check=False)
    def judge(self, ply: cython.int, thorough: cython.bint) -> cython.int:
        me: cython.int = self.me[ply]
        you: cython.int = self.you[ply]
        if me < 0:
            self.contested = 24
            return 0
        left: cython.int = self.moves_left(ply)
        if not left or not self.near[me] & self.free[ply][0]:
            return -_WON
        self.my_limit, self.your_limit = (left + 1) // 2, left // 2
        self.tick(128)
        far: cython.int = self._spread(ply)
        mine: Set = self.my_balls[far]
        yours: Set = self.your_balls[far]
        self.contested = _count(mine & yours)
        if not self.contested:
            self.fuel = _WALK_FUEL if thorough else _WALK_FUEL // 100
            verdict: cython.int = self._outlasts(me, mine, you, yours, 0)
            if verdict:
                return verdict * _WON
            return _ODDS * (2 * (self._most(me, mine) - self._most(you, yours)) - 1)
        self._survey(ply, far)
        score: cython.int = self._network()
        if left < 64:  # one fly only has to last, which its territory says most about
            if left & 1:
                score = max(score, _ODDS // 2 * (self.counts[0] - self.my_limit))
            else:
                score = min(score, _ODDS // 2 * (self.my_limit - self.counts[11]))
        self.fuel = _WALL_FUEL
        if thorough and score > _ODDS:
            self.wall = (me * self.size + you) * self.size
            if self._old_wall_holds(mine | yours, me, you):
                return _WON
            self.fuel = _WALL_FUEL
            if self._walls(mine | yours, me, you, _ONE << you, 0, 0):
                return _WON
        return score

    # Sets of grapes

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _around(self, grapes: Set) -> Set:
        around: Set = 0
        at: cython.int
        for at in range(8):
            around |= self.once[256 * at + (grapes >> 8 * at & 255)]
        return around

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _around_twice(self, grapes: Set) -> Set:
        once: Set = 0
        twice: Set = 0
        at: cython.int
        for at in range(8):
            byte: cython.int = 256 * at + (grapes >> 8 * at & 255)
            twice |= self.twice[byte] | once & self.once[byte]
            once |= self.once[byte]
        return twice

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _flood(self, edge: Set, free: Set) -> Set:
        """Finds the free grapes that can be reached from those in `edge`."""
        left: Set = free
        edge &= free
        while edge:
            left ^= edge
            edge = self._around(edge) & left
        return free ^ left

    # Estimates

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _spread(self, ply: cython.int) -> cython.int:
        """Fills both flies' balls, and gives a distance beyond which they grow no more."""
        free: Set = self.free[ply][0]
        mine: Set = self.near[self.me[ply]] & free
        yours: Set = self.near[self.you[ply]] & free
        far: cython.int = 0
        while mine != self.my_balls[far] or yours != self.your_balls[far]:
            far += 1
            self.my_balls[far], self.your_balls[far] = mine, yours
            mine |= self._around(mine) & free
            yours |= self._around(yours) & free
        at: cython.int
        for at in range(far + 1, far + 4):
            self.my_balls[at], self.your_balls[at] = mine, yours
        return far

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _survey(self, ply: cython.int, far: cython.int) -> cython.void:
        """Fills `counts` with eleven for each fly, whether the flies touch, and a constant."""
        self._measure(self.free[ply][0], self.me[ply], self.my_balls, self.your_balls, far, 0)
        self._measure(self.free[ply][0], self.you[ply], self.your_balls, self.my_balls, far, 1)
        self.counts[22] = 4 * (self.near[self.me[ply]] >> self.you[ply] & 1)
        self.counts[23] = 16

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _measure(
        self, free: Set, fly: cython.int, own: Sets, other: Sets, far: cython.int, late: cython.int
    ) -> cython.void:
        first: Set = 0  # the grapes that the fly gets to first, and with 1, 2 and 3 moves to spare
        by_one: Set = 0
        by_two: Set = 0
        by_three: Set = 0
        at: cython.int
        for at in range(1, far + 1):
            first |= own[at] & ~other[at + late - 1]
            by_one |= own[at] & ~other[at + late]
            by_two |= own[at] & ~other[at + late + 1]
            by_three |= own[at] & ~other[at + late + 2]
        front: Set = first & (self._around(free ^ first) | other[1])
        at = 11 * late
        self.counts[at] = _count(first)
        self.counts[at + 1] = _count(by_one)
        self.counts[at + 2] = _count(by_two)
        self.counts[at + 3] = _count(by_three)
        self.counts[at + 4] = _count(first & ~other[far])
        self.counts[at + 5] = _count(first & ~self._around_twice(first | _ONE << fly))
        self.counts[at + 6] = _count(own[1])
        self.counts[at + 7] = _count(first & own[2])
        self.counts[at + 8] = _count(front)
        self.counts[at + 9] = _count(front & own[1])
        self.counts[at + 10] = _count(front & own[2])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _network(self) -> cython.int:
        total: cython.longlong = 0
        unit: cython.int
        at: cython.int
        for unit in range(32):
            signal: cython.int = 0
            for at in range(24):
                signal += self.inner[24 * unit + at] * self.counts[at]
            total += cython.cast(cython.longlong, max(signal, 0)) * self.outer[unit]
        return max(1 - _WON, min(_WON - 1, total * _ODDS >> 20))

    # Proofs

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _walls(
        self, free: Set, me: cython.int, you: cython.int, edge: Set, cloud: Set, built: cython.int
    ) -> cython.int:
        """Tells whether one fixed walk wins, whatever the other fly does.

        The other fly is taken to be everywhere that it could have got to: a cloud, whose edge
        spreads a step for each of the walk's. The walk must stay clear of it, and shut it in.
        """
        if built >= self.my_limit:
            self.old_walls[self.wall] = 0  # the steps that get noted on the way back make no wall
            return built > self.your_limit
        order: cython.p_int = self.order[built]
        spread: Set = self._around(edge) & free
        moves: Set = self.near[me] & free
        count: cython.int = 0
        at: cython.int
        while moves:
            move: cython.int = _lowest(moves)
            moves &= moves - 1
            self.fuel -= 1
            self.tick(32)
            edge = spread & ~(_ONE << move)
            self._race(free & ~spread & ~(_ONE << move), _ONE << move, edge)
            yours: Set = cloud | edge | self.yours
            my_room: cython.int = built + 1 + _count(self.mine)
            your_room: cython.int = min(_count(yours), self.your_limit)
            lead: cython.int = min(my_room, self.my_limit) - your_room
            if not self.front:
                if lead >= -_SPARE and self._outlasts(move, self.mine, you, yours, built + 1) > 0:
                    self.old_walls[self.wall] = built + 1
                    self.old_walls[self.wall + built + 1] = move
                    return True
                continue
            # Closing a front tends to cost half its length.
            if lead < 0 or 2 * (my_room - your_room) < _count(self.front):
                continue
            rank: cython.int = (2 * lead - _count(self.front)) * 64 + move
            at = count
            count += 1
            while at and order[at - 1] < rank:
                order[at] = order[at - 1]
                at -= 1
            order[at] = rank
        for at in range(min(count, _WALL_CHOICES)):
            if self.fuel <= 0:
                break
            move = order[at] & 63
            edge = spread & ~(_ONE << move)
            if self._walls(
                free & ~edge & ~(_ONE << move), move, you, edge, cloud | edge, built + 1
            ):
                self.old_walls[self.wall + built + 1] = move
                return True
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _old_wall_holds(self, free: Set, me: cython.int, you: cython.int) -> cython.int:
        """Tells whether the wall that last won from the same two grapes wins here as well."""
        built: cython.int = self.old_walls[self.wall]
        if not built:
            return False
        edge: Set = _ONE << you
        cloud: Set = 0
        at: cython.int
        for at in range(self.wall + 1, self.wall + 1 + built):
            if not (self.near[me] & free) >> self.old_walls[at] & 1:
                return False
            me = self.old_walls[at]
            free ^= _ONE << me
            edge = self._around(edge) & free
            free ^= edge
            cloud |= edge
        self._race(free, _ONE << me, edge)
        if self.front or built + _count(self.mine) < _count(cloud | self.yours) - _SPARE:
            return False
        return self._outlasts(me, self.mine, you, cloud | self.yours, built) > 0

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _race(self, free: Set, my_edge: Set, your_edge: Set) -> cython.void:
        """Shares out the grapes by who gets there first. `front` is where mine border yours."""
        mine: Set = 0
        left: Set = free
        threatened: Set = 0
        while my_edge | your_edge:
            if my_edge:
                my_edge = self._around(my_edge) & left
                left ^= my_edge
                mine |= my_edge
            your_edge = self._around(your_edge)
            threatened |= your_edge
            your_edge &= left
            left ^= your_edge
        self.mine, self.yours, self.front = mine, free ^ left ^ mine, mine & threatened

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2, check=False)
    def _outlasts(
        self, me: cython.int, mine: Set, you: cython.int, yours: Set, ahead: cython.int
    ) -> cython.int:
        """Decides a position in which the flies are apart, by comparing their longest walks.

        It gives 1 if `ahead` more than my longest walk beats yours, -1 if not, and 0 if the fuel
        runs out. Whoever might have more tries to pass the other's bound.
        """
        my_most: cython.int = min(ahead + _count(mine), self.my_limit)
        your_most: cython.int = min(_count(yours), self.your_limit)
        if my_most > your_most and self._strolls(me, mine, your_most + 1 - ahead):
            return 1
        if my_most <= your_most and self._strolls(you, yours, my_most):
            return -1
        my_most = min(my_most, ahead + self._most(me, mine))
        your_most = min(your_most, self._most(you, yours))
        while self.fuel > 0:
            if my_most > your_most:
                if self._lasts(me, mine, your_most + 1 - ahead):
                    return 1
                my_most = your_most
            else:
                if self._lasts(you, yours, my_most):
                    return -1
                your_most = my_most - 1
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _lasts(self, fly: cython.int, room: Set, length: cython.int) -> cython.int:
        """Tells whether a fly can make so many moves. A no is certain only while there is fuel."""
        if length <= 0:
            return True
        self.fuel -= 1
        self.tick(128)
        room = self._flood(self.near[fly], room)
        if _count(room) < length:
            return False
        self.key[0] = room
        known: cython.int = self.walks.get(self.key, fly + 1)
        can: cython.int = known & 255
        cannot: cython.int = known >> 8 or self._most(fly, room) + 1
        if length >= cannot or length <= can:
            return length <= can
        found: cython.bint = self._strolls(fly, room, length)
        moves: Set = self.near[fly] & room
        while moves and not found and self.fuel > 0:
            move: cython.int = self._tightest(moves, room)
            moves ^= _ONE << move
            found = self._lasts(move, room ^ _ONE << move, length - 1)
        if found:
            can = length
        elif self.fuel > 0:
            cannot = length
        self.key[0] = room
        self.walks.put(self, self.key, fly + 1, cannot << 8 | can, length)
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _strolls(self, fly: cython.int, room: Set, length: cython.int) -> cython.bint:
        """Tells whether a fly lasts so long by always taking the move with the fewest ways on."""
        while length > 0 and self.near[fly] & room:
            fly = self._tightest(self.near[fly] & room, room)
            room ^= _ONE << fly
            length -= 1
        return length <= 0

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def _tightest(self, moves: Set, room: Set) -> cython.int:
        """Picks the move with the fewest ways on, though a dead end comes last."""
        best: cython.int = 1 << 16
        while moves:
            move: cython.int = _lowest(moves)
            moves &= moves - 1
            best = min(best, (_count(self.near[move] & room) - 1 & 127) << 6 | move)
        return best & 63

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _most(self, fly: cython.int, room: Set) -> cython.int:
        """Gives an upper bound on the length of a fly's walk among these grapes."""
        self.unseen = room
        self._chambers(fly, 0)
        most: cython.int = self.tail
        at: cython.int
        for at in range(2):  # a walk is never on one colour twice running
            on_it: cython.int = self.colours[at] >> fly & 1
            most = min(most, 2 * _count(room & ~self.colours[at]) + 1 - on_it)
        return most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _chambers(self, grape: cython.int, above: Set) -> cython.int:
        """Searches depth first for branches that border nothing `above`, and so have no way out.

        The result counts the grapes from here down that do have one. `tail` is the most that a walk
        could add by ending in a branch, and `touched` is all that these grapes border.
        """
        size: cython.int = 1
        tail: cython.int = 0
        touched: Set = self.near[grape]
        while self.near[grape] & self.unseen:
            below: cython.int = _lowest(self.near[grape] & self.unseen)
            self.unseen ^= _ONE << below
            branch: cython.int = self._chambers(below, above | _ONE << grape)
            if self.touched & above:
                size += branch
                tail = max(tail, self.tail)
            else:
                tail = max(tail, branch + self.tail)
            touched |= self.touched
        self.tail, self.touched = tail, touched
        return size
