"""The things on a board that a player can pick. A move is a path of them."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from inkplay_engine.drawing import Point
from inkplay_gui.canvas.cells import STEPS, CellMap
from inkplay_gui.canvas.shapes import as_points, oval, polyline, shape
from inkplay_gui.canvas.walls import Line, WallLines, distance, length, middle, walls_of
from inkplay_gui.theme.style import faint

_ARROW = ((-0.62, 0.62), (0.2 - 0.38j, 0.64, 0.2 + 0.38j))  # a shaft and a head, in cell radii


class Spot(NamedTuple):
    """A round area of the paper in which a target can be marked."""

    centre: Point
    radius: float


@dataclass(frozen=True)
class Target(ABC):
    """Something that one click or key picks, at or beside a cell."""

    cell: int

    @abstractmethod
    def spot(self, cells: CellMap) -> Spot:
        """Says where the target lies. A click on the spot's centre picks it."""

    @abstractmethod
    def distance(self, cells: CellMap, point: Point) -> float | None:
        """Says how far a point is from the target, or gives None if it is too far to pick it."""

    @abstractmethod
    def outline(self, cells: CellMap) -> QPainterPath:
        """Gives the line that the keyboard's cursor draws on the target."""

    @abstractmethod
    def mark(self, cells: CellMap, colour: str, *, dashed: bool) -> QGraphicsItem:
        """Marks the target as part of a move, and leaves clear whatever is written there."""


Path = tuple[Target, ...]


@dataclass(frozen=True)
class CellTarget(Target):
    """One cell of the board."""

    def spot(self, cells: CellMap) -> Spot:
        return Spot(cells.cells[self.cell].centre, cells.cells[self.cell].radius)

    def distance(self, cells: CellMap, point: Point) -> float | None:
        # Anywhere in a cell will do, but a wall or an arrow that is in reach comes first.
        return math.inf if cells.at(point) == self.cell else None

    def outline(self, cells: CellMap) -> QPainterPath:
        return cells.outline(self.cell)

    def mark(self, cells: CellMap, colour: str, *, dashed: bool) -> QGraphicsItem:
        centre, radius = self.spot(cells)
        # The two kinds differ in size, so that both can be seen in one cell.
        ring = oval(centre, radius * (0.84 if dashed else 0.7))
        return shape(ring, faint(colour, 0.12), colour, radius * 0.09, dashed=dashed)


@dataclass(frozen=True)
class AnyWallTarget(Target):
    """A stretch of a cell's outline, or several that count as one wall."""

    @abstractmethod
    def _find(self, walls: WallLines) -> list[Line]: ...

    def lines(self, cells: CellMap) -> list[Line]:
        """Gives the lines along which the wall runs, the main one first."""
        walls = walls_of(cells)
        if self not in walls.found:
            walls.found[self] = self._find(walls)
        return walls.found[self]

    def reach(self, cells: CellMap) -> float:
        """Says from how far away the wall can be picked."""
        return 0.62 * min(cells.radius, max(1.5 * cells.cells[self.cell].radius, cells.radius / 2))

    def spot(self, cells: CellMap) -> Spot:
        line, reach = self.lines(cells)[0], self.reach(cells)
        (centre,) = as_points([middle(line)])
        # The marks on short walls would cover each other.
        return Spot(centre, min(reach, max(0.6 * length(line), reach / 2)))

    def least_distance(self, cells: CellMap, point: Point) -> float:
        """Says how far away the wall is at the least, without working out its lines."""
        return math.dist(cells.cells[self.cell].centre, point) - cells.extent(self.cell)

    def distance(self, cells: CellMap, point: Point) -> float | None:
        if self.least_distance(cells, point) > cells.radius:
            return None
        away = distance(self.lines(cells), complex(*point))
        return away if away < self.reach(cells) else None

    def outline(self, cells: CellMap) -> QPainterPath:
        return polyline(*map(as_points, self.lines(cells)))

    def mark(self, cells: CellMap, colour: str, *, dashed: bool) -> QGraphicsItem:
        # The two kinds differ in width, so that both can be seen on one wall.
        width = self.reach(cells) * (0.3 if dashed else 0.6)
        paint = faint(colour, 0.9 if dashed else 0.45)
        return shape(self.outline(cells), line=paint, width=width, dashed=dashed)


@dataclass(frozen=True)
class WallTarget(AnyWallTarget):
    """The wall between two cells."""

    other: int

    def _find(self, walls: WallLines) -> list[Line]:
        return walls.between(self.cell, self.other)

    def least_distance(self, cells: CellMap, point: Point) -> float:
        ours, theirs = cells.cells[self.cell].centre, cells.cells[self.other].centre
        return min(
            super().least_distance(cells, point),
            math.dist(ours, point) - math.dist(ours, theirs) - cells.extent(self.other),
        )


@dataclass(frozen=True)
class OuterWallTarget(AnyWallTarget):
    """A square's wall on the frame of a grid, which faces one of the four directions."""

    direction: int

    def _find(self, walls: WallLines) -> list[Line]:
        return walls.side(self.cell, self.direction)


@dataclass(frozen=True)
class RimTarget(AnyWallTarget):
    """A cell's one wall on the outside of a board that is no grid."""

    def _find(self, walls: WallLines) -> list[Line]:
        return walls.outer(self.cell)


@dataclass(frozen=True)
class DirectionTarget(Target):
    """One of the four ways out of a cell, numbered clockwise from 0 for up."""

    direction: int

    @staticmethod
    def all_from(cell: int) -> list["DirectionTarget"]:
        return [DirectionTarget(cell, direction) for direction in range(len(STEPS))]

    def spot(self, cells: CellMap) -> Spot:
        size = abs(cells.step(self.cell, self.direction))
        return Spot(cells.beyond(self.cell, self.direction, 0.62), size * 0.28)

    def distance(self, cells: CellMap, point: Point) -> float | None:
        centre = cells.cells[self.cell].centre
        steps = math.dist(centre, point) / abs(cells.step(self.cell, self.direction))
        aimed = 0.25 < steps < 0.95 and cells.direction(self.cell, centre, point) == self.direction
        return math.dist(self.spot(cells).centre, point) if aimed else None

    def outline(self, cells: CellMap) -> QPainterPath:
        return oval(*self.spot(cells))

    def mark(self, cells: CellMap, colour: str, *, dashed: bool) -> QGraphicsItem:
        return self.arrow(cells, colour)

    def arrow(self, cells: CellMap, colour: QColor | str) -> QGraphicsPathItem:
        """Draws an arrow that fills the cell and points this way."""
        cell, way = cells.cells[self.cell], cells.step(self.cell, self.direction)
        scale, centre = way / abs(way) * cell.radius, complex(*cell.centre)
        lines = ([centre + z * scale for z in line] for line in _ARROW)
        path = polyline(*([(z.real, z.imag) for z in line] for line in lines))
        return shape(path, line=colour, width=cell.radius * 0.13)
