# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
# cython: cdivision=True
# mypy: disable-error-code="no-any-return, no-redef, operator, untyped-decorator, valid-type"
"""Proves who wins, by an exact search that remembers why a position was won.

A proof says: with these circles blank, this side wins if its lead at each is at least so much. More
lead never hurts, so one proof settles a great many positions. Proofs are stored and compared whole,
and a search that runs out of time raises, so no answer rests on a hash or a guess.

Row `left` of each table belongs to the position on the current line with that many blanks, and has
an entry for each blank. Leads are doubled and odd: every hole is won by exactly one side.

The proofs for one set of blanks are listed together, each with a summary: its needs, rounded and
packed into one word. One subtraction of summaries rules out nearly every proof that does not fit.
"""

import math
from collections.abc import Callable, Mapping, Sequence

import cython

from inkplay_engine.games.black_hole.position import risks
from inkplay_engine.search.memory import zeros
from inkplay_engine.search.searcher import OutOfTime

MOST_BLANKS = 31
USUAL_ROOM = 5 << 22  # words for proofs; all the tables then take 156 MB at most
_LARGE_PAGES_FROM = 15  # blanks; a smaller search is over before large pages have paid off

_ANY = cython.declare(cython.int, -(1 << 24))  # the lead needed at a circle that does not matter
_MOVER = cython.declare(cython.int, 0)
_WAITER = cython.declare(cython.int, 1)
_NODES_PER_LOOK = cython.declare(cython.int, 1024 if cython.compiled else 8)  # at the clock
_RECALL_AHEAD_FROM = cython.declare(cython.int, 6)  # with fewer blanks, searching is quicker


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _count(bits: cython.int) -> cython.int:
    bits -= bits >> 1 & 0x55555555
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F
    bits += bits >> 8
    return (bits + (bits >> 16)) & 63


def _rows(count: int) -> list[list[int]]:
    return [[0] * 32 for _ in range(count)]


@cython.final
@cython.cclass
class Prover:
    """Searches any position among at most `MOST_BLANKS` circles, and keeps its proofs."""

    around: cython.int[32]  # by circle: its neighbours, as bits
    step: cython.int[32]  # twice the number to be written
    risk: cython.int[32][2][32]  # by row, side and blank neighbours: the most that a lead can fall
    doubt: cython.float[32][32]  # by row and blank neighbours: how far a lead is likely to move
    circle: cython.int[32][32]
    lead: cython.int[32][32]  # the mover's
    degree: cython.int[32][32]  # blank neighbours
    need: cython.int[32][32]  # the latest proof, in the winner's leads
    order: cython.int[32][32]
    worth: cython.float[32]
    shift: cython.float[32]
    width: cython.int[32]  # by row: the bits of a summary for each blank, the highest kept clear
    rounding: cython.int[32]  # by row: how many low bits of a lead its summary leaves out
    guards: cython.ulonglong[32]  # by row: the highest bit for each blank
    heads: cython.int[::1]  # where each list of proofs starts
    summaries: cython.ulonglong[::1]  # each list is its length, then its summaries, latest last
    places: cython.int[::1]  # where the proof of each summary starts
    proofs: cython.int[::1]  # each is its set of blanks, and its needs
    bits: cython.int
    used: cython.int  # of `proofs`
    listed: cython.int  # of `summaries`
    chosen: cython.int  # the winning circle of the latest proof that was found
    expired: object
    nodes = cython.declare(cython.longlong, visibility="readonly")

    def __init__(
        self,
        neighbours: Sequence[Sequence[int]],
        numbers: Sequence[int],
        expired: Callable[[], bool],
        room: int = USUAL_ROOM,
    ) -> None:
        """Takes the `numbers` still to be written. Proofs are forgotten when they fill `room`."""
        if not cython.compiled:
            self.around, self.step, self.worth, self.shift = _rows(4)
            self.width, self.rounding, self.guards = _rows(3)
            self.doubt, self.circle, self.lead, self.degree, self.need, self.order = (
                _rows(32) for _ in range(6)
            )
            self.risk = [_rows(2) for _ in range(32)]
        for circle, around in enumerate(neighbours):
            self.around[circle] = sum(1 << other for other in around)
        for left in range(1, len(neighbours) + 1):
            self._prepare(left, [2 * number for number in numbers[len(neighbours) - left :]])
        self.bits = min(len(neighbours), 21)
        large_pages = len(neighbours) >= _LARGE_PAGES_FROM
        self.heads = zeros("i", 2 << self.bits, large_pages)
        self.summaries = zeros("Q", room // 4, large_pages)
        self.places = zeros("i", room // 4, large_pages)
        self.proofs = zeros("i", room, large_pages)
        self.used = self.listed = 1
        self.expired = expired
        self.nodes = 0

    def _prepare(self, left: int, steps: list[int]) -> None:
        self.step[left] = steps[0] if steps else 0
        width = min(64 // left, 16)
        self.width[left] = width
        self.rounding[left] = max(0, max(steps, default=0).bit_length() + 2 - width)
        self.guards[left] = int("1".ljust(width, "0") * left, 2)
        for side in _MOVER, _WAITER:
            for degree, risk in enumerate(risks(steps, side)):
                self.risk[left][side][degree] = risk
                self.doubt[left][degree] = sum(steps) / left * math.sqrt(degree) / 2

    def reaches(self, leads: Mapping[int, int], goal: int) -> bool:
        """Tells whether the mover, with these leads by blank, can force a lead of `goal`."""
        return bool(self._wins(len(leads), self._set_up(leads, goal)))

    def move_reaching(self, leads: Mapping[int, int], goal: int) -> int | None:
        """Finds a move that forces a lead of `goal`. It prefers one that is already proved."""
        left: cython.int = len(leads)
        blank: cython.int = self._set_up(leads, goal)
        if (
            self._wins_by_count(left, blank)
            or self._wins_by_recall(left, blank)
            or self._wins_by_search(left, blank)
        ):
            return self.chosen
        return None

    def _set_up(self, leads: Mapping[int, int], goal: int) -> int:
        """Fills the position's row, and gives its blanks as bits."""
        left: cython.int = len(leads)
        blank: cython.int = 0
        for at, circle in enumerate(sorted(leads)):
            blank |= 1 << circle
            self.circle[left][at] = circle
            self.lead[left][at] = 2 * (leads[circle] - goal) + 1
        return blank

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _wins(self, left: cython.int, blank: cython.int) -> cython.int:
        if left == 1:
            self.need[1][0] = 1
            return self.lead[1][0] > 0
        if self.nodes & (_NODES_PER_LOOK - 1) == 0 and self.expired():
            raise OutOfTime
        self.nodes += 1
        if self._recall(left, blank, _MOVER) or self._wins_by_count(left, blank):
            return True
        if self._recall(left, blank, _WAITER):
            return False
        won: cython.bint = self._wins_by_recall(left, blank) or self._wins_by_search(left, blank)
        self._remember(left, blank, _MOVER if won else _WAITER)
        return won

    @cython.cfunc
    @cython.exceptval(check=False)
    def _wins_by_count(self, left: cython.int, blank: cython.int) -> cython.bint:
        """Tells whether a move leaves more safe circles than the opponent has turns to fill."""
        circle: cython.p_int = self.circle[left]
        lead: cython.p_int = self.lead[left]
        degree: cython.p_int = self.degree[left]
        risk: cython.p_int = self.risk[left - 1][_WAITER]
        step: cython.int = self.step[left]
        wanted: cython.int = (left + 1) >> 1
        safe_apart: cython.int = 0
        safe_beside: cython.int = 0
        at: cython.int
        for at in range(left):
            blanks: cython.int = _count(self.around[circle[at]] & blank)
            degree[at] = blanks
            safe_apart |= (lead[at] > risk[blanks]) << circle[at]
            safe_beside |= (lead[at] - step > risk[max(blanks - 1, 0)]) << circle[at]
        if _count(safe_apart | safe_beside) < wanted:
            return False
        move: cython.int
        for move in range(left):
            near: cython.int = self.around[circle[move]]
            safe: cython.int = (safe_apart & ~near | safe_beside & near) & ~(1 << circle[move])
            spare: cython.int = _count(safe) - wanted
            if spare >= 0:
                break
        else:
            return False
        self.chosen = circle[move]
        need: cython.p_int = self.need[left]
        for at in range(left):
            beside: cython.int = near >> circle[at] & 1
            least: cython.int = risk[degree[at] - beside] + step * beside + 1
            need[at] = least if safe >> circle[at] & 1 else _ANY
        for _ in range(spare):  # the fewer circles a proof needs, the more positions it fits
            tightest: cython.int = move
            for at in range(left):
                if lead[at] - need[at] < lead[tightest] - need[tightest]:
                    tightest = at
            need[tightest] = _ANY
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def _wins_by_recall(self, left: cython.int, blank: cython.int) -> cython.bint:
        """Tells whether some move leads to a position that is already proved won."""
        if left < _RECALL_AHEAD_FROM:
            return False
        move: cython.int
        after: cython.int
        known: cython.int = 0
        for move in range(left):  # in a loop of its own, all these reads of memory overlap
            after = blank ^ 1 << self.circle[left][move]
            known |= (self.summaries[self.heads[self._slot(after, _WAITER)]] != 0) << move
        for move in range(left):
            after = blank ^ 1 << self.circle[left][move]
            if known >> move & 1:
                self._write(left, move)
                if self._recall(left - 1, after, _WAITER):
                    self._adopt(left, move)
                    return True
        return False

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def _wins_by_search(self, left: cython.int, blank: cython.int) -> cython.int:
        """Tries every move. If all fail, the opponent needs what all of the refutations need."""
        circle: cython.p_int = self.circle[left]
        need: cython.p_int = self.need[left]
        below: cython.p_int = self.need[left - 1]
        refuted: cython.int = 0
        rank: cython.int
        at: cython.int
        self._sort_moves(left)
        for at in range(left):
            need[at] = _ANY
        for rank in range(left):
            move: cython.int = self.order[left][rank]
            if refuted >> circle[move] & 1:
                continue
            self._write(left, move)
            if not self._wins(left - 1, blank ^ 1 << circle[move]):
                self._adopt(left, move)
                return True
            near: cython.int = self.around[circle[move]]
            matter: cython.int = 0
            for at in range(left - 1):
                above: cython.int = at + (at >= move)
                matters: cython.int = below[at] != _ANY
                matter |= matters << circle[above]
                need[above] = max(
                    need[above], below[at] - self.step[left] * (near >> circle[above] & matters)
                )
            # The same proof refutes any move that it cannot tell from this one.
            for at in range(left):
                differences: cython.int = (self.around[circle[at]] ^ near) | 1 << circle[at]
                refuted |= (differences & matter == 0) << circle[at]
        return False

    @cython.cfunc
    @cython.exceptval(check=False)
    def _sort_moves(self, left: cython.int) -> cython.void:
        """Puts the most promising moves first, which changes only how long a proof takes."""
        circle: cython.p_int = self.circle[left]
        lead: cython.p_int = self.lead[left]
        degree: cython.p_int = self.degree[left]
        order: cython.p_int = self.order[left]
        doubt: cython.p_float = self.doubt[left - 1]
        at: cython.int
        move: cython.int
        for at in range(left):
            lessened: cython.int = lead[at] - self.step[left]
            apart: cython.float = lead[at] / (abs(lead[at]) + doubt[degree[at]])
            beside: cython.float = lessened / (abs(lessened) + doubt[max(degree[at] - 1, 0)])
            self.worth[at] = -apart
            self.shift[at] = beside - apart
        for move in range(left):
            near: cython.int = self.around[circle[move]]
            worth: cython.float = self.worth[move]
            for at in range(left):
                worth += self.shift[at] * (near >> circle[at] & 1)
            self.worth[move] = worth
            at = move
            while at and self.worth[order[at - 1]] < worth:
                order[at] = order[at - 1]
                at -= 1
            order[at] = move

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _write(self, left: cython.int, move: cython.int) -> cython.void:
        """Fills the next row with the position after a move."""
        near: cython.int = self.around[self.circle[left][move]]
        step: cython.int = self.step[left]
        at: cython.int
        for at in range(left - 1):
            above: cython.int = at + (at >= move)
            circle: cython.int = self.circle[left][above]
            self.circle[left - 1][at] = circle
            self.lead[left - 1][at] = step * (near >> circle & 1) - self.lead[left][above]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _adopt(self, left: cython.int, move: cython.int) -> cython.void:
        """Turns the proof that the opponent loses after a move into one that the mover wins."""
        near: cython.int = self.around[self.circle[left][move]]
        at: cython.int
        self.chosen = self.circle[left][move]
        self.need[left][move] = _ANY
        for at in range(left - 1):
            need: cython.int = self.need[left - 1][at]
            harmed: cython.int = near >> self.circle[left - 1][at] & (need != _ANY)
            self.need[left][at + (at >= move)] = need + self.step[left] * harmed

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _slot(self, blank: cython.int, side: cython.int) -> cython.int:
        return 2 * ((blank ^ blank >> self.bits) & (1 << self.bits) - 1) + side

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _summary(self, left: cython.int, leads: cython.p_int, sign: cython.int) -> cython.ulonglong:
        """Packs a row into one word, in which a greater lead never gets a smaller number."""
        middle: cython.int = 1 << self.width[left] - 2
        summary: cython.ulonglong = 0
        at: cython.int
        for at in range(left):
            rounded: cython.int = middle + (sign * leads[at] >> self.rounding[left])
            summary = summary << self.width[left] | min(max(rounded, 0), 2 * middle - 1)
        return summary

    @cython.cfunc
    @cython.exceptval(check=False)
    def _recall(self, left: cython.int, blank: cython.int, side: cython.int) -> cython.bint:
        """Tells whether a stored proof shows that this side wins."""
        head: cython.int = self.heads[self._slot(blank, side)]
        if not head:
            return False
        sign: cython.int = 1 - 2 * side
        guards: cython.ulonglong = self.guards[left]
        have: cython.ulonglong = self._summary(left, self.lead[left], sign) | guards
        last: cython.int = head + self.summaries[head]
        entry: cython.int
        for entry in range(last, head, -1):
            # A need that is not met borrows its guard bit.
            if (have - self.summaries[entry]) & guards != guards:
                continue
            if self._fits(left, blank, sign, self.places[entry]):
                self._swap(entry, last)  # it will probably fit again
                return True
        return False

    @cython.cfunc
    @cython.exceptval(check=False)
    def _fits(
        self, left: cython.int, blank: cython.int, sign: cython.int, proof: cython.int
    ) -> cython.bint:
        """Tells whether a proof holds for the row's position, and if so makes it the latest."""
        if self.proofs[proof] != blank:
            return False
        at: cython.int
        for at in range(left):
            if sign * self.lead[left][at] < self.proofs[proof + 1 + at]:
                return False
        for at in range(left):
            self.need[left][at] = self.proofs[proof + 1 + at]
        return True

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _swap(self, one: cython.int, other: cython.int) -> cython.void:
        self.summaries[one], self.summaries[other] = self.summaries[other], self.summaries[one]
        self.places[one], self.places[other] = self.places[other], self.places[one]

    @cython.cfunc
    @cython.exceptval(check=False)
    def _remember(self, left: cython.int, blank: cython.int, side: cython.int) -> cython.void:
        slot: cython.int = self._slot(blank, side)
        head: cython.int = self.heads[slot]
        count: cython.int = self.summaries[head]
        size: cython.int = count + 1
        at: cython.int
        if self.used + 1 + left > len(self.proofs) or self.listed + 2 * size > len(self.places):
            for at in range(len(self.heads)):
                self.heads[at] = 0
            self.used = self.listed = size = 1
            head = count = 0
        if size & count == 0:  # the list fills its power of two, and moves to twice the space
            for at in range(1, size):
                self._swap(head + at, self.listed + at)
            head = self.heads[slot] = self.listed
            self.listed += 2 * size
        self.summaries[head] = size
        self.summaries[head + size] = self._summary(left, self.need[left], 1)
        self.places[head + size] = self.used
        self.proofs[self.used] = blank
        for at in range(left):
            self.proofs[self.used + 1 + at] = self.need[left][at]
        self.used += 1 + left
