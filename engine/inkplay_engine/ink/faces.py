"""The regions that lines enclose, and which of them were meant."""

import numpy as np
import shapely

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.ink.gaps import close_gaps, close_necks, cut_at_corners
from inkplay_engine.ink.paths import (
    HAIR,
    Mask,
    Path,
    Reals,
    Shapes,
    bulges,
    enclosed,
    holders,
    largest_piece,
    lengths,
    mean_radii,
    paths_of,
    probed,
    roundness,
    typical,
    unit,
)
from inkplay_engine.ink.segments import Segments

BENT = 0.055  # area between a line and its chord over its length squared: an arc of 38 degrees
PROBES = (np.arange(16) + 0.5) / 16


def meant_faces(lines: list[Path], grapes: Shapes) -> tuple[Shapes, list[Path]]:
    """The cells that lines make outside the grapes, and the links that closed them."""
    lines = cut_at_corners(lines)
    if not lines:
        return np.empty(0, object), []
    rings = paths_of(shapely.orient_polygons(grapes))
    curls = zip(lines, bulges(lines), strict=True)
    arcs = [line[:: 1 if curl > 0 else -1] for line, curl in curls if abs(curl) > BENT]
    necks = close_necks(arcs + rings)
    links = close_gaps(lines, rings)
    if len(necks + links) > MAX_CELLS:
        Segments([link[1:3] for link in necks + links]).crossings()  # these too can make a tangle
    faces = _outside(enclosed(lines + rings + necks + links), grapes)
    if len(faces):
        faces = _with_crumbs(faces, _are_roomy(faces, grapes), links)
    if len(faces):
        faces = faces[_are_fruit(faces, grapes, arcs, rings)]
    return faces, necks + links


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
    return np.asarray(roomy[: len(faces)])


def _with_crumbs(faces: Shapes, roomy: Mask, links: list[Path]) -> Shapes:
    """The roomy faces, each with the crumbs that no ink but only a link cut off from it."""
    owner = np.where(roomy, np.arange(len(faces)), -1)
    if links and not roomy.all():
        start, end = np.array(links)[lengths(links).argsort()][:, [0, -1]].T
        middles, aside = (start + end) / 2, 1j * HAIR * unit(end - start)
        left, right = holders(faces, middles + aside), holders(faces, middles - aside)
        a, b = np.stack((left, right))[:, (left >= 0) & (right >= 0)]
        # The longest link comes last, so a crumb goes to the face that it lies most open to.
        crumb, beside = np.column_stack((a, b)).ravel(), np.column_stack((b, a)).ravel()
        while (adopted := (owner[crumb] < 0) & (owner[beside] >= 0)).any():
            owner[crumb[adopted]] = owner[beside[adopted]]
    whole = faces.copy()
    for face in np.unique(owner[~roomy & (owner >= 0)]):
        whole[face] = largest_piece(shapely.union_all(faces[owner == face]))
    return whole[roomy]


def _are_fruit(faces: Shapes, grapes: Shapes, arcs: list[Path], rings: list[Path]) -> Mask:
    """Ink curls round a grape, and turns its back on the gap between grapes."""
    hugged = _lined(faces, arcs, 1j)
    by_grapes = _lined(faces, rings, -1j)
    shunned = _lined(faces, arcs, -1j) + by_grapes
    area, grape_area = shapely.area(faces), shapely.area(grapes)
    hulls = shapely.convex_hull(faces)
    plump = (area > 0.78 * shapely.area(hulls)) & (area > 0.2 * np.median(area))
    fruit = (shunned <= 0.5) | (hugged >= 0.08) | plump
    if not fruit.any():
        return fruit
    if len(grapes) > 1 and (len(grapes) >= fruit.sum() or grape_area.sum() > area[fruit].sum()):
        # Among loops, what straight lines fence in is stalk, and what stands apart may be leaf.
        sizeable = area > 0.3 * np.median(grape_area)
        return fruit & (roundness(hulls) > 0.62) & np.where(by_grapes > 0, hugged >= 0.2, sizeable)
    # Among arcs, a grape that others hem in all round needs no ink of its own.
    return fruit | (area > 0.5 * np.median(area[fruit]))


def _lined(faces: Shapes, curves: list[Path], side: complex) -> Reals:
    """The share of each face's outline that lies along one side of the curves."""
    if not curves:
        return np.zeros(len(faces))
    probes = probed(curves, PROBES)
    aside = side * 10 * HAIR * unit(probed(curves, PROBES + HAIR) - probes)
    face = holders(faces, (probes + aside).ravel())
    weights = np.repeat(lengths(curves) / len(PROBES), len(PROBES))
    lining = np.bincount(face + 1, weights, len(faces) + 1)[1:]
    return lining / shapely.length(faces)
