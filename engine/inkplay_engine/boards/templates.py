"""Draws boards of any size, for those who would rather not draw."""

from collections.abc import Sequence
from itertools import product
from math import cos, sin, sqrt, tau
from random import Random

from inkplay_engine.boards.graphs import grown
from inkplay_engine.boards.hand import Hand, bow
from inkplay_engine.drawing import Drawing, Point, Stroke

CELL = 90
ROW = CELL * sqrt(3) / 2  # between rows of circles that nest


def bunch(size: int, seed: int) -> Drawing:
    """Draws a bunch of so many grapes, with a stalk."""
    hand = Hand(seed)
    centres = _grape_places(size, hand.random)
    top = min(centres, key=lambda centre: (centre[1], abs(centre[0])))
    grapes = [hand.circle(centre, CELL / 2 - hand.random.uniform(0, 1)) for centre in centres]
    return Drawing((*grapes, *_stalk(hand, (top[0], top[1] - CELL / 2), 70 + 9 * sqrt(size))))


def pyramid(rows: int, seed: int) -> Drawing:
    """Draws a pyramid of circles, with one in its top row."""
    hand, centres = Hand(seed), nested(range(1, rows + 1))
    return Drawing(tuple(hand.circle(centre, CELL / 2 - 0.5) for centre in centres))


def nested(rows: Sequence[int]) -> list[Point]:
    """Gives the centres of so many circles in each row. Each row differs from the last by one."""
    return [
        ((place - (count - 1) / 2) * CELL, row * ROW)
        for row, count in enumerate(rows)
        for place in range(count)
    ]


def grid(rows: int, columns: int, seed: int) -> Drawing:
    """Draws a grid as long lines across and down."""
    hand = Hand(seed)
    width, height = columns * CELL, rows * CELL
    across = [hand.line((0, y), (width, y)) for y in range(0, height + 1, CELL)]
    down = [hand.line((x, 0), (x, height)) for x in range(0, width + 1, CELL)]
    return Drawing((*across, *down))


def dots(rows: int, columns: int, seed: int) -> Drawing:
    """Draws a lattice of dots, which are the corners of so many rows and columns of squares."""
    hand = Hand(seed)
    places = product(range(0, rows * CELL + 1, CELL), range(0, columns * CELL + 1, CELL))
    return Drawing(tuple(hand.dot((x, y)) for y, x in places))


def _grape_places(size: int, random: Random) -> list[Point]:
    """Grows a bunch from one grape, with broad shoulders, a tapering tip and a ragged edge."""
    lean, shoulder = random.uniform(-0.12, 0.12), random.uniform(0.2, 0.8)

    def centre(place: tuple[int, int]) -> Point:
        row, column = place
        return (column + row / 2) * CELL, row * ROW

    def cost(place: tuple[int, int]) -> float:
        x, y = centre(place)
        aside = abs(x - lean * y - (shoulder - 0.5) * CELL)
        return max(aside + 0.42 * y, 0.55 * aside - 0.9 * y) + random.uniform(0, 0.45 * CELL)

    steps = (0, 1), (0, -1), (1, 0), (1, -1), (-1, 0), (-1, 1)
    return [centre(place) for place in sorted(grown(size, cost, steps))]


def _stalk(hand: Hand, foot: Point, height: float) -> list[Stroke]:
    """Draws a stem with a leaf on one side and a tendril on the other."""
    side = hand.random.choice((-1, 1))

    def at(right: float, up: float) -> Point:
        return foot[0] + side * right * height, foot[1] - up * height

    stem = bow(at(-0.05, 0), at(0.1, 0.95), side * 0.1)
    stem += bow(at(0.27, 0.88), at(0.06, 0), -side * 0.1)
    curls = (step / 60 for step in range(61))
    tendril = [
        at(-0.06 - 0.8 * t - 0.15 * sin(2.6 * tau * t), 0.57 + 0.2 * t - 0.13 * cos(2.6 * tau * t))
        for t in curls
    ]
    leaf = hand.leaf(at(0.08, 0.42), at(1.4, 0.8))
    return [hand.trace(stem, "brown"), hand.trace(tendril, "green"), *leaf]
