"""Where a board's cells lie on the paper."""

from functools import cached_property
from statistics import median

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from inkplay_engine.board import Board, Border
from inkplay_engine.drawing import Point
from inkplay_gui.canvas.shapes import Paint, polygon, shape
from inkplay_gui.canvas.stitch import stitch


class CellMap:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.cells = board.cells
        self.radius = median(cell.radius for cell in self.cells) if self.cells else 30.0

    @cached_property
    def outlines(self) -> list[QPainterPath]:
        return [polygon(cell.outline) for cell in self.cells]

    def at(self, point: Point) -> int | None:
        spot = QPointF(*point)
        return next((n for n, path in enumerate(self.outlines) if path.contains(spot)), None)

    def tint(self, cell: int, colour: Paint) -> QGraphicsPathItem:
        return shape(self.outlines[cell], colour)

    def towards(self, cell: int, step: tuple[int, int]) -> int:
        """Where an arrow key leads from a cell."""
        here, way = complex(*self.cells[cell].centre), complex(*step)
        offsets = {n: (complex(*c.centre) - here) / way for n, c in enumerate(self.cells)}
        ahead = [n for n, offset in offsets.items() if offset.real > abs(offset.imag) * 0.3]
        return min(ahead, key=lambda n: offsets[n].real + 2 * abs(offsets[n].imag), default=cell)

    def stitch(self, border: Border) -> tuple[Point, Point]:
        return stitch(self.cells[border[0]], self.cells[border[1]])
