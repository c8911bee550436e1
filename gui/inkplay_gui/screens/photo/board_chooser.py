"""Lets a click pick another of the boards in a picture."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from inkplay_engine.board import Board, Cell
from inkplay_engine.drawing import Point
from inkplay_engine.ink.reading import Reading
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.tool import Pointer, Tool
from inkplay_gui.canvas.view import Canvas


class BoardChooser(Tool):
    """Calls `choose` with a point inside the board that is wanted."""

    def __init__(self, canvas: Canvas, choose: Callable[[Point], object]) -> None:
        self._canvas, self._choose = canvas, choose
        self.offer(Reading())

    def offer(self, reading: Reading) -> None:
        """Makes the other boards of this reading the ones that can be picked."""
        self._reading = reading
        self._others = CellMap(Board(cells=sum(reading.others, ())))

    def choose_next(self) -> None:
        """Picks the next board from left to right, so that the keyboard reaches each in turn."""
        places = sorted(map(_leftmost, self._reading.others))
        here = _leftmost(cells) if (cells := self._reading.board.cells) else (0, 0)
        if places:
            self._choose(next((place for place in places if place > here), places[0]))

    def hover(self, pointer: Pointer | None) -> None:
        over = pointer and self._others.at(pointer.point) is not None
        self._canvas.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if over else self.cursor()
        )

    def release(self, pointer: Pointer) -> None:
        if (cell := self._others.at(pointer.point)) is not None:
            self._choose(self._others.cells[cell].centre)


def _leftmost(cells: tuple[Cell, ...]) -> Point:
    return min(cell.centre for cell in cells)
