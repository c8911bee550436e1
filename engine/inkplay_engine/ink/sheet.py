"""The ink that can make cells, tidied and brought to one scale."""

from collections.abc import Sequence

import numpy as np

from inkplay_engine.drawing import Drawing, Point
from inkplay_engine.ink.paths import Path, extent, length, simplified, turns, typical, xy
from inkplay_engine.ink.segments import Segments

FARTHEST = 1e6  # in usual strokes; squares of it are still exact enough
SPECK = 1e-3
MOST_POINTS_IN_STROKE = 4_000
MOST_POINTS = 40_000


class Sheet:
    """In `strokes` the drawing lies about the origin, and a usual stroke is 1 across."""

    def __init__(self, drawing: Drawing) -> None:
        inked = (_finite(stroke.points) for stroke in drawing.strokes if stroke.colour is None)
        paths = [_thinned(path) for path in inked if len(path) > 1 and (path != path[0]).any()]
        self.origin, self.scale = 0j, 1.0
        if paths:
            self.origin = paths[len(paths) // 2][0]
            self.scale = max(sorted(map(extent, paths))[len(paths) // 2], 1e-300)
        self.strokes = _tidied([self._scaled(path) for path in paths])
        if self.strokes:
            Segments(self.strokes).crossings()  # refuses a tangle before any slow work

    def path(self, points: Sequence[Point]) -> Path:
        return self._scaled(_finite(points))

    def points(self, path: Path) -> tuple[Point, ...]:
        return tuple(map(tuple, xy((path * self.scale + self.origin) * 4).tolist()))

    def distance(self, distance: float) -> float:
        return distance * self.scale * 4

    def _scaled(self, path: Path) -> Path:
        bound = FARTHEST * self.scale
        return (np.clip(xy(path - self.origin), -bound, bound) / self.scale).view(complex).ravel()


def _finite(points: Sequence[Point]) -> Path:
    """At a quarter size, so that no distance overflows."""
    path = np.array(points, float).reshape(-1, 2)
    return (path[np.isfinite(path).all(axis=1)] / 4).view(complex).ravel()


def _thinned(path: Path) -> Path:
    stride = len(path) // MOST_POINTS_IN_STROKE + 1
    return np.append(path[:-1:stride], path[-1])


def _tidied(paths: list[Path]) -> list[Path]:
    """Without specks, scribbles and needless points."""
    sizes = np.array([extent(path) for path in paths])
    # Even a hundred grapes in one stroke take less ink for their size than this.
    kept = [SPECK < size > length(path) / 60 for path, size in zip(paths, sizes, strict=True)]
    paths, sizes = [path for path, keep in zip(paths, kept, strict=True) if keep], sizes[kept]
    if not paths:
        return []
    # Tidying may move ink by about a hundredth of a cell, whose size the ink's density suggests.
    cell = 2 * np.ptp(xy(np.concatenate(paths)), axis=0).prod() / sum(map(length, paths))
    tolerance = np.clip(0.01 * cell, 0.0003 * sizes, 0.007 * sizes)
    while sum(map(len, paths := simplified(paths, tolerance))) > MOST_POINTS:
        tolerance *= 4
    rough = simplified(paths, 0.04 * sizes)
    return [
        path
        for path, outline in zip(paths, rough, strict=True)
        if length(path) > SPECK and not _is_hatching(outline)
    ]


def _is_hatching(rough: Path) -> bool:
    """Whether the pen only went to and fro, as in shading or crossing out."""
    if len(rough) < 7:
        return False
    angles = abs(turns(rough))
    return typical(angles) > 2.4 and bool(angles[angles > 2.4].sum() > 0.75 * angles.sum())
