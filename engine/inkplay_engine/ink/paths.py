"""Polylines as arrays of complex numbers, which keeps plane geometry short."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry, Polygon

Path = NDArray[np.complex128]
Reals = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Shapes = NDArray[np.object_]

HAIR = 1e-6  # far below anything drawn and far above rounding, as a usual stroke measures 1


def xy(path: Path) -> Reals:
    return np.ascontiguousarray(path).view(np.float64).reshape(-1, 2)


def path_of(shape: Geometry | Shapes) -> Path:
    return shapely.get_coordinates(shape).view(np.complex128).ravel()


def paths_of(shapes: Shapes) -> list[Path]:
    points = path_of(shapes)
    ends = np.cumsum(shapely.get_num_coordinates(shapes))
    return [points[start:end] for start, end in pairwise([0, *ends])]


def line_strings(paths: Sequence[Path]) -> Shapes:
    if not paths:
        return np.empty(0, object)
    return np.asarray(shapely.linestrings(xy(np.concatenate(paths)), indices=owners(paths)))


def owners(paths: Sequence[Path]) -> Indices:
    """For each point of the paths laid end to end, which path it is on."""
    return np.repeat(np.arange(len(paths)), [len(path) for path in paths])


def largest_piece(shape: Geometry) -> Polygon:
    if isinstance(shape, Polygon):
        return shape
    pieces = shapely.get_parts(shapely.get_parts(shape))
    areas = (piece for piece in pieces if isinstance(piece, Polygon))
    return max(areas, key=lambda piece: piece.area, default=Polygon())


def mean_radii(shapes: Shapes) -> Reals:
    """The radius of a circle, half the side of a square, and about the width of a strip."""
    return 2 * shapely.area(shapes) / shapely.length(shapes)


def cross(a: Path, b: Path) -> Reals:
    return (a.conj() * b).imag


def unit(vectors: Path) -> Path:
    return vectors / np.maximum(abs(vectors), HAIR**2)


def mileage(path: Path) -> Reals:
    """How far along the path each of its points lies."""
    return np.concatenate(([0.0], abs(path[1:] - path[:-1]).cumsum()))


def length(path: Path) -> float:
    return float(abs(path[1:] - path[:-1]).sum())


def extent(path: Path) -> float:
    """About the greatest distance between two points, whichever way the path is turned."""
    far = path[abs(path - path[0]).argmax()]
    return float(abs(path - far).max())


def spaced(path: Path, count: int) -> Path:
    miles = mileage(path)
    return np.interp(np.arange(count) * (miles[-1] / (count - 1)), miles, path)


def section(path: Path, start: float, end: float) -> Path:
    """The part between two shares of the path's length."""
    miles = mileage(path)
    start, end = start * miles[-1], end * miles[-1]
    inner = miles[(miles > start + HAIR) & (miles < end - HAIR)]
    return np.interp(np.concatenate(([start], inner, [end])), miles, path)


def turns(path: Path) -> Reals:
    """The signed angle at each inner point."""
    steps = path[1:] - path[:-1]
    return np.angle(steps[1:] * steps[:-1].conj())


def simplified(paths: Sequence[Path], tolerance: Reals | float) -> list[Path]:
    return paths_of(shapely.simplify(line_strings(paths), tolerance, preserve_topology=False))


def nearest_share(point: Path, start: Path, step: Path) -> Reals:
    """How far along each segment, from 0 to 1, it comes nearest to the point."""
    square = np.maximum(step.real**2 + step.imag**2, HAIR**4)
    return np.clip(((point - start) * step.conj()).real / square, 0, 1)


def typical(sizes: Reals) -> float:
    """The median with each size as its own weight, so that specks have little say."""
    ordered = np.sort(sizes)
    return float(ordered[np.searchsorted(ordered.cumsum(), ordered.sum() / 2)])
