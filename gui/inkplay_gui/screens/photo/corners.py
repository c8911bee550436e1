"""The geometry of a sheet's four corners, which are fractions of its picture."""

from collections.abc import Sequence

from inkplay_engine.drawing import Point
from inkplay_engine.photo.tracing import Corners

_NEAREST = 0.04  # that a corner may come to the line between its two neighbours
_STEPS = 50


def in_picture(point: Point) -> Point:
    """Gives the nearest point that lies in the picture."""
    return max(0, min(1, point[0])), max(0, min(1, point[1]))


def moved(corners: Corners, number: int, goal: Point) -> Corners:
    """Moves one corner as far towards a goal as it can go without folding the sheet."""
    start, end = complex(*corners[number]), complex(*in_picture(goal))
    # The tracer may have found a thinner sheet than a hand can make, which must not lock it.
    least = min(_NEAREST, _thinnest(corners))
    for step in range(_STEPS, 0, -1):
        spot = end + (start - end) * (1 - step / _STEPS)
        a, b, c, d = ((spot.real, spot.imag) if n == number else corners[n] for n in range(4))
        if _thinnest((a, b, c, d)) >= least:
            return a, b, c, d
    return corners


def _thinnest(corners: Sequence[Point]) -> float:
    """Gives how far the flattest corner sticks out, which is negative if it is pushed in."""
    spots = [complex(*corner) for corner in corners]
    heights = []
    for number, spot in enumerate(spots):
        before, after = spots[number - 1], spots[(number + 1) % 4]
        line = after - before
        heights.append(-((spot - before) * line.conjugate()).imag / (abs(line) or 1))
    return min(heights)
