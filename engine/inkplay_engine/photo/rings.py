"""Grapes that touch share their ink. This gives each its own ring, as the pen drew it."""

from itertools import compress

import numpy as np
import shapely

from inkplay_engine.ink.paths import (
    Mask,
    Path,
    Shapes,
    boxiness,
    components,
    line_strings,
    paths_of,
    points_at,
    probed,
    roundness,
    typical,
)
from inkplay_engine.photo.network import bridged


def split_off_rings(lines: list[Path], pen: float) -> tuple[list[Path], list[Path]]:
    """Return a ring for each grape of a bunch, and the lines that are no part of any ring."""
    grapes = _grapes(_faces(lines), pen)
    if not len(grapes):
        return [], lines
    radius = float(np.median(np.sqrt(shapely.area(grapes) / np.pi)))
    # A hand often stops short of closing a grape, which then runs into the gap beside it.
    faces = _faces(bridged(lines, 1.1 * radius, round(0.3 * radius), 1.3))
    grapes = _with_overlaps(_grapes(faces, pen), faces)
    rings = shapely.get_exterior_ring(grapes)
    probes = points_at(probed(lines, np.array([0.2, 0.5, 0.8])).ravel())
    on_ring = np.isin(np.arange(len(probes)), shapely.STRtree(rings).query(probes, "dwithin", 1)[0])
    return paths_of(rings), list(compress(lines, np.asarray(~on_ring.reshape(-1, 3).all(axis=1))))


def _faces(lines: list[Path]) -> Shapes:
    """Return the regions that the lines enclose, whatever is written in them."""
    faces = shapely.get_parts(shapely.polygonize(line_strings(lines)))
    return np.asarray(shapely.polygons(shapely.get_exterior_ring(faces)))


def _grapes(faces: Shapes, pen: float) -> Shapes:
    """Return the plump faces of every group of faces that are mostly round."""
    faces = faces[shapely.area(faces) > (3 * pen) ** 2]
    if not len(faces):
        return faces
    hulls, area = shapely.convex_hull(faces), shapely.area(faces)
    solid = area / shapely.area(hulls)
    is_round = (roundness(hulls) > 0.86) & (solid > 0.86) & (boxiness(hulls) < 0.87)
    a, b = shapely.STRtree(faces).query(faces, "intersects")
    beside = ~shapely.contains_properly(hulls[a], hulls[b]) & ~shapely.contains_properly(
        hulls[b], hulls[a]
    )
    group = components(len(faces), a[beside], b[beside])
    grapes: Mask = np.zeros(len(faces), bool)
    for n in np.flatnonzero(np.bincount(group, is_round) >= 2):
        members = group == n
        if area[members & is_round].sum() > 0.45 * area[members].sum():
            usual = typical(area[members & is_round])
            sized = (area > np.where(is_round, 0.12, 0.35) * usual) & (
                is_round | (area < 2 * usual)
            )
            grapes |= members & sized & (solid > 0.8) & (roundness(hulls) > 0.72)
    return faces[grapes]


def _with_overlaps(grapes: Shapes, faces: Shapes) -> Shapes:
    """Give each grape the slivers where it overlaps another, which fill the dents in it."""
    whole = grapes.copy()
    grape, face = shapely.STRtree(faces).query(grapes, "touches")
    small = shapely.area(faces[face]) < 0.3 * shapely.area(grapes[grape])
    grape, face = grape[small], faces[face[small]]
    wall = shapely.length(shapely.intersection(grapes[grape], face))
    for n, sliver in compress(zip(grape, face, strict=True), wall > 0.3 * shapely.length(face)):
        joined = shapely.union(whole[n], sliver)
        if joined.geom_type == "Polygon" and roundness(joined) > roundness(whole[n]):
            whole[n] = joined
    return whole
