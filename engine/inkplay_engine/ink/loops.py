"""Find the loops in strokes: the places where the pen went round something."""

from itertools import chain, compress, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.ink.arcs import rejoined, roughly
from inkplay_engine.ink.paths import (
    HAIR,
    Path,
    Reals,
    Shapes,
    bulges,
    cross,
    extents,
    largest_piece,
    length,
    lengths,
    mileage,
    section,
    simplified,
    spaced,
    turns,
    xy,
)
from inkplay_engine.ink.segments import too_tangled

# An opening is the distance between a loop's ends over its length: 0.64 for half a circle.
CLOSED = 0.17
WIDE_OPEN = 0.3
CUPPED = 0.5
THINNEST = 0.12  # area over that of a circle with the same perimeter
MOUTH = np.array([0.3, 0.7])
MOST_SAMPLES = 1_200
LENGTHS = np.unique(np.geomspace(4, MOST_SAMPLES, 200).astype(int))  # of loops to try, in samples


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
    strokes = rejoined(strokes)
    winding = lengths(strokes) > 1.55 * extents(strokes)
    lines, strokes = list(compress(strokes, ~winding)), list(compress(strokes, winding))
    rounds = np.array([abs(turns(rough)).sum() / (2 * np.pi) for rough in roughly(strokes)])
    counts = np.clip(20 * rounds, 48, MOST_SAMPLES).astype(int)
    if counts.sum() > 3 * 48 * MAX_CELLS:
        raise too_tangled()
    found = []
    for stroke, count in zip(strokes, counts, strict=True):
        spans = _spans(stroke, count)
        cuts = [0, *chain(*spans), 1]
        longest_tail = 0.8 * max((end - start for start, end in spans), default=0)
        rest = []
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            if end - start > longest_tail:
                lines.append(section(stroke, start, end))
                rest.append((lines[-1][[0, 0]], lines[-1][[-1, -1]]))
            else:
                rest.append((section(stroke, start, end),) * 2)
        for (start, end), (before, after) in zip(spans, pairwise(rest), strict=True):
            found.append((section(stroke, start, end), (before[1], after[0]), end - start > 0.5))
        if len(found) > 3 * MAX_CELLS:
            raise too_tangled()
    inks = [ink for ink, _, _ in found]
    openings = abs(np.array([ink[0] - ink[-1] for ink in inks])) / lengths(inks)
    return [
        Loop(shape, ink, tails, opening, alone)
        for shape, opening, (ink, tails, alone) in zip(
            _shapes(inks, openings), openings, found, strict=True
        )
        if shape.area > HAIR**2
    ], lines


def _spans(stroke: Path, count: int) -> list[tuple[float, float]]:
    """Where each loop starts and ends, as shares of the stroke's length."""
    points = spaced(stroke, count) - stroke[0]
    miles = mileage(points)
    swept = np.concatenate(([0], cross(points[:-1], points[1:]).cumsum()))
    first = np.arange(count)[:, None]
    last = np.minimum(first + LENGTHS[: np.searchsorted(LENGTHS, count) + 1], count - 1)
    along, gap = miles[last] - miles[first], abs(points[last] - points[first])
    area = abs(swept[last] - swept[first] + cross(points[last], points[first])) / 2
    cupped = (gap < CUPPED * along) & (along > 0.6 * miles[-1])
    fat = 4 * np.pi * area > THINNEST * (along + gap) ** 2
    rows, columns = np.nonzero(((gap < CLOSED * along) | cupped) & fat)
    # Going round twice doubles both area and length, so this power prefers one turn.
    merit = area[rows, columns] / (along[rows, columns] + 3 * gap[rows, columns]) ** 1.75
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


def _shapes(inks: list[Path], openings: Reals) -> Shapes:
    """What each loop encloses, with its mouth curving on about as a circle would."""
    swells = -2.4j * np.minimum(openings, WIDE_OPEN / 2) * np.sign(bulges(inks))
    mouths = MOUTH + swells[:, None] * MOUTH * (1 - MOUTH)
    closed = [
        np.concatenate((ink, ink[-1] + (ink[0] - ink[-1]) * mouth, ink[:1]))
        for ink, mouth in zip(inks, mouths, strict=True)
    ]
    outlines = simplified(closed, 0.006 * extents(inks))
    shapes = np.array([Polygon(xy(ring) if len(ring) > 3 else None) for ring in outlines], object)
    for index in np.flatnonzero(~shapely.is_valid(shapes)):
        mended = shapely.make_valid(shapes[index], method="structure")
        shapes[index] = Polygon(largest_piece(mended).exterior)
    return shapes
