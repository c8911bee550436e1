"""Lists the choices of corners from 1 to some highest number."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product

from inkplay_engine.games.magical_squares.rules import Numbers

Choice = tuple[int, ...]  # four corners, clockwise from the top left


def images(choice: Choice) -> set[Choice]:
    """Gives a choice's rotations and reflections, which all score alike for both players."""
    return {way[i:] + way[:i] for way in (choice, choice[::-1]) for i in range(4)}


def choices(highest: int) -> Iterator[Choice]:
    """Yields the first of each set of `images`, in order."""
    for first in range(1, highest + 1):
        for rest in product(range(first, highest + 1), repeat=3):
            if (choice := (first, *rest)) == min(images(choice)):
                yield choice


def as_numbers(whole: Iterable[int]) -> Numbers:
    return tuple(map(Fraction, whole))
