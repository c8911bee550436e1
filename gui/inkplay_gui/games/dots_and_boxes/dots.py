"""The corners of a grid's squares, by two of which a wall can be picked."""

import math
from dataclasses import dataclass

from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.board import Grid
from inkplay_engine.drawing import Point
from inkplay_engine.games.dots_and_boxes.rules import SIDES, Wall
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.shapes import oval, shape
from inkplay_gui.canvas.walls import walls_of
from inkplay_gui.game_base.targets import Spot, Target
from inkplay_gui.theme.style import faint

_CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))  # rows and columns, clockwise from the top left


@dataclass(frozen=True)
class DotTarget(Target):
    """A corner of a square, numbered clockwise from 0 for the top left."""

    corner: int

    def spot(self, cells: CellMap) -> Spot:
        centre = walls_of(cells).corner(self.cell, self.corner)
        return Spot(centre, 0.3 * cells.cells[self.cell].radius)

    def distance(self, cells: CellMap, point: Point) -> float | None:
        if math.dist(cells.cells[self.cell].centre, point) > 2 * cells.extent(self.cell):
            return None
        centre, radius = self.spot(cells)
        away = math.dist(centre, point)
        return away - radius if away < radius else None  # less than the walls that end here

    def outline(self, cells: CellMap) -> QPainterPath:
        return oval(*self.spot(cells))

    def mark(self, cells: CellMap, colour: str, *, dashed: bool) -> QGraphicsItem:
        return shape(self.outline(cells), faint(colour, 0.4))


def ends_of_walls(grid: Grid | None) -> dict[Wall, tuple[DotTarget, DotTarget]]:
    """Gives the two dots of each side of a square. A dot goes by the last square that has it."""
    rows = grid.cells if grid else ()
    places = {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    dots = {
        (y + down, x + right): DotTarget(cell, corner)
        for (y, x), cell in places.items()
        for corner, (down, right) in enumerate(_CORNERS)
    }
    ends = {}
    for (y, x), cell in places.items():
        around = [dots[y + down, x + right] for down, right in _CORNERS]
        for side, place in enumerate(((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))):
            other = places.get(place)
            wall = Wall(cell, SIDES[side]) if other is None else Wall(*sorted((cell, other)))
            ends[wall] = around[side], around[(side + 1) % len(SIDES)]
    return ends
