"""Plays a game of points from its compiled position: by proof near the end, and else by a tree."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar

from inkplay_engine.clock import Clock
from inkplay_engine.game import Move, State
from inkplay_engine.points_game import PointsGame
from inkplay_engine.search.points.position_kernel import Position
from inkplay_engine.search.points.proof_kernel import Prover
from inkplay_engine.search.points.proofs import Bounds, Proofs
from inkplay_engine.search.points.tree_kernel import Tree
from inkplay_engine.search.searcher import Judgement, OutOfTime, Searcher, ranked, working_time
from inkplay_engine.text import InkplayError

_MOST_GAMES = 4_000_000  # beyond which the tree's sums would lose their precision
_HOPE = 4  # a proof is tried if it is expected to take at most so many times the time there is


class PointsSearcher(Searcher[State, Move]):
    """A game's searcher subclasses this, and writes `position_of` and `seconds_to_prove`."""

    most_players = 4
    games_by_level: ClassVar[Mapping[int, int]]  # that the tree plays out, at levels 1 to 4
    exploration: ClassVar[float] = 0.3  # how readily the tree tries moves that look worse
    trust: ClassVar[float] = 0  # see `Tree`; 0 suits a game in which the order of moves is all
    table_bits: ClassVar[int] = 21  # see `Prover`

    def __init__(self, game: PointsGame[State, Move], moves: Sequence[Move]) -> None:
        """Takes every move that the game can ever have, in the order of their numbers."""
        self._game, self._moves = game, moves

    @abstractmethod
    def position_of(self, state: State) -> Position:
        """Fills the kernel's position with a state. It must be the same object every time."""

    @abstractmethod
    def seconds_to_prove(self, state: State) -> float:
        """Guesses roughly how long the result takes to prove, so that no time is wasted on it."""

    def move_that_reaches(self, state: State, margin: int, clock: Clock) -> Move | None:
        """Finds a move by which the mover ends at least so far ahead, or raises `OutOfTime`."""
        prover = self._prover  # which is made first, because that too fills the position
        self.position_of(state)
        number = prover.move_that_reaches(margin, clock.expired)
        return None if number is None else self._moves[number]

    def choose(self, view: State, level: int, clock: Clock, rng: Random) -> Move:
        clock = working_time(clock)
        if level in self.games_by_level:
            return self._estimates(view, clock, rng, self.games_by_level[level])[0].move
        if self._worth_proving(view, clock):
            best, proving = Bounds[Move](), clock.part(0.7)
            with suppress(OutOfTime):
                self._proofs(view).narrow_best(best, proving, margin=True)
            if best.move is not None and (best.least >= 0 or best.least == best.most):
                return best.move
        return self._estimates(view, clock, rng)[0].move

    def solve(self, view: State, clock: Clock) -> Judgement[Move]:
        if self._game.players != 2:
            raise InkplayError("Only a game between two players can be solved.")
        clock = working_time(clock)
        return (
            self._proved_best(view, clock.part(0.9)) or self._estimates(view, clock, Random(0))[0]
        )

    def analyse(self, view: State, clock: Clock, rng: Random) -> list[Judgement[Move]]:
        clock = working_time(clock)
        proved = self._proved(view, clock.part(0.7)) if self._worth_proving(view, clock) else {}
        if len(proved) == len(self._game.legal(view) or ()):
            return ranked(proved.values())
        estimates = self._estimates(view, clock, rng, every_move=True)
        best = next((each for each in proved.values() if each.unbeaten), None)
        if best is None:
            return ranked(proved.get(each.move, each) for each in estimates)
        others = (proved.get(each.move, each) for each in estimates if each.move != best.move)
        return [best, *ranked(replace(x, expected=min(x.expected, best.expected)) for x in others)]

    def lists_every_move(self, view: State) -> bool:
        return True

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self.position_of(self._game.start()), self.table_bits)

    def _proofs(self, view: State) -> Proofs[State, Move]:
        return Proofs(self._game, view, self.move_that_reaches)

    def _worth_proving(self, view: State, clock: Clock) -> bool:
        return self._game.players == 2 and self.seconds_to_prove(view) <= _HOPE * clock.left()

    def _proved_best(self, view: State, clock: Clock) -> Judgement[Move] | None:
        """Proves the best move's result, and then its margin if there is time."""
        proofs, bounds, found = self._proofs(view), Bounds[Move](), None
        with suppress(OutOfTime):
            for margin in (False, True):
                proofs.narrow_best(bounds, clock, margin=margin)
                # A loss is proved without finding a move, and then any move will do.
                move = self._any_move(view, clock) if bounds.move is None else bounds.move
                judgement = proofs.judgement(move, bounds, clock)
                found = replace(judgement, unbeaten=judgement.margin is not None)
        return found

    def _any_move(self, view: State, clock: Clock) -> Move:
        return self._estimates(view, clock, Random(0), self.games_by_level[3])[0].move

    def _proved(self, view: State, clock: Clock) -> dict[Move, Judgement[Move]]:
        """Proves the best move, then every move's result, and then their margins."""
        if not (best := self._proved_best(view, clock)):
            return {}
        proofs, proved = self._proofs(view), {best.move: best}
        if best.margin is None:
            return proved
        moves = (move for move in self._game.legal(view) or () if move != best.move)
        others = {move: Bounds[Move](most=best.margin) for move in moves}
        with suppress(OutOfTime):
            for margin in (False, True):
                for move, bounds in others.items():
                    if move not in proved or proved[move].margin is None:
                        proofs.narrow(move, bounds, clock, margin=margin)
                        proved[move] = proofs.judgement(move, bounds, clock)
        return proved

    def _estimates(
        self,
        view: State,
        clock: Clock,
        rng: Random,
        games: int = _MOST_GAMES,
        *,
        every_move: bool = False,
    ) -> list[Judgement[Move]]:
        """Judges moves by a tree, best first. One that was tried less is never rated higher."""
        position = self.position_of(view)
        position.seed = rng.getrandbits(64)
        count = position.list_moves() if every_move else position.list_useful_moves()
        tree = Tree(position, list(position.moves[:count]), self.exploration, self.trust)
        if every_move:
            tree.run(games, clock.part(0.4).expired, evenly=True)
        if count > 1:
            tree.run(games, clock.expired)
        found = tree.first_moves()
        lines = ([self._moves[number] for number in line] for _, _, line in found)
        return [
            Judgement(line[0], min(share, found[0][1]), line=tuple(line))
            for (_, share, _), line in zip(found, lines, strict=True)
        ]
