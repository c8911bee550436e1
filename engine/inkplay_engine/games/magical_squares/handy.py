"""Picks corners for a hint, which are short enough to copy and safe against small numbers."""

from itertools import permutations, product
from random import Random

from inkplay_engine.games.magical_squares.choices import Choice

SAFE_UP_TO = 20
_FOUR_DIGITS = range(1000, 10_000)


def handy_corners(rng: Random) -> Choice:
    """Draws corners against which none from 1 to `SAFE_UP_TO` can make a better square."""
    while True:
        corners = tuple(rng.choices(_FOUR_DIGITS, k=4))
        # Four corners at most take part in a coincidence, so they cannot bridge a wider gap.
        if _least_gap(corners) > 4 * SAFE_UP_TO:
            return corners


def _least_gap(edges: Choice) -> int:
    """Measures how near these edges come to equal sides, equal spokes, or two matches at once."""
    sides = [one - other for one, other in permutations(edges, 2)]
    gaps = list(sides)
    for top, right, bottom, left in permutations(edges):
        spokes = top + bottom, top + bottom - left - right  # against a diagonal, and each other
        gaps += map(sum, product([0, *sides], spokes))
    return min(map(abs, gaps))
