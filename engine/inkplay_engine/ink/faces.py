"""The regions that lines enclose, and which of them were meant."""

import numpy as np
import shapely

from inkplay_engine.ink.frame import missing_frame
from inkplay_engine.ink.gaps import close_gaps, close_necks, cut_at_corners
from inkplay_engine.ink.paths import (
    HAIR,
    Path,
    Reals,
    Shapes,
    cross,
    length,
    line_strings,
    mileage,
    paths_of,
    typical,
    unit,
    xy,
)

BENT = 0.04  # area between a line and its chord over its length squared: an arc of 28 degrees
PROBES = (np.arange(16) + 0.5) / 16


def enclosed(paths: list[Path]) -> Shapes:
    """Every region that the paths close off."""
    noded = shapely.union_all(line_strings(paths))
    return shapely.get_parts(shapely.polygonize([noded]))


def meant_faces(lines: list[Path], grapes: Shapes) -> tuple[Shapes, list[Path]]:
    """The cells that lines make outside the grapes, and the links that closed them."""
    lines = cut_at_corners(lines)
    if not lines:
        return np.empty(0, object), []
    rings = paths_of(shapely.orient_polygons(grapes))
    bulges = [_bulge(line) for line in lines]
    arcs = [
        line[:: 1 if b > 0 else -1] for line, b in zip(lines, bulges, strict=True) if abs(b) > BENT
    ]
    links, tips = close_gaps(lines, rings)
    links += close_necks(arcs + rings)
    faces = _meant(enclosed(lines + links + rings), arcs, rings, grapes)
    if len(faces) > len(grapes) and (frame := missing_frame(tips, faces)):
        links += frame + close_gaps(lines + frame, rings)[0]
        faces = _meant(enclosed(lines + links + rings), arcs, rings, grapes)
    return faces, links


def _bulge(line: Path) -> float:
    """Positive when the line curls anticlockwise, as an oriented polygon's outline does."""
    spokes = line - line[0]
    return float(cross(spokes[:-1], spokes[1:]).sum()) / 2 / length(line) ** 2


def _meant(faces: Shapes, arcs: list[Path], rings: list[Path], grapes: Shapes) -> Shapes:
    """Ink curls round a grape, and turns its back on the gap between grapes."""
    faces = faces[shapely.area(faces) > HAIR]
    inside = shapely.STRtree(grapes).query(shapely.point_on_surface(faces), "within")[0]
    faces = np.delete(faces, inside)
    if not len(faces):
        return faces
    faces = faces[_is_roomy(faces, grapes)]
    hugged = _lined(faces, arcs, 1j)
    by_grapes = _lined(faces, rings, -1j)
    shunned = _lined(faces, arcs, -1j) + by_grapes
    solidity = shapely.area(faces) / shapely.area(shapely.convex_hull(faces))
    gap = (shunned > 0.5) & (hugged < 0.08) & ((solidity < 0.72) | (by_grapes > 0.5))
    if len(grapes) >= (~gap).sum():
        # Among loops, straight lines are stems, and what they fence in is not fruit.
        gap |= (by_grapes > 0) & (hugged < 0.2)
    return faces[~gap]


def _is_roomy(faces: Shapes, grapes: Shapes) -> np.ndarray:
    """Neither a crumb where lines cross nor a sliver between two tries at one line."""
    shapes = np.concatenate((faces, grapes))
    size = np.sqrt(shapely.area(shapes))
    width = size**2 / shapely.length(shapes)
    usual = size > 0.5 * typical(size)
    roomy = (size > 0.3 * np.median(size[usual])) & (width > 0.28 * np.median(width[usual]))
    return roomy[: len(faces)]


def _lined(faces: Shapes, curves: list[Path], side: complex) -> Reals:
    """The share of each face's outline that lies along one side of the curves."""
    if not curves:
        return np.zeros(len(faces))
    probes, weights = [], []
    for curve in curves:
        miles = mileage(curve)
        at = PROBES * miles[-1]
        after = np.searchsorted(miles, at)
        probes.append(
            np.interp(at, miles, curve) + side * HAIR * unit(curve[after] - curve[after - 1])
        )
        weights.append(miles[-1] / len(PROBES))
    points = shapely.STRtree(shapely.points(xy(np.concatenate(probes))))
    face, probe = points.query(faces, "contains")
    lining = np.bincount(face, np.array(weights)[probe // len(PROBES)], len(faces))
    return lining / shapely.length(faces)
