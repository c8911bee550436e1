"""Picks corners that are short enough to enjoy, in the game with any numbers."""

from functools import lru_cache
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.magical_squares.best import best_filling
from inkplay_engine.games.magical_squares.choices import as_numbers
from inkplay_engine.games.magical_squares.lab import Standing, standing
from inkplay_engine.games.magical_squares.rules import Numbers

SHORT = range(1, 31)
SMALL_HIGHEST = 6  # of the rivals against which corners are measured
_USUAL = range(1, 13)  # people and the lower levels mostly pick from these
_CANDIDATES = 24
_RIVALS = 24


def short_corners(clock: Clock, rng: Random) -> Numbers:
    """Draws some short corners, and gives those that do best against a sample of usual ones."""
    rivals = [as_numbers(rng.choices(_USUAL, k=4)) for _ in range(_RIVALS)]
    merits: dict[Numbers, int] = {}
    for _ in range(_CANDIDATES):
        corners = as_numbers(rng.choices(SHORT, k=4))
        margins = [best_filling(corners, r)[1] - best_filling(r, corners)[1] for r in rivals]
        merits[corners] = sum((margin > 0) - (margin < 0) for margin in margins)
        if clock.expired():
            break
    return max(merits, key=merits.__getitem__)


@lru_cache(maxsize=64)
def against_small(corners: Numbers) -> Standing:
    """Plays corners against every choice from 1 to `SMALL_HIGHEST`."""
    *_, whole = standing(corners, SMALL_HIGHEST, clock=Clock())
    return whole
