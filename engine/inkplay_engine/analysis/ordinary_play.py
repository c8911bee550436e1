"""Counts who wins on a board when two ordinary players meet."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame, Over
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import OutOfTime
from inkplay_engine.search.symmetry import Orbit

# Games take turns between two levels, so that no one level's habits decide the answer.
ORDINARY_LEVELS = (2, 3)
_GAMES = 1000  # with a free start, which puts the share within 3 points, 19 times in 20
_GAMES_PER_START = 200


class Tally(NamedTuple):
    """How some games ended for the first player."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    moves: int = 0  # in all of them together

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """The first player's part of the games, counting a draw as half."""
        return (self.wins + self.draws / 2) / self.games

    def counting(self, winner: int | None, moves: int) -> "Tally":
        """Gives the tally with one more game."""
        return Tally(
            self.wins + (winner == 0),
            self.draws + (winner is None),
            self.losses + (winner == 1),
            self.moves + moves,
        )


class OrdinaryPlay:
    """Plays games with a free start, and from each start. Starts that are alike share theirs."""

    def __init__(self, game: AnyGame, alike: Sequence[Orbit]) -> None:
        self._game, self._alike, self._searcher = game, alike, searcher_for(game)
        self._rng = Random(0)
        self.overall = Tally()
        self._tallies = {min(orbit): Tally() for orbit in alike}
        self._starts = islice(cycle(self._tallies), _GAMES_PER_START * len(alike))
        self.finished = False

    def by_start(self) -> dict[int, Tally]:
        return {cell: self._tallies[min(orbit)] for orbit in self._alike for cell in orbit}

    def play(self, clock: Clock) -> None:
        """Plays until the clock expires, or there are games enough."""
        first_part = clock.part(0.5)
        with suppress(OutOfTime):
            while self.overall.games < _GAMES:
                self.overall = self._play_one(self.overall, [], first_part)
        with suppress(OutOfTime):
            for start in self._starts:
                self._tallies[start] = self._play_one(self._tallies[start], [start], clock)
            self.finished = self.overall.games == _GAMES

    def _play_one(self, tally: Tally, opening: list[int], clock: Clock) -> Tally:
        """Plays one more game from an opening, and counts it in."""
        game, level = self._game, ORDINARY_LEVELS[tally.games % len(ORDINARY_LEVELS)]
        state, moves = game.after([game.write(move) for move in opening]), len(opening)
        while not isinstance(status := game.status(state), Over):
            if clock.expired():
                raise OutOfTime
            # A move that was hurried would not be this level's.
            move = self._searcher.choose(state, level, Clock(), self._rng)
            state, moves = game.apply_legal(state, move), moves + 1
        return tally.counting(status.winner, moves)
