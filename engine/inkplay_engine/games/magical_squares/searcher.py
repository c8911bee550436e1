"""Chooses and judges moves in Magical Squares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares.best import best_filling, fillings, least_score, orders
from inkplay_engine.games.magical_squares.choices import as_numbers, images
from inkplay_engine.games.magical_squares.handy import SAFE_UP_TO, handy_corners
from inkplay_engine.games.magical_squares.judging import judge
from inkplay_engine.games.magical_squares.lab import SolvedGame, solve_game
from inkplay_engine.games.magical_squares.rules import (
    MagicalSquares,
    Numbers,
    Sheets,
    score,
    square,
)
from inkplay_engine.search.searcher import EXPECTED, Hint, Judgement, Searcher, Value, working_time
from inkplay_engine.text import Text

# Four of these lose less than one game in 450,000: docs/magical-squares.md has the proof.
WILD = range(10**8, 10**9)
_SMALL = range(1, 10)
_OUTCOMES: dict[int, Value] = {1: "win", 0: "draw", -1: "loss"}


class _Level(NamedTuple):
    corners: range
    tries: int  # how many orders of the edges it looks at
    guesses: int = 0  # how many small centres it tries, if it cannot work out the best one


_LEVELS = {
    1: _Level(range(1, 6), tries=1, guesses=3),
    2: _Level(_SMALL, tries=1),
    3: _Level(_SMALL, tries=3),
    4: _Level(range(1, 13), tries=10),
    5: _Level(WILD, tries=24),
}
_BASELINES = {
    "random": _Level(_SMALL, tries=1, guesses=1),
    "small": _Level(_SMALL, tries=24),
    "equal": _Level(range(7, 8), tries=24),
    "million": _Level(range(1, 10**6 + 1), tries=24),
}


class MagicalSquaresSearcher(Searcher[Sheets, Numbers]):
    """Picks corners at random or from an equilibrium, and fills squares by arithmetic."""

    def __init__(self, game: MagicalSquares) -> None:
        self._game = game

    def choose(self, view: Sheets, level: int, clock: Clock, rng: Random) -> Numbers:
        if level == max(_LEVELS) and len(view) < 2 and (solved := self._solved(view, clock)):
            choice = rng.choices(solved.choices, solved.mix)[0]
            return as_numbers(rng.choice(sorted(images(choice))))
        return self._play(_LEVELS[level], view, rng)

    def analyse(self, view: Sheets, clock: Clock, rng: Random) -> list[Judgement[Numbers]]:
        if len(view) >= 2:
            return self._judge_fillings(view)
        if solved := self._solved(view, clock):
            return _judge_choices(solved, rng)
        # Random corners nearly always score as much as the other square, and seldom more.
        expected = 0.5 + 0.45 * _sign(self._lead(view))
        return [Judgement(self._play(_LEVELS[5], view, rng), expected)]

    def explain(self, view: Sheets, judgement: Judgement[Numbers]) -> Text:
        if len(view) < 2:
            return self._explain_corners(view, judgement)
        ours, theirs = _corners(view)
        points, most = score(square(ours, judgement.move)), best_filling(ours, theirs)[1]
        rival = best_filling(theirs, ours)[1]
        if points == most:
            return Text(
                "This scores {points}, the most that your square can. "
                "Theirs can score {rival} at most.",
                points=points,
                rival=rival,
            )
        return Text(
            "This scores {points}, but your square can score {most}, and theirs {rival}.",
            points=points,
            most=most,
            rival=rival,
        )

    def hint(self, view: Sheets, clock: Clock, rng: Random) -> Hint[Numbers]:
        hint = super().hint(view, clock, rng)
        if len(view) >= 2 or self._game.highest:
            return hint
        reason = Text(
            "Uneven numbers like these are hard to make equal sums from, and they go on the other "
            "square’s edges. No corners from 1 to {highest} make a better square.",
            highest=SAFE_UP_TO,
        )
        return Hint(replace(hint.judgement, move=as_numbers(handy_corners(rng))), reason)

    def judge(
        self, view: Sheets, move: Numbers, listed: Sequence[Judgement[Numbers]]
    ) -> tuple[Judgement[Numbers], bool]:
        return judge(self._game, view, move, listed)

    def baselines(self) -> Mapping[str, Callable[[Sheets, Random], Numbers]]:
        return {name: partial(self._play, level) for name, level in _BASELINES.items()}

    def _play(self, level: _Level, view: Sheets, rng: Random) -> Numbers:
        if len(view) < 2:
            allowed = level.corners
            if highest := self._game.highest:
                allowed = range(1, highest + 1)[-len(allowed) :]
            return as_numbers(rng.choice(allowed) for _ in range(4))
        ours, theirs = _corners(view)
        possible = orders(theirs)
        tried = rng.sample(possible, min(level.tries, len(possible)))
        if not level.guesses:
            return fillings(ours, tried)[0][0]
        guesses = [(*tried[0], Fraction(centre)) for centre in rng.sample(_SMALL, level.guesses)]
        return max(guesses, key=lambda filling: score(square(ours, filling)))

    def _lead(self, view: Sheets) -> int:
        return -self._game.head_start if len(view) % 2 else self._game.head_start

    def _solved(self, view: Sheets, clock: Clock) -> SolvedGame | None:
        highest = self._game.highest
        return solve_game(highest, self._lead(view), clock=working_time(clock)) if highest else None

    def _judge_fillings(self, view: Sheets) -> list[Judgement[Numbers]]:
        """Expects the other square to be filled perfectly, but proves nothing from that."""
        ours, theirs = _corners(view)
        most, least = best_filling(theirs, ours)[1], least_score(theirs, ours)
        judgements = []
        for filling, points in fillings(ours, orders(theirs)):
            worst, best = (_sign(points + self._lead(view) - rival) for rival in (most, least))
            proven = _OUTCOMES[worst] if worst == best else None
            judgements.append(Judgement(filling, EXPECTED[_OUTCOMES[worst]], proven))
        return judgements

    def _explain_corners(self, view: Sheets, judgement: Judgement[Numbers]) -> Text:
        if not self._game.highest:
            return Text(
                "Big numbers picked at random are very hard to make equal sums from, "
                "and they go on the other square’s edges."
            )
        if self._solved(view, Clock(0)) is None:
            return Text("These are picked at random: there was no time to work out the best mix.")
        return Text(
            "Against the best mix of corners, these earn {percent} % on average, "
            "counting a draw as half a win.",
            percent=round(100 * judgement.expected),
        )


def _judge_choices(solved: SolvedGame, rng: Random) -> list[Judgement[Numbers]]:
    """Judges all corners. The first is drawn from the equilibrium, so that hints play that."""
    drawn = rng.choices(solved.choices, solved.mix)[0]
    ranges = zip(solved.payoffs.min(axis=1), solved.payoffs.max(axis=1), strict=True)
    judgements = {
        choice: Judgement(
            as_numbers(choice),
            round((1 + payoff) / 2, 6),
            _OUTCOMES[worst] if worst == best else None,
        )
        for choice, payoff, (worst, best) in zip(
            solved.choices, solved.expected, ranges, strict=True
        )
    }
    first = judgements.pop(drawn)
    return sorted([first, *judgements.values()], key=lambda judgement: -judgement.expected)


def _corners(view: Sheets) -> tuple[Numbers, Numbers]:
    """Gives the corners of the player to move, and the opponent's."""
    player = len(view) % 2
    return view[player], view[1 - player]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
