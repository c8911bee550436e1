"""Read a drawing as the board that was meant. docs/recognition.md explains the method."""

from itertools import chain, pairwise
from math import isqrt
from typing import NamedTuple

import numpy as np
import shapely
from shapely.errors import GEOSException

from inkplay_engine.board import MAX_CELLS, Board, Border, Cell, Grid, pyramid
from inkplay_engine.drawing import Drawing
from inkplay_engine.ink.borders import border, find_contacts, judge
from inkplay_engine.ink.cells import find_cells
from inkplay_engine.ink.corrections import Reshaper
from inkplay_engine.ink.layouts import find_grid, find_pyramid, reading_order
from inkplay_engine.ink.paths import Path, Reals, Shapes, holders, mean_radii, path_of, paths_of
from inkplay_engine.ink.ruled import ruled_grid
from inkplay_engine.ink.segments import too_tangled
from inkplay_engine.ink.sheet import Sheet
from inkplay_engine.text import InkplayError

Corrections = list[tuple[str, Path]]


class _Layout(NamedTuple):
    shapes: Shapes  # in reading order
    borders: set[Border]
    doubtful: set[Border]
    grid: Grid | None = None
    by_sight: bool = False  # a grid or a pyramid, whose borders everyone knows


def recognize(drawing: Drawing) -> Board:
    drawing.check_size()
    sheet = Sheet(drawing)
    corrections: Corrections = [(c.kind, sheet.path(c.points)) for c in drawing.corrections]
    try:
        layout = _read(sheet.strokes, corrections)
    except GEOSException:  # rounding can defeat GEOS where many lines all but coincide
        raise too_tangled() from None
    _settle(layout, corrections)
    centres, radii = _roomiest(layout.shapes)
    cells = tuple(
        Cell(centre, sheet.distance(float(radius)), sheet.points(outline[:-1]))
        for centre, radius, outline in zip(
            sheet.points(centres), radii, paths_of(layout.shapes), strict=True
        )
    )
    neighbours = Board.of(len(cells), layout.borders).neighbours
    return Board(neighbours, cells, layout.grid, tuple(sorted(layout.doubtful)))


def _read(strokes: list[Path], corrections: Corrections) -> _Layout:
    if (rows := ruled_grid(strokes)) is not None:
        found, links = _grid(rows), list[Path]()
    else:
        shapes, links = find_cells(strokes)
        found = _layout(shapes, strays=True)
    reshaper = Reshaper(found.shapes, strokes + links)
    for kind, places in corrections:
        match kind, places.tolist():
            case "cell", [place]:
                reshaper.add(place)
            case "no-cell", [place]:
                reshaper.remove(place)
            case "merge", [here, there]:
                reshaper.merge(here, there)
            case "split", [_, _, *_]:
                reshaper.split(places)
    if reshaper.cells is found.shapes:
        return found
    return _with_old_borders(_layout(reshaper.cells, strays=False), found)


def _layout(shapes: Shapes, *, strays: bool) -> _Layout:
    """With `strays`, a few shapes beside a grid may be left out of the board."""
    if not len(shapes):
        return _Layout(shapes, set(), set())
    if len(shapes) > MAX_CELLS:
        raise InkplayError(
            "The drawing has {count:,} cells, and the limit is {limit}.",
            count=len(shapes),
            limit=MAX_CELLS,
        )
    contacts, middles = find_contacts(shapes), path_of(shapely.centroid(shapes))
    rows = find_grid(shapes, contacts)
    if rows and (strays or len(list(chain(*rows))) == len(shapes)):
        return _grid(shapes[np.array(rows)])
    if order := find_pyramid(middles, contacts):
        classic = set(pyramid(isqrt(2 * len(order))).borders())
        return _Layout(shapes[order], classic, set(), by_sight=True)
    order = reading_order(middles, mean_radii(shapes))
    number = {cell: index for index, cell in enumerate(order)}
    borders, doubtful = (_renumbered(pairs, number) for pairs in judge(contacts))
    return _Layout(shapes[order], borders, doubtful)


def _grid(shapes: Shapes) -> _Layout:
    rows, columns = shapes.shape
    cells = tuple(tuple(range(row * columns, (row + 1) * columns)) for row in range(rows))
    borders = {pair for line in (*cells, *zip(*cells, strict=True)) for pair in pairwise(line)}
    return _Layout(shapes.ravel(), borders, set(), Grid(rows, columns, cells), by_sight=True)


def _with_old_borders(new: _Layout, old: _Layout) -> _Layout:
    """Correcting one cell changes nothing between the others, unless it completes a pattern."""
    if new.by_sight:
        return new
    now = {id(shape): cell for cell, shape in enumerate(new.shapes)}
    number = {cell: now[id(shape)] for cell, shape in enumerate(old.shapes) if id(shape) in now}
    untouched = set(number.values())
    borders, doubtful = (
        _renumbered(before, number) | {pair for pair in after if not untouched.issuperset(pair)}
        for before, after in ((old.borders, new.borders), (old.doubtful, new.doubtful))
    )
    return _Layout(new.shapes, borders, doubtful)


def _renumbered(pairs: set[Border], number: dict[int, int]) -> set[Border]:
    return {border(number[a], number[b]) for a, b in pairs if a in number and b in number}


def _settle(layout: _Layout, corrections: Corrections) -> None:
    rulings = [(kind, ends) for kind, ends in corrections if "border" in kind and len(ends) == 2]
    cells = holders(layout.shapes, np.array([ends for _, ends in rulings], complex).ravel())
    for (kind, _), (a, b) in zip(rulings, cells.reshape(-1, 2).tolist(), strict=True):
        if a != b and min(a, b) >= 0:
            layout.doubtful.discard(border(a, b))
            (layout.borders.add if kind == "border" else layout.borders.discard)(border(a, b))


def _roomiest(shapes: Shapes) -> tuple[Path, Reals]:
    """Each cell's centre and the room round it: its middle, unless that is cramped."""
    centres = shapely.centroid(shapes)
    room = shapely.distance(centres, shapely.boundary(shapes)) * shapely.contains(shapes, centres)
    radii = mean_radii(shapes)
    odd = np.flatnonzero(room < 0.85 * radii)
    spokes = shapely.maximum_inscribed_circle(shapes[odd], 0.04 * radii[odd])
    better = room[odd] < 0.75 * shapely.length(spokes)
    centres[odd[better]] = shapely.get_point(spokes[better], 0)
    room[odd[better]] = shapely.length(spokes[better])
    return path_of(centres), room
