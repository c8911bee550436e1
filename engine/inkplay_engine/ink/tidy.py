"""The ink that can make cells, tidied and brought to one scale."""

from collections.abc import Sequence
from itertools import chain, compress

import numpy as np

from inkplay_engine.drawing import PAPER_EDGE, Drawing, Point
from inkplay_engine.ink.paths import (
    Path,
    Reals,
    extents,
    lengths,
    mileage,
    simplified,
    turns,
    typical,
    xy,
)
from inkplay_engine.ink.segments import Segments, too_tangled

FARTHEST = 1e6  # in usual strokes; squares of it are still exact enough
SPECK = 1e-3
MOST_POINTS_IN_STROKE = 4_000
MOST_POINTS = 50_000
STRETCH = 200


class ScaledInk:
    """In `strokes` the drawing lies about the origin, and a usual stroke is 1 across."""

    def __init__(self, drawing: Drawing) -> None:
        inked = (_finite(stroke.points) for stroke in drawing.strokes if stroke.colour is None)
        paths = [_thinned(path) for path in inked if len(path) > 1 and (path != path[0]).any()]
        paths = list({path.tobytes(): path for path in paths}.values())
        self.origin, self.scale, self.edge = 0j, 1.0, PAPER_EDGE / 4
        if paths:
            self.edge = max(self.edge, abs(xy(np.concatenate(paths))).max())
            self.origin = paths[len(paths) // 2][0]
            self.scale = max(float(np.sort(extents(paths))[len(paths) // 2]), 1e-300)
        self.strokes = _tidied([self._scaled(path) for path in paths])
        if self.strokes:
            Segments(self.strokes).crossings()  # refuses a tangle before any slow work

    def path(self, points: Sequence[Point]) -> Path:
        return self._scaled(_finite(points))

    def points(self, path: Path) -> tuple[Point, ...]:
        """Back on the paper, which a cell that was completed by eye could overhang."""
        points = xy(path * self.scale + self.origin).clip(-self.edge, self.edge) * 4
        return tuple(map(tuple, points.tolist()))

    def distance(self, distance: float) -> float:
        return distance * self.scale * 4

    def _scaled(self, path: Path) -> Path:
        bound = FARTHEST * self.scale
        return (np.clip(xy(path - self.origin), -bound, bound) / self.scale).view(complex).ravel()


def _finite(points: Sequence[Point]) -> Path:
    """At a quarter size, so that no distance overflows."""
    path = np.fromiter(chain.from_iterable(points), float).reshape(-1, 2)
    return np.asarray(path[np.isfinite(path).all(axis=1)] / 4).view(complex).ravel()


def _thinned(path: Path) -> Path:
    stride = len(path) // MOST_POINTS_IN_STROKE + 1
    return np.append(path[:-1:stride], path[-1])


def _tidied(paths: list[Path]) -> list[Path]:
    """Without specks, scribbles and needless points."""
    sizes, ink = extents(paths), lengths(paths)
    # Even a hundred grapes in one stroke take less ink for their size than this.
    kept = (sizes > SPECK) & (sizes > ink / 60)
    paths, sizes = list(compress(paths, kept)), sizes[kept]
    if not paths:
        return []
    # Tidying may move ink by about a hundredth of a cell, whose size the ink's density suggests.
    cell = 2 * np.ptp(xy(np.concatenate(paths)), axis=0).prod() / ink[kept].sum()
    steps = np.clip(0.1 * cell, 0.002 * sizes, 0.12 * sizes)
    for slow in np.flatnonzero(ink[kept] < 0.7 * steps * list(map(len, paths))):
        paths[slow] = _steadied(paths[slow], steps[slow])
    tolerances = np.clip(0.01 * cell, 0.0003 * sizes, 0.007 * sizes)
    for coarseness in 1, 4:
        paths = _simplified_in_stretches(paths, coarseness * tolerances)
        if sum(map(len, paths)) <= MOST_POINTS:
            rough = simplified(paths, 0.04 * sizes)
            kept = (lengths(paths) > SPECK) & ~np.array(list(map(_is_hatching, rough)))
            return list(compress(paths, kept))
    raise too_tangled()


def _steadied(path: Path, step: float) -> Path:
    """A slow pen trembles, so the points within each step are replaced by their mean."""
    starts = np.flatnonzero(np.diff(mileage(path) // step, prepend=-1))
    means = np.add.reduceat(path, starts) / np.diff(starts, append=len(path))
    return np.concatenate((path[:1], means[1:-1], path[-1:]))


def _simplified_in_stretches(paths: list[Path], tolerances: Reals) -> list[Path]:
    """The work can grow with the square of a path's length."""
    cut = [[path[n : n + STRETCH + 1] for n in range(0, len(path) - 1, STRETCH)] for path in paths]
    done = iter(simplified(list(chain(*cut)), np.repeat(tolerances, list(map(len, cut)))))
    return [np.concatenate([next(done), *(next(done)[1:] for _ in parts[1:])]) for parts in cut]


def _is_hatching(rough: Path) -> bool:
    """Whether the pen only went to and fro, as in shading or crossing out."""
    if len(rough) < 7:
        return False
    angles = abs(turns(rough))
    return typical(angles) > 2.4 and bool(angles[angles > 2.4].sum() > 0.75 * angles.sum())
