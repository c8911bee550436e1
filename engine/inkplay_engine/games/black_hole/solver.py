"""Proves the results of the moves in one position, from the book or by search."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole import book
from inkplay_engine.games.black_hole.position import DRAW, LOSS, WIN, LeadPosition
from inkplay_engine.games.black_hole.proof_kernel import MOST_BLANKS, Prover
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.search.searcher import OutOfTime


class Solver:
    """Narrows the `least` and `most` that each move can achieve.

    Its methods may raise `OutOfTime`, and what was proved until then is kept.
    """

    def __init__(self, game: BlackHole, position: LeadPosition, clock: Clock) -> None:
        self._game, self._position, self._clock = game, position, clock
        self.least = dict.fromkeys(position.leads, LOSS)
        self.most = dict.fromkeys(position.leads, WIN)
        if known := book.look_up(game, position.written):
            self.least[known.move] = known.result
            self.most = dict.fromkeys(position.leads, known.result)

    def value(self) -> int | None:
        """Gives the position's result with best play, if that is proved."""
        least = max(self.least.values())
        return least if least == max(self.most.values()) else None

    def best(self, moves: Sequence[int], hopeful: bool = True) -> int:
        """Finds the first of the moves with the best result.

        `hopeful` is a guess that there is a win, and saves time if it is right.
        """
        if not hopeful and self._first(moves, DRAW) is None:
            return moves[0]
        found = (self._first(moves, goal) for goal in (WIN, DRAW))
        return next((move for move in found if move is not None), moves[0])

    def ever_harder(self, moves: Sequence[int], result: int) -> Iterable[int]:
        """Yields moves that keep a lost or drawn result, each with fewer right replies."""
        fewest = len(moves)
        for move in moves:
            if not self._secures(move, result):
                continue
            after, right = self._position.after(move), 0
            for reply in after.leads:
                right += self._prove(after.after(reply), -result)
                if right == fewest:
                    break
            else:
                fewest = right
                yield move

    def _first(self, moves: Sequence[int], goal: int) -> int | None:
        return next((move for move in moves if self._secures(move, goal)), None)

    def _secures(self, move: int, goal: int) -> bool:
        if self.least[move] < goal <= self.most[move]:
            if self._prove(self._position.after(move), goal):
                self.least[move] = goal
            else:
                self.most[move] = goal - 1
        return self.least[move] >= goal

    def _prove(self, position: LeadPosition, goal: int) -> bool:
        """Tells whether the player who wrote last can force this result or a better one."""
        if known := book.look_up(self._game, position.written):
            return -known.result >= goal
        prover, places = self._prover, self._position.places()
        leads = {places[circle]: lead for circle, lead in position.leads.items()}
        return not prover.reaches(leads, 1 - goal)

    @cached_property
    def _prover(self) -> Prover:
        position = self._position
        if len(position.leads) > MOST_BLANKS:
            raise OutOfTime
        return Prover(position.blank_neighbours(), position.numbers(), self._clock.expired)
