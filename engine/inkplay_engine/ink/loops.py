"""Find the loops in strokes: the places where the pen went round something."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.ink.paths import (
    Path,
    cross,
    extent,
    largest_piece,
    length,
    mileage,
    section,
    spaced,
    xy,
)
from inkplay_engine.ink.segments import too_tangled

# An opening is the distance between a loop's ends over its length: 0.64 for half a circle.
CLOSED = 0.17
WIDE_OPEN = 0.3
CUPPED = 0.5
THINNEST = 0.12  # area over that of a circle with the same perimeter
MOST_SAMPLES = 1_200
LONGEST_LOOP = 128  # in samples


class Loop(NamedTuple):
    shape: Polygon
    ink: Path
    tails: tuple[Path, Path]  # the ink that leads into it and out of it
    opening: float
    alone: bool  # it is most of its stroke, rather than a curl on the way

    def with_tails(self) -> Path:
        return np.concatenate((self.tails[0][:-1], self.ink, self.tails[1][1:]))


def find_loops(strokes: list[Path]) -> tuple[list[Loop], list[Path]]:
    """The loops, and the rest of the ink apart from the tails that lead in and out of them."""
    loops: list[Loop] = []
    lines: list[Path] = []
    for stroke in strokes:
        spans = _spans(stroke)
        cuts = [0, *(share for span in spans for share in span), 1]
        rest = [
            section(stroke, start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True)
        ]
        longest_tail = 0.8 * length(stroke) * max((end - start for start, end in spans), default=0)
        lines += [path for path in rest if length(path) > longest_tail]
        for (start, end), (before, after) in zip(spans, pairwise(rest), strict=True):
            ink = section(stroke, start, end)
            tails = (
                before if length(before) <= longest_tail else before[[-1, -1]],
                after if length(after) <= longest_tail else after[[0, 0]],
            )
            opening = abs(ink[0] - ink[-1]) / length(ink)
            loops.append(Loop(_enclosed(ink), ink, tails, opening, end - start > 0.5))
        if len(loops) > 4 * MAX_CELLS:
            raise too_tangled()
    return [loop for loop in loops if not loop.shape.is_empty], lines


def _spans(stroke: Path) -> list[tuple[float, float]]:
    """Where each loop starts and ends, as shares of the stroke's length."""
    winding = length(stroke) / extent(stroke)
    if winding < 1.55:
        return []
    count = 48 if winding < 5 else min(int(2.5 * winding**2), MOST_SAMPLES)
    points = spaced(stroke, count) - stroke[0]
    miles = mileage(points)
    swept = np.concatenate(([0], cross(points[:-1], points[1:]).cumsum()))
    first = np.arange(count)[:, None]
    last = np.minimum(first + np.arange(4, min(count, LONGEST_LOOP)), count - 1)
    along, gap = miles[last] - miles[first], abs(points[last] - points[first])
    area = abs(swept[last] - swept[first] + cross(points[last], points[first])) / 2
    cupped = (gap < CUPPED * along) & (along > 0.6 * miles[-1])
    fat = 4 * np.pi * area > THINNEST * (along + gap) ** 2
    rows, columns = np.nonzero(((gap < CLOSED * along) | cupped) & fat)
    # Going round twice doubles both area and length, so this power prefers one turn.
    merit = area[rows, columns] / (along[rows, columns] + 3 * gap[rows, columns]) ** 1.5
    starts, ends = rows, last[rows, columns]
    spans = []
    while len(merit):
        best = merit.argmax()
        start, end = starts[best], ends[best]
        if not _is_wedge(points[start : end + 1]):
            spans.append((start / (count - 1), end / (count - 1)))
        slack = (end - start) // 8  # loops in a row share the ink where they meet
        free = (ends <= start + slack) | (starts >= end - slack)
        free[best] = False
        merit, starts, ends = merit[free], starts[free], ends[free]
    return sorted(spans)


def _is_wedge(points: Path) -> bool:
    """Whether this is an open V, which is a fork of the stem sooner than a grape."""
    mouth = points[-1:] - points[0]
    if abs(mouth[0]) < CLOSED * length(points):
        return False
    spokes = points - points[0]
    return bool(abs(cross(spokes[:-1], spokes[1:]).sum()) < 1.2 * abs(cross(mouth, spokes)).max())


def _enclosed(ink: Path) -> Polygon:
    outline = shapely.linestrings(xy(np.append(ink, ink[0])))
    corners = shapely.get_coordinates(
        shapely.simplify(outline, 0.006 * extent(ink), preserve_topology=False)
    )
    if len(corners) < 4:
        return Polygon()
    shape = shapely.polygons(corners)
    if shape.is_valid:
        return shape
    return Polygon(largest_piece(shapely.make_valid(shape, method="structure")).exterior)
