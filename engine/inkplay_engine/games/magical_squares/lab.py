"""Answers Ben Orlin's open questions about Magical Squares, by computing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from random import Random
from threading import Lock, Thread
from typing import TYPE_CHECKING

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares.best import best_filling
from inkplay_engine.games.magical_squares.choices import Choice, as_numbers, choices, images
from inkplay_engine.games.magical_squares.rules import Numbers

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_REPORT_EVERY = 50  # choices
_COUNTER_TRIES = 200


@dataclass(frozen=True)
class Standing:
    """A standing says how some corners do against others, if both sides then play perfectly."""

    scores: Counter[tuple[int, int]]  # how many of the rivals give each score, ours first
    toughest: Choice  # the rival against which we do worst
    total: int  # how many rivals there are, counting rotations and reflections

    @property
    def done(self) -> int:
        return self.scores.total()

    @property
    def wins(self) -> int:
        return sum(count for (ours, theirs), count in self.scores.items() if ours > theirs)

    @property
    def losses(self) -> int:
        return sum(count for (ours, theirs), count in self.scores.items() if ours < theirs)

    @property
    def draws(self) -> int:
        return self.done - self.wins - self.losses


@dataclass(frozen=True)
class SolvedGame:
    """Holds the solution of the game with small corners, as the row's player sees it."""

    choices: list[Choice]  # one of each set of rotations and reflections
    scores: "NDArray[np.int8]"  # the most that the row's choice scores against the column's
    payoffs: "NDArray[np.int8]"  # 1 where the row wins, 0 for a draw and -1 for a loss
    mix: list[float]  # how often to play each choice, in an equilibrium
    expected: list[float]  # each choice's average payoff against the opponent's equilibrium
    unbeatable: list[Choice]


def standing(corners: Numbers, highest: int, *, clock: Clock) -> Iterator[Standing]:
    """Yields running totals against every choice from 1 to `highest`, until all are done."""

    @cache
    def our_best(edges: Choice) -> int:
        return best_filling(corners, as_numbers(edges))[1]

    scores, total = Counter[tuple[int, int]](), highest**4
    worst: tuple[int, Choice] | None = None
    for number, rival in enumerate(choices(highest), 1):
        if clock.expired():
            return
        ours, theirs = our_best(tuple(sorted(rival))), best_filling(as_numbers(rival), corners)[1]
        scores[ours, theirs] += len(images(rival))
        if worst is None or ours - theirs < worst[0]:
            worst = ours - theirs, rival
        if number % _REPORT_EVERY == 0 or scores.total() == total:
            yield Standing(scores.copy(), worst[1], total)


def counter_to(known: Numbers, rng: Random) -> Numbers | None:
    """Looks for corners that beat these, among those that make three of their own sides equal."""
    for _ in range(_COUNTER_TRIES):
        top, right, bottom, _left = rng.sample(known, 4)
        first, second = as_numbers(rng.randint(-99, 99) for _ in range(2))
        counter = first, second, first + top - right, second + right - bottom
        if best_filling(counter, known)[1] > best_filling(known, counter)[1]:
            return counter
    return None


def solve_game(highest: int, lead: int = 0, *, clock: Clock) -> SolvedGame | None:
    """Solves the game with corners up to `highest`, where the row has `lead` points in hand.

    It gives None if the clock ran out, and the next call then carries on from there.
    """
    work = _work(highest, lead)
    while work.result is None and not clock.expired():
        work.step()
    return work.result


class _Work:
    def __init__(self, steps: Iterator[SolvedGame | None]) -> None:
        self._steps, self._lock = steps, Lock()
        self.result: SolvedGame | None = None

    def step(self) -> None:
        with self._lock:
            self.result = self.result or next(self._steps)


@lru_cache(maxsize=16)
def _work(highest: int, lead: int) -> _Work:
    return _Work(_steps(highest, lead))


def _steps(highest: int, lead: int) -> Iterator[SolvedGame | None]:
    # Most games never need these libraries. Loading them is slow and cannot be interrupted,
    # so a thread does it while the clock is watched.
    loader = Thread(target=import_module, args=[f"{__package__}.equilibrium"])
    loader.start()
    while loader.is_alive():
        yield None
        loader.join(0.001)
    import numpy as np

    from inkplay_engine.games.magical_squares.best_scores import best_scores
    from inkplay_engine.games.magical_squares.equilibrium import equilibrium

    listed = list(choices(highest))
    scores = yield from best_scores(listed, highest)
    payoffs = np.sign(scores - scores.T + lead)
    solved = yield from equilibrium(payoffs)
    unbeatable = [listed[row] for row in np.flatnonzero(payoffs.min(axis=1) >= 0)]
    expected = payoffs @ solved.reply
    yield SolvedGame(listed, scores, payoffs, solved.mix.tolist(), expected.tolist(), unbeatable)
