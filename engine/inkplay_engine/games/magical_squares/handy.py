"""Corners for a hint: short enough to copy, and safe against the numbers that people pick."""

from itertools import permutations, product
from random import Random

from inkplay_engine.games.magical_squares.choices import Choice

SAFE_UP_TO = 20
_FOUR_DIGITS = range(1000, 10_000)


def handy_corners(rng: Random) -> Choice:
    """No corners from 1 to `SAFE_UP_TO` can make a better square than these."""
    while True:
        corners = tuple(rng.choices(_FOUR_DIGITS, k=4))
        # Four corners at most take part in a coincidence, so they cannot bridge a wider gap.
        if _least_gap(corners) > 4 * SAFE_UP_TO:
            return corners


def _least_gap(edges: Choice) -> int:
    """How near these edges alone come to equal sides, equal spokes, or two matches at once."""
    sides = [one - other for one, other in permutations(edges, 2)]
    gaps = list(sides)
    for top, right, bottom, left in permutations(edges):
        spokes = top + bottom, top + bottom - left - right  # against a diagonal, and each other
        gaps += map(sum, product([0, *sides], spokes))
    return min(map(abs, gaps))
