"""Which cells face each other, and which of those a person would call neighbours."""

from typing import NamedTuple

import numpy as np
import shapely

from inkplay_engine.board import Border
from inkplay_engine.ink.paths import (
    Path,
    Reals,
    Shapes,
    largest_piece,
    mean_radii,
    nearest_share,
    paths_of,
    probed,
    unit,
    without_holes,
)

SAMPLES = 64  # round each outline

# All in radii of the cells concerned.
SIGHT = 1.5
SHORTEST = 0.3  # any less of a shared line is a corner
TOUCHING = 0.3
APART = 1.0


class Contact(NamedTuple):
    gap: float
    length: float  # of the outline along which the cells face each other
    direction: complex  # from the lower cell to the higher


def border(a: int, b: int) -> Border:
    return (a, b) if a < b else (b, a)


def find_contacts(shapes: Shapes) -> dict[Border, Contact]:
    """Look straight out from points round each outline at the nearest other cell."""
    if len(shapes) < 2:
        return {}
    radii = mean_radii(shapes)
    shapes = _without_spikes(shapes, radii)
    for index in np.flatnonzero(shapely.get_num_interior_rings(shapes)):
        shapes[index] = without_holes(shapes[index])
    outlines = paths_of(shapely.orient_polygons(shapes))
    rings = probed(outlines, np.linspace(0, 1, 2 * SAMPLES + 1))
    points, outward = rings[:, 1::2].ravel(), -1j * unit(np.diff(rings[:, ::2])).ravel()
    cell = np.repeat(np.arange(len(shapes)), SAMPLES)
    other, offset = _nearest_others(points, outlines, radii)
    ahead = offset * outward.conj()
    facing = abs(ahead.imag) <= 0.8 * ahead.real + 0.02 * radii[cell]
    # A much larger cell's samples are too far apart to measure a small one's share of it.
    spacing = shapely.length(shapes) / SAMPLES
    seen = (other >= 0) & facing & (spacing[cell] < 1.5 * spacing[other])
    cell, other, outward = cell[seen], other[seen], outward[seen]
    gap = abs(offset[seen]) / np.sqrt(radii[cell] * radii[other])
    pairs, pair = np.unique(cell * len(shapes) + other, return_inverse=True)
    least = np.full(len(pairs), np.inf)
    np.minimum.at(least, pair, gap)
    close = gap < least[pair] + 0.4
    directions = np.zeros(len(pairs), complex)
    np.add.at(directions, pair[close], outward[close])
    a, b = np.divmod(pairs, len(shapes))
    lengths = np.bincount(pair, close) * spacing[a] / np.minimum(radii[a], radii[b])
    directions = unit(directions) * np.sign(b - a)
    # Each pair was seen from both sides, and the longer view comes last and stands.
    return {
        border(int(a[i]), int(b[i])): Contact(least[i], lengths[i], directions[i])
        for i in np.argsort(lengths, kind="stable")
    }


def _without_spikes(shapes: Shapes, radii: Reals) -> Shapes:
    """A cell that leaks between two others does not part them, nor border what lies beyond."""
    shapes = shapes.copy()
    ragged = shapely.length(shapes) > 1.04 * shapely.length(shapely.convex_hull(shapes))
    for cell in np.flatnonzero(ragged):
        depth = 0.2 * radii[cell]
        core = largest_piece(shapes[cell].buffer(-depth, quad_segs=2))
        with np.errstate(all="ignore"):  # GEOS divides by zero at a needle's tip, and copes
            body = core.buffer(depth, join_style="mitre", mitre_limit=1.5)
        if body.area > 0.7 * shapes[cell].area:
            shapes[cell] = largest_piece(body)
    return shapes


def _nearest_others(points: Path, outlines: list[Path], radii: Reals) -> tuple[np.ndarray, Path]:
    """For each point the nearest cell in sight but its own, or -1, and the way there."""
    other, offset = np.full(len(points), -1), np.full(len(points), np.inf, complex)
    rings = points.reshape(len(outlines), SAMPLES)
    middles = rings.mean(axis=1)
    spans = abs(rings - middles[:, None]).max(axis=1)
    for index, outline in enumerate(outlines):
        sight = SIGHT * radii[index]
        reach = spans[index] + sight
        around = np.flatnonzero(abs(middles - middles[index]) < spans + reach)
        near = (around[around != index, None] * SAMPLES + np.arange(SAMPLES)).ravel()
        # Only where this cell could be nearer than the nearest so far.
        least = abs(points[near] - middles[index]) - 1.05 * spans[index]
        near = near[least < np.minimum(abs(offset[near]), sight)]
        start, step, here = outline[:-1], outline[1:] - outline[:-1], points[near, None]
        ways = start + nearest_share(here, start, step) * step - here
        way = ways[np.arange(len(near)), (ways.real**2 + ways.imag**2).argmin(axis=1)]
        better = abs(way) < np.minimum(abs(offset[near]), sight)
        other[near[better]], offset[near[better]] = index, way[better]
    offset[other < 0] = 0
    return other, offset


def judge(contacts: dict[Border, Contact]) -> tuple[set[Border], set[Border]]:
    """The borders, and the close calls on either side."""
    gaps = [c.gap for c in contacts.values() if c.length >= SHORTEST and c.gap < APART]
    usual = float(np.median(gaps)) if gaps else 0
    widest = _widest_gap(gaps, min(2 * (TOUCHING + usual), APART))
    borders = {pair for pair, c in contacts.items() if c.gap <= widest and c.length >= SHORTEST}
    possible = {
        pair
        for pair, c in contacts.items()
        if c.gap < max(2 * TOUCHING, 1.3 * widest) and c.length > SHORTEST / 2
    }
    sure = {
        pair
        for pair in borders
        if contacts[pair].gap < TOUCHING + usual and contacts[pair].length > 1.5 * SHORTEST
    }
    return borders, possible - sure


def _widest_gap(gaps: list[float], most: float) -> float:
    """How near is nearly touching depends on the hand: draw the line where its gaps thin out."""
    steps = np.array([0, *sorted(gaps), APART])
    room = np.minimum(steps[1:], most + TOUCHING / 2) - np.maximum(steps[:-1], TOUCHING / 2)
    return max(TOUCHING, float(steps[room.argmax()]))
