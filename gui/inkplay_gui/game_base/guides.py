"""Draws what a board's ink leaves unsaid: the squares between dots, and what was crossed out."""

import math

from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.drawing import Drawing, Point
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.nib import WIDTH
from inkplay_gui.canvas.shapes import cross, shape
from inkplay_gui.theme.style import colours, faint

_NEAR = 2  # a cross within so many cell radii of the board could be taken for one of its cells


class Guides:
    """Can show a cross in each shape that was left out, and an outline round every cell."""

    def __init__(self, scene: QGraphicsScene, drawing: Drawing, cells: CellMap) -> None:
        self.squares, self.crosses = Layer(scene, Depth.GLOW), Layer(scene, Depth.GLOW)
        self._cells = cells
        crossed = (each.points[0] for each in drawing.corrections if each.kind == "no-cell")
        self._crossed = list(filter(self._is_beside_board, crossed))

    def show_crosses(self, shown: bool) -> None:
        self.crosses.sync(self._crossed if shown else (), self._cross, lambda _: 1 / 100)

    def show_squares(self) -> None:
        self.squares.sync(range(self._cells.board.size), self._square, lambda _: 1 / 100)

    def _is_beside_board(self, point: Point) -> bool:
        cells = self._cells
        return cells.at(point) is None and any(
            math.dist(point, cell.centre) < cells.extent(number) + _NEAR * cells.radius
            for number, cell in enumerate(cells.cells)
        )

    def _cross(self, centre: Point) -> QGraphicsItem:
        return shape(cross(centre, 0.42 * self._cells.radius), line=colours().muted, width=WIDTH)

    def _square(self, cell: int) -> QGraphicsItem:
        line = faint(colours().edge, 0.45)
        return shape(self._cells.outline(cell), line=line, width=0.5 * WIDTH)
