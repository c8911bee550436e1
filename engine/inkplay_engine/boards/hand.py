"""Turns exact shapes into ink that looks drawn by hand."""

from collections.abc import Iterable
from itertools import pairwise
from math import ceil, cos, dist, pi, sin, tau
from random import Random

from inkplay_engine.drawing import Point, Stroke

STEP = 7  # between the points of a stroke, where a cell is about 90 across


def arc(centre: Point, radius: float, start: float = 0, sweep: float = tau) -> list[Point]:
    """Gives points along a circle, from the angle `start` and through `sweep`."""
    steps = max(8, ceil(abs(sweep) * radius / STEP))
    angles = (start + sweep * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]


def bow(start: Point, end: Point, bulge: float) -> list[Point]:
    """Gives points along a curve that swells to its left by `bulge` times its length."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(8, ceil(dist(start, end) / STEP))
    shares = (step / steps for step in range(steps + 1))
    swells = ((t, 4 * bulge * t * (1 - t)) for t in shares)
    return [(start[0] + t * dx + s * dy, start[1] + t * dy - s * dx) for t, s in swells]


class Hand:
    """A hand draws with a slight waver, which is the same for the same seed."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def trace(self, path: Iterable[Point], colour: str | None = None) -> Stroke:
        """Follows a path with a slow waver, pressing hardest in the middle."""
        corners = list(path)
        points = corners[:1]
        for (ax, ay), (bx, by) in pairwise(corners):
            steps = max(1, round(dist((ax, ay), (bx, by)) / STEP))
            shares = (step / steps for step in range(1, steps + 1))
            points += [(ax + t * (bx - ax), ay + t * (by - ay)) for t in shares]
        a, b, c, d, e = (self.random.uniform(0, tau) for _ in range(5))
        # The waver depends on the place, so a stroke that comes back to its start still closes.
        inked = tuple(
            (
                round(x + 1.5 * sin(y / 61 + a) + 0.8 * sin((x + y) / 27 + b), 1),
                round(y + 1.5 * sin(x / 61 + c) + 0.8 * sin((x - y) / 27 + d), 1),
            )
            for x, y in points
        )
        pressures = tuple(
            round(0.4 + 0.25 * sin(pi * (i + 0.5) / len(points)) ** 0.5 + 0.06 * sin(i / 5 + e), 2)
            for i in range(len(points))
        )
        return Stroke(inked, pressures, colour)

    def circle(self, centre: Point, radius: float, colour: str | None = None) -> Stroke:
        """Draws a circle from near the top, anticlockwise, and a little past the start."""
        start, past = self.random.uniform(-2.2, -0.9), self.random.uniform(0.1, 0.35)
        return self.trace(arc(centre, radius, start, -tau - past), colour)

    def dot(self, centre: Point) -> Stroke:
        """Draws a bold dot close to a place, as a tight coil."""
        x, y = (each + self.random.uniform(-1.5, 1.5) for each in centre)
        radius = self.random.uniform(2.8, 3.4)
        coil = [*arc((x, y), radius, 0, 1.1 * tau), *arc((x, y), radius / 3)]
        return Stroke(tuple((round(x, 1), round(y, 1)) for x, y in coil))

    def line(self, start: Point, end: Point) -> Stroke:
        """Draws a line that is slightly bowed, and runs a little past both ends."""
        length = dist(start, end)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        before, after = self.random.uniform(3, 9), self.random.uniform(3, 9)
        start = (start[0] - before * dx, start[1] - before * dy)
        end = (end[0] + after * dx, end[1] + after * dy)
        return self.trace(bow(start, end, self.random.uniform(-3, 3) / length))

    def leaf(self, base: Point, tip: Point, colour: str = "green") -> list[Stroke]:
        """Draws a leaf's outline and veins."""

        def along(share: float, aside: float) -> Point:
            dx, dy = tip[0] - base[0], tip[1] - base[1]
            return base[0] + share * dx + aside * dy, base[1] + share * dy - aside * dx

        paths = [bow(base, tip, 0.27) + bow(tip, base, 0.27), bow(base, along(0.88, 0), 0.02)]
        paths += [
            bow(along(share, 0.015), along(share + 0.17, side * 0.16), -side * 0.1)
            for share in (0.2, 0.45)
            for side in (1, -1)
        ]
        return [self.trace(path, colour) for path in paths]
