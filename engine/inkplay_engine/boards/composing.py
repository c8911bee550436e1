"""Makes shapes to compose pictures from. Places are complex numbers, with y growing downward."""

from cmath import rect
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import pi, pow, sin, sqrt, tau

from inkplay_engine.boards.hand import Hand
from inkplay_engine.drawing import Drawing, Point, Stroke

Line = list[complex]


class Composition:
    """A composition collects the strokes of one picture, all drawn by the same `Hand`."""

    def __init__(self, seed: int, start: Iterable[Stroke] = ()) -> None:
        self.hand = Hand(seed)
        self.strokes = list(start)

    def draw(self, colour: str | None, *lines: Sequence[complex], at: complex = 0) -> None:
        """Inks some lines, moved by `at`. Without a colour, the ink makes cells."""
        self.strokes += [self.hand.trace((_point(z + at) for z in line), colour) for line in lines]

    def leaf(self, base: complex, tip: complex) -> None:
        self.strokes += self.hand.leaf(_point(base), _point(tip))

    def drawing(self) -> Drawing:
        return Drawing(tuple(self.strokes))


def _point(place: complex) -> Point:
    return place.real, place.imag


def shares(steps: int) -> list[float]:
    """Gives the fractions from 0 to 1 in so many equal steps."""
    return [step / steps for step in range(steps + 1)]


def curve(*places: complex) -> Line:
    """Makes a smooth line through the places."""
    padded = [places[0], *places, places[-1]]
    return [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for t in shares(10)[:-1]
    ] + [places[-1]]


def oval(
    centre: complex, wide: float, tall: float = 0, start: float = 0, turns: float = 1.03
) -> Line:
    """Makes an ellipse with these radii, or an arc of it. `start` and `turns` count turns."""
    spins = (rect(1, tau * (start + turns * t)) for t in shares(max(14, int(wide * turns / 2))))
    return [centre + complex(wide * z.real, (tall or wide) * z.imag) for z in spins]


def mirrored(*lines: Line, about: float = 0) -> list[Line]:
    """Gives the lines, and their reflections from left to right."""
    return [*lines, *([2 * about - z.conjugate() for z in line] for line in lines)]


def star(centre: complex, radius: float) -> Line:
    return [centre + rect(radius * (1, 0.45)[n % 2], (n - 2.5) * pi / 5) for n in range(11)]


def sun(centre: complex, radius: float) -> list[Line]:
    rays = [[centre + rect(radius * r, n * tau / 10) for r in (1.3, 1.8)] for n in range(10)]
    return [oval(centre, radius), *rays]


def puff(centre: complex, wide: float, tall: float, lobes: int) -> Line:
    """Makes a lobed outline, such as a cloud, a treetop or a blossom."""
    spins = (rect(0.75 + 0.25 * abs(sin(pi * lobes * t)), tau * t) for t in shares(8 * lobes))
    return [centre + complex(wide * z.real, tall * z.imag) for z in spins]


def scales(
    place: Callable[[float, float], complex], rows: Sequence[Sequence[float]], swell: float
) -> list[Line]:
    """Makes rows of overlapping scales on any surface, each cut where its list says.

    `place` takes how many rows out and how far along. The edge that the first row grows from is not
    drawn.
    """

    def rim(row: int, along: float) -> float:
        for start, end in pairwise(rows[row] if row >= 0 else ()):
            if (t := (along - start) % 1 / (end - start)) < 1:  # a ring's last scale wraps round
                return row + 1 + swell * pow(sin(pi * t), 0.7)
        return row + 1

    lines = []
    for row, cuts in enumerate(rows):
        for start, end in pairwise(cuts):
            alongs = (start + t * (end - start) for t in shares(14))
            lines.append([place(rim(row, along), along) for along in alongs])
        for cut in (cut for cut in cuts if 0 < cut < 1):
            foot = rim(row - 1, cut)
            lines.append([place(foot + t * (row + 1 - foot), cut) for t in shares(4)])
    return lines


def comb(widths: Sequence[int], across: float) -> tuple[list[Line], list[complex]]:
    """Gives the walls of rows of hexagons about the origin, and the corners that stick out."""
    owners: dict[tuple[int, int], int] = {}
    walls = set()
    for row, width in enumerate(widths):
        for x in range(1 - width, width, 2):
            y = 3 * row
            corners = (
                (x, y - 2),
                (x + 1, y - 1),
                (x + 1, y + 1),
                (x, y + 2),
                (x - 1, y + 1),
                (x - 1, y - 1),
            )
            walls |= {(min(wall), max(wall)) for wall in pairwise((*corners, corners[0]))}
            owners |= {corner: owners.get(corner, 0) + 1 for corner in corners}

    def place(corner: tuple[int, int]) -> complex:
        return complex(corner[0], (corner[1] - 1.5 * (len(widths) - 1)) / sqrt(3)) * across / 2

    outer = [place(corner) for corner, count in owners.items() if count == 1]
    return [list(map(place, wall)) for wall in sorted(walls)], outer
