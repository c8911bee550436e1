"""The regions that lines enclose, and which of them were meant."""

import numpy as np
import shapely

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.ink.borders import find_contacts
from inkplay_engine.ink.frame import missing_frame
from inkplay_engine.ink.gaps import close_gaps, close_necks, cut_at_corners
from inkplay_engine.ink.layouts import find_grid
from inkplay_engine.ink.paths import (
    HAIR,
    Indices,
    Mask,
    Path,
    Reals,
    Shapes,
    cross,
    largest_piece,
    length,
    line_strings,
    mean_radii,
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
    necks = close_necks(arcs + rings)

    def cells(links: list[Path]) -> Shapes:
        faces = _outside(enclosed(lines + rings + necks + links), grapes)
        if not len(faces):
            return faces
        faces = _with_crumbs(faces, _are_roomy(faces, grapes), links)
        return faces[~_are_gaps(faces, arcs, rings)]

    links, tips = close_gaps(lines, rings)
    faces = cells(links)
    if len(faces) > len(grapes) and (frame := missing_frame(tips, faces)):
        frame += close_gaps(lines + frame, rings)[0]
        if len(faces) < len(framed := cells(frame)) <= MAX_CELLS:
            rows = find_grid(framed, find_contacts(framed))
            if rows and len(rows) * len(rows[0]) > len(faces):
                return framed, necks + frame
    return faces, necks + links


def _bulge(line: Path) -> float:
    """Positive when the line curls anticlockwise, as an oriented polygon's outline does."""
    spokes = line - line[0]
    return float(cross(spokes[:-1], spokes[1:]).sum()) / 2 / length(line) ** 2


def _outside(faces: Shapes, grapes: Shapes) -> Shapes:
    faces = faces[shapely.area(faces) > HAIR]
    inside = shapely.STRtree(grapes).query(shapely.point_on_surface(faces), "within")[0]
    return np.delete(faces, inside)


def _are_roomy(faces: Shapes, grapes: Shapes) -> Mask:
    """Neither a crumb where lines cross nor a sliver between two tries at one line."""
    shapes = np.concatenate((faces, grapes))
    size, width = np.sqrt(shapely.area(shapes)), mean_radii(shapes)
    usual = size > 0.5 * typical(size)
    roomy = (size > 0.3 * np.median(size[usual])) & (width > 0.28 * np.median(width[usual]))
    return roomy[: len(faces)]


def _with_crumbs(faces: Shapes, roomy: Mask, links: list[Path]) -> Shapes:
    """The roomy faces, each with the crumbs that no ink but only a link cut off from it."""
    owner = np.where(roomy, np.arange(len(faces)), -1)
    if links and not roomy.all():
        start, end = np.array([link[[0, -1]] for link in links]).T
        middles, aside = (start + end) / 2, 1j * HAIR * unit(end - start)
        left, right = _holders(faces, middles + aside), _holders(faces, middles - aside)
        a, b = np.stack((left, right))[:, (left >= 0) & (right >= 0)]
        crumb, beside = np.append(a, b), np.append(b, a)
        while (adopted := (owner[crumb] < 0) & (owner[beside] >= 0)).any():
            owner[crumb[adopted]] = owner[beside[adopted]]
    whole = faces.copy()
    for face in np.unique(owner[~roomy & (owner >= 0)]):
        whole[face] = largest_piece(shapely.union_all(faces[owner == face]))
    return whole[roomy]


def _are_gaps(faces: Shapes, arcs: list[Path], rings: list[Path]) -> Mask:
    """Ink curls round a grape, and turns its back on the gap between grapes."""
    hugged = _lined(faces, arcs, 1j)
    by_grapes = _lined(faces, rings, -1j)
    shunned = _lined(faces, arcs, -1j) + by_grapes
    solidity = shapely.area(faces) / shapely.area(shapely.convex_hull(faces))
    gaps = (shunned > 0.5) & (hugged < 0.08) & (solidity < 0.78)
    if len(rings) >= (~gaps).sum():
        # Among loops, straight lines are stems, and what they fence in is not fruit.
        gaps |= (by_grapes > 0) & (hugged < 0.2)
    return gaps


def _lined(faces: Shapes, curves: list[Path], side: complex) -> Reals:
    """The share of each face's outline that lies along one side of the curves."""
    if not curves:
        return np.zeros(len(faces))
    probes, weights = [], []
    for curve in curves:
        miles = mileage(curve)
        at = PROBES * miles[-1]
        after = np.searchsorted(miles, at)
        aside = side * HAIR * unit(curve[after] - curve[after - 1])
        probes.append(np.interp(at, miles, curve) + aside)
        weights.append(miles[-1] / len(PROBES))
    face = _holders(faces, np.concatenate(probes))
    lining = np.bincount(face + 1, np.repeat(weights, len(PROBES)), len(faces) + 1)[1:]
    return lining / shapely.length(faces)


def _holders(faces: Shapes, places: Path) -> Indices:
    """The face that each place lies in, or -1."""
    face, place = shapely.STRtree(shapely.points(xy(places))).query(faces, "contains")
    holders = np.full(len(places), -1)
    holders[place] = face
    return holders
