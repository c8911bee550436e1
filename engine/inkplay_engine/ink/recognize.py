"""Read a drawing as the board that was meant. docs/recognition.md explains the method."""

from itertools import pairwise

import numpy as np
import shapely

from inkplay_engine.board import MAX_CELLS, Board, Border, Cell, Grid, pyramid
from inkplay_engine.drawing import Drawing
from inkplay_engine.ink.borders import border, find_contacts, judge
from inkplay_engine.ink.cells import find_cells
from inkplay_engine.ink.corrections import Reshaper, holding
from inkplay_engine.ink.layouts import find_grid, find_pyramid, reading_order
from inkplay_engine.ink.paths import Path, Reals, Shapes, mean_radii, path_of, paths_of
from inkplay_engine.ink.sheet import Sheet
from inkplay_engine.text import InkplayError

Corrections = list[tuple[str, Path]]


def recognize(drawing: Drawing) -> Board:
    drawing.check_size()
    sheet = Sheet(drawing)
    corrections: Corrections = [(c.kind, sheet.path(c.points)) for c in drawing.corrections]
    shapes = _corrected_cells(sheet, corrections)
    if not len(shapes):
        return Board()
    if len(shapes) > MAX_CELLS:
        raise InkplayError(
            "The drawing has {count:,} cells, and the limit is {limit}.",
            count=len(shapes),
            limit=MAX_CELLS,
        )
    centres, radii = _roomiest(shapes)
    contacts = find_contacts(shapes)

    grid = None
    doubtful: set[Border] = set()
    rows = find_grid(shapes, contacts)
    order = [cell for row in rows or () for cell in row]
    wanted = {holding(shapes, at[0]) for kind, at in corrections if kind == "cell" and len(at)}
    if rows and wanted <= {None, *order}:
        grid, borders = _grid(len(rows), len(rows[0]))
    elif order := find_pyramid(centres, contacts) or []:
        borders = set(pyramid(int((2 * len(order)) ** 0.5)).borders())
    else:
        order = reading_order(centres, radii)
        borders, doubtful = (_renumbered(pairs, order) for pairs in judge(contacts))
    shapes = shapes[order]
    _settle(borders, doubtful, shapes, corrections)

    cells = tuple(
        Cell(centre, sheet.distance(float(radius)), sheet.points(outline[:-1]))
        for centre, radius, outline in zip(
            sheet.points(centres[order]), radii[order], paths_of(shapes), strict=True
        )
    )
    return Board(Board.of(len(cells), borders).neighbours, cells, grid, tuple(sorted(doubtful)))


def _corrected_cells(sheet: Sheet, corrections: Corrections) -> Shapes:
    found, links = find_cells(sheet.strokes)
    reshaper = Reshaper(found, sheet.strokes + links)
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
    return np.array(reshaper.cells, object)


def _roomiest(shapes: Shapes) -> tuple[Path, Reals]:
    """Each cell's centre and the room round it. A long cell has as much room in its middle."""
    spokes = shapely.maximum_inscribed_circle(shapes, 0.04 * mean_radii(shapes))
    middles = shapely.centroid(shapes)
    room = shapely.distance(middles, shapely.boundary(shapes))
    central = (room > 0.85 * shapely.length(spokes)) & shapely.contains(shapes, middles)
    centres = np.where(central, middles, shapely.get_point(spokes, 0))
    return path_of(centres), np.where(central, room, shapely.length(spokes))


def _grid(rows: int, columns: int) -> tuple[Grid, set[Border]]:
    cells = tuple(tuple(range(row * columns, (row + 1) * columns)) for row in range(rows))
    lines = (*cells, *zip(*cells, strict=True))
    return Grid(rows, columns, cells), {pair for line in lines for pair in pairwise(line)}


def _renumbered(pairs: set[Border], order: list[int]) -> set[Border]:
    number = {cell: index for index, cell in enumerate(order)}
    return {border(number[a], number[b]) for a, b in pairs}


def _settle(
    borders: set[Border], doubtful: set[Border], shapes: Shapes, corrections: Corrections
) -> None:
    for kind, places in corrections:
        if kind in ("border", "no-border") and len(places) == 2:
            a, b = (holding(shapes, place) for place in places)
            if a is not None and b is not None and a != b:
                pair = border(a, b)
                doubtful.discard(pair)
                (borders.add if kind == "border" else borders.discard)(pair)
