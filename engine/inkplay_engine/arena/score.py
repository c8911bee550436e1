"""Adds up the results of a match between two contestants."""

import math
from dataclasses import dataclass
from statistics import NormalDist, fmean, median, pvariance

CONFIDENCE = 0.95


@dataclass(frozen=True)
class GameResult:
    """A result says how one game went for the first contestant."""

    points: float  # 1, ½ or 0
    moves: int  # without cards and dice
    slowest: tuple[float, float]  # each player's longest move, in seconds


Round = tuple[GameResult, GameResult]  # the two games on one board: moving first, then second


@dataclass(frozen=True)
class Score:
    """A score says how a whole match went for the first contestant."""

    rounds: tuple[Round, ...]

    @property
    def results(self) -> list[GameResult]:
        return [result for games in self.rounds for result in games]

    @property
    def share(self) -> float:
        """Gives the share of the points that was won, with a draw counted as half."""
        return fmean(result.points for result in self.results)

    @property
    def length(self) -> float:
        """Gives the median number of moves in a game."""
        return median(result.moves for result in self.results)

    def count(self, points: float) -> int:
        """Counts the games that earned these points: 1 for a win, 0.5 for a draw, 0 for a loss."""
        return sum(result.points == points for result in self.results)

    def on_side(self, side: int) -> tuple[int, int, int]:
        """Counts the wins, draws and losses when moving first, as side 0, or second, as side 1."""
        points = [games[side].points for games in self.rounds]
        return points.count(1), points.count(0.5), points.count(0)

    def slowest(self, player: int) -> float:
        """Gives the seconds that contestant 0 or 1 took for its slowest move."""
        return max(result.slowest[player] for result in self.results)

    def interval(self) -> tuple[float, float]:
        """Gives the 95 % confidence interval of the share.

        The two games on a board are not independent, so each round is one observation. Two more won
        and two more lost, after Agresti and Coull, keep a clean sweep from looking certain.
        """
        shares = [(a.points + b.points) / 2 for a, b in self.rounds] + [0, 0, 1, 1]
        error = math.sqrt(pvariance(shares) / len(shares))
        margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * error
        return max(0.0, fmean(shares) - margin), min(1.0, fmean(shares) + margin)

    def __str__(self) -> str:
        low, high = self.interval()
        return (
            f"{self.share:.1%} ({CONFIDENCE:.0%} interval {low:.1%} to {high:.1%}) "
            f"in {len(self.results)} games: "
            f"{self.count(1)} won, {self.count(0.5)} drawn, {self.count(0)} lost"
        )
