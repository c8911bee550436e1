"""Turns a stroke's points into a path, which is smoothed but keeps the shape that was drawn."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from inkplay_engine.drawing import Point

WIDTH = 3.2
BULGE = 20  # the furthest that a rounded line can stray from the box around its points
_JITTER = 7  # between points closer than this, a kink is the mouse's and not the hand's
_CORNER = 0.3  # the cosine of the sharpest turn that is rounded
_FOLD = 0.85  # and of the sharpest that a ribbon follows in one piece
_CAP = [complex(math.cos(n * math.pi / 6), -math.sin(n * math.pi / 6)) for n in range(1, 6)]


def curve(points: Sequence[Point]) -> QPainterPath:
    """Gives the middle of an even line, which is round except at corners."""
    spots = [b for a, b in pairwise([None, *_steadied(points)]) if b is not None and a != b]
    if len(spots) == 1:
        spots.append(spots[0] + 0.01)  # so that a dot shows
    ways = _ways(spots)
    turns = [(a + b) / abs(a + b) if (a / b).real > _CORNER else 0 for a, b in pairwise(ways)]
    path = QPainterPath(QPointF(spots[0].real, spots[0].imag))
    for (a, b), (leaving, arriving) in zip(pairwise(spots), pairwise([0, *turns, 0]), strict=True):
        reach = min(abs(b - a) / 3, BULGE)
        first, second = a + leaving * reach, b - arriving * reach
        path.cubicTo(first.real, first.imag, second.real, second.imag, b.real, b.imag)
    return path


def ribbon(points: Sequence[Point], pressures: Sequence[float]) -> QPainterPath:
    """Gives the outline of a line that is wider where the pen pressed harder."""
    spots: list[complex] = []
    radii: list[float] = []
    for spot, pressure in zip(_steadied(points), pressures, strict=True):
        # Points within the line's own width would only tangle its edges.
        if not spots or abs(spot - spots[-1]) > WIDTH / 3:
            spots.append(spot)
            radii.append(WIDTH * (0.225 + pressure / 1.8))
    if len(spots) == 1:
        spots, radii = [spots[0], spots[0] + 0.01], radii * 2
    ways = _ways(spots)
    folds = [n for n, (a, b) in enumerate(pairwise(ways), 1) if (a / b).real < _FOLD]
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for start, end in pairwise([0, *folds, len(ways)]):
        edge = _edge(spots[start : end + 1], radii[start : end + 1], ways[start:end])
        path.addPolygon(QPolygonF([QPointF(spot.real, spot.imag) for spot in edge]))
    return path


def _edge(spots: list[complex], radii: list[float], ways: list[complex]) -> list[complex]:
    """Goes up one side of a line, round its end, down the other side and round its start."""
    bends = pairwise([ways[0], *ways, ways[-1]])
    sides = [0.5j * (a + b) * radius for (a, b), radius in zip(bends, radii, strict=True)]
    return [
        *(spot + side for spot, side in zip(spots, sides, strict=True)),
        *(spots[-1] + sides[-1] * turn for turn in _CAP),
        *(spot - side for spot, side in zip(spots[::-1], sides[::-1], strict=True)),
        *(spots[0] - sides[0] * turn for turn in _CAP),
    ]


def _ways(spots: list[complex]) -> list[complex]:
    """Gives the direction of each segment, as a complex number of length 1."""
    return [(b - a) / abs(b - a) for a, b in pairwise(spots)]


def _steadied(points: Sequence[Point]) -> list[complex]:
    """Averages each point with its neighbours where they are close enough to be jitter."""
    spots = [complex(x, y) for x, y in points]
    steady = spots.copy()
    for n, (a, b, c) in enumerate(zip(spots, spots[1:], spots[2:], strict=False), 1):
        if abs(a - b) < _JITTER > abs(b - c):
            steady[n] = (a + b + c) / 3
    return steady
