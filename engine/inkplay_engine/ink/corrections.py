"""Change the cells as the person asked."""

from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, Polygon

from inkplay_engine.ink.gaps import close_necks
from inkplay_engine.ink.paths import (
    HAIR,
    Path,
    Shapes,
    enclosed,
    largest_piece,
    line_strings,
    path_of,
    paths_of,
    points_at,
    spaced,
    unit,
    xy,
)
from inkplay_engine.text import InkplayError

MOST_CHANGES = 400  # each takes a millisecond or two, every time that the drawing is read
MOST_POINTS_IN_CUT = 32
RAYS = np.exp(2j * np.pi * np.arange(36) / 36)


class Reshaper:
    """Each method ignores a correction whose place no longer suits it."""

    def __init__(self, cells: Shapes, ink: list[Path]) -> None:
        self.cells = cells
        self._found = cells
        self._ink = ink
        self._crossed_out: Shapes = cells[:0]
        self._changes = 0

    def add(self, place: complex) -> None:
        if _holding(self.cells, place) is not None:
            return
        self._count_change()
        if (index := _holding(self._crossed_out, place)) is not None:
            cell = self._crossed_out[index]
            # If nothing has taken its room it comes back as it was, and so with its old borders.
            if (free := _clear_of(cell, self.cells)).area < cell.area - HAIR:
                cell = free
        else:
            index = _holding(self._regions, place)
            region = self._hollow(place) if index is None else self._regions[index]
            cell = _clear_of(region, self.cells)
        if cell.area > HAIR:
            self.cells = np.append(self.cells, cell)

    def remove(self, place: complex) -> None:
        if (index := _holding(self.cells, place)) is not None:
            self._crossed_out = np.append(self.cells[index], self._crossed_out)
            self.cells = np.delete(self.cells, index)

    def merge(self, here: complex, there: complex) -> None:
        self._count_change()
        a, b = _holding(self.cells, here), _holding(self.cells, there)
        if a is None or b is None or a == b:
            return
        pair, others = self.cells[[a, b]], np.delete(self.cells, [a, b])
        # Swelling and shrinking fills the gap, and the waist keeps them joined however wide it is.
        swell = 0.15 * shapely.area(pair).min() ** 0.5
        filling = shapely.union_all(pair).buffer(swell, quad_segs=2).buffer(-swell, quad_segs=2)
        if not isinstance(filling, Polygon):
            filling = filling.union(shapely.shortest_line(*pair).buffer(swell, quad_segs=2))
        whole = shapely.union_all([*pair, filling]).simplify(swell / 50)
        merged = _clear_of(whole, others)
        if (shapely.area(shapely.intersection(pair, merged)) > shapely.area(pair) / 2).all():
            self.cells = np.array([*others, merged], object)

    def split(self, cut: Path) -> None:
        """Cut the cells that the line crosses, or else run it on through the one it lies in."""
        self._count_change()
        if len(cut) > MOST_POINTS_IN_CUT:
            cut = spaced(cut, MOST_POINTS_IN_CUT)
        line = LineString(xy(cut))
        crossed = self.cells[shapely.intersects(self.cells, line)]
        if line.length == 0 or not len(crossed) or sum(self._cut(cell, cut) for cell in crossed):
            return
        cell = crossed[shapely.length(shapely.intersection(crossed, line)).argmax()]
        beyond = unit(cut[-1:] - cut[0]) * cell.length
        self._cut(cell, np.concatenate((cut[:1] - beyond, cut, cut[-1:] + beyond)))

    def _cut(self, cell: Polygon, cut: Path) -> bool:
        self._count_change()
        pieces = enclosed([path_of(cell), cut])
        pieces = pieces[shapely.area(pieces) > max(0.06 * cell.area, HAIR)]
        pieces = pieces[shapely.contains(cell, shapely.point_on_surface(pieces))]
        pieces = pieces[shapely.get_num_interior_rings(pieces) == 0]
        if len(pieces) > 1:
            self.cells = np.append(self.cells[[other is not cell for other in self.cells]], pieces)
        return len(pieces) > 1

    def _hollow(self, place: complex) -> shapely.Geometry:
        """What ink cups the place without closing: as much as is in sight from there."""
        if not self._ink:
            return Polygon()
        point = shapely.Point(place.real, place.imag)
        reach = 4 * self._lines.query_nearest(point, return_distance=True)[1][0]
        near = self._lines.geometries[self._lines.query(point, "dwithin", reach)]
        rays = line_strings([place + np.array([0, reach * ray]) for ray in RAYS])
        met = shapely.intersection(rays, shapely.multilinestrings(near))
        hits = path_of(shapely.shortest_line(met, point))[::2]
        # Beside a row of grapes there is ink all along one side, but it cups nothing.
        on_cells = shapely.STRtree(self.cells).query(points_at(hits), "dwithin", reach / 20)
        if len(hits) - len(set(on_cells[0])) / 2 < 0.48 * len(RAYS):
            return Polygon()
        return shapely.MultiPoint(xy(np.append(hits, place))).convex_hull

    def _count_change(self) -> None:
        self._changes += 1
        if self._changes > MOST_CHANGES:
            raise InkplayError("The drawing has too many added, merged and split cells to read.")

    @cached_property
    def _lines(self) -> shapely.STRtree:
        return shapely.STRtree(line_strings(self._ink))

    @cached_property
    def _regions(self) -> Shapes:
        """What looks enclosed, including the gaps between circles that do not quite touch."""
        outlines = paths_of(self._found)
        return enclosed(self._ink + outlines + close_necks(outlines))


def _holding(shapes: Shapes, place: complex) -> int | None:
    inside = np.flatnonzero(shapely.intersects(shapes, shapely.Point(place.real, place.imag)))
    return int(inside[0]) if len(inside) else None


def _clear_of(region: shapely.Geometry, cells: Shapes) -> Polygon:
    """The region less the cells. An outline has no holes, so a slit leads to any cell inside."""
    near = cells[shapely.intersects(cells, region)]
    shape = largest_piece(shapely.difference(region, shapely.union_all(near)))
    insides = shapely.point_on_surface(cells[shapely.intersects(cells, shape.envelope)])
    for hole in list(shape.interiors):
        if shapely.contains(Polygon(hole), insides).any():
            slit = shapely.shortest_line(hole, shape.exterior).buffer(100 * HAIR, quad_segs=1)
            shape = largest_piece(shape.difference(slit))
    return Polygon(shape.exterior)
