"""Change the cells as the person asked."""

from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, Polygon

from inkplay_engine.ink.faces import enclosed
from inkplay_engine.ink.gaps import close_necks
from inkplay_engine.ink.paths import HAIR, Path, Shapes, largest_piece, paths_of, unit, xy


def holding(shapes: Shapes | list[Polygon], place: complex) -> int | None:
    inside = np.flatnonzero(shapely.intersects_xy(np.array(shapes, object), place.real, place.imag))
    return int(inside[0]) if len(inside) else None


class Reshaper:
    """Each method ignores a correction whose place no longer suits it."""

    def __init__(self, cells: list[Polygon], ink: list[Path]) -> None:
        self.cells = list(cells)
        self._found = cells
        self._ink = ink
        self._crossed_out: list[Polygon] = []

    def add(self, place: complex) -> None:
        if holding(self.cells, place) is not None:
            return
        if (index := holding(self._crossed_out, place)) is not None:
            self._put(self._crossed_out.pop(index))
        elif (index := holding(self._regions, place)) is not None:
            self._put(self._regions[index])

    def remove(self, place: complex) -> None:
        if (index := holding(self.cells, place)) is not None:
            self._crossed_out.insert(0, self.cells.pop(index))

    def merge(self, here: complex, there: complex) -> None:
        a, b = holding(self.cells, here), holding(self.cells, there)
        if a is None or b is None or a == b:
            return
        pair = self.cells[a], self.cells[b]
        others = [cell for index, cell in enumerate(self.cells) if index not in (a, b)]
        # Swelling and shrinking fills the gap, and the waist keeps them joined however wide it is.
        swell = 0.15 * min(cell.area for cell in pair) ** 0.5
        waist = shapely.shortest_line(*pair).buffer(swell, quad_segs=2)
        filling = shapely.union_all(pair).buffer(swell, quad_segs=4).buffer(-swell, quad_segs=4)
        if not isinstance(filling, Polygon):
            filling = filling.union(waist)
        merged = _clear_of(shapely.union_all([*pair, filling]), others)
        if all(merged.intersection(cell).area > cell.area / 2 for cell in pair):
            self.cells = [*others, merged]

    def split(self, cut: Path) -> None:
        """Cut the cells that the line crosses, or else run it on through the one it lies in."""
        line = LineString(xy(cut))
        crossed = [cell for cell in self.cells if cell.intersects(line)]
        if line.length == 0 or not crossed or sum(self._cut(cell, cut) for cell in crossed):
            return
        cell = max(crossed, key=lambda cell: cell.intersection(line).length)
        beyond = unit(cut[-1:] - cut[0]) * cell.length
        self._cut(cell, np.concatenate((cut[:1] - beyond, cut, cut[-1:] + beyond)))

    def _cut(self, cell: Polygon, cut: Path) -> bool:
        pieces = enclosed([*paths_of(np.array([cell])), cut])
        pieces = pieces[shapely.contains(cell, shapely.point_on_surface(pieces))]
        pieces = pieces[shapely.area(pieces) > 0.06 * cell.area]
        if len(pieces) < 2:
            return False
        self.cells.remove(cell)
        self.cells += list(shapely.polygons(shapely.get_exterior_ring(pieces)))
        return True

    def _put(self, region: Polygon) -> None:
        cell = _clear_of(region, self.cells)
        if cell.area > HAIR:
            self.cells.append(cell)

    @cached_property
    def _regions(self) -> Shapes:
        """What looks enclosed, including the gaps between circles that do not quite touch."""
        outlines = paths_of(np.array(self._found, object))
        return enclosed(self._ink + outlines + close_necks(outlines))


def _clear_of(region: shapely.Geometry, cells: list[Polygon]) -> Polygon:
    """The region less the cells. An outline has no holes, so a slit leads to any cell inside."""
    near = [cell for cell in cells if cell.intersects(region)]
    shape = largest_piece(region.difference(shapely.union_all(near)))
    for hole in list(shape.interiors):
        if any(Polygon(hole).contains(cell.point_on_surface()) for cell in cells):
            slit = shapely.shortest_line(hole, shape.exterior).buffer(100 * HAIR, quad_segs=1)
            shape = largest_piece(shape.difference(slit))
    return Polygon(shape.exterior)
