"""Detour's grid on the paper: its numbers and edges, arrows and paths."""

import cmath
import math
from itertools import pairwise

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from inkplay_engine.board import Board
from inkplay_engine.drawing import Point
from inkplay_engine.games.detour.arrows import EXITS, STEPS, Square
from inkplay_gui.canvas.shapes import badge, between, group, polyline, shape, token, writing
from inkplay_gui.look.motion import Motion
from inkplay_gui.look.theme import colours, faint

_ARROW = ((-0.62, 0.62), (0.2 - 0.38j, 0.64, 0.2 + 0.38j))


class Streets:
    def __init__(self, board: Board) -> None:
        assert board.grid
        self.size = board.grid.rows
        self.cell_of = {
            (column, row): cell
            for row, cells in enumerate(board.grid.cells, 1)
            for column, cell in enumerate(cells, 1)
        }
        self.square_of = {cell: square for square, cell in self.cell_of.items()}
        self._cells = {square: board.cells[cell] for square, cell in self.cell_of.items()}
        self.unit = math.dist(self.centre((1, 1)), self.centre((self.size, 1))) / (self.size - 1)

    def centre(self, square: Square) -> Point:
        return self._cells[square].centre

    def _way(self, square: Square, direction: int) -> complex:
        """One square's step, following the grid where it is tilted or bowed."""
        (column, row), (dx, dy) = square, STEPS[direction]
        ahead, behind = (column + dx, row + dy), (column - dx, row - dy)
        a, b = (square, ahead) if ahead in self._cells else (behind, square)
        return complex(*self.centre(b)) - complex(*self.centre(a)) or complex(dx, dy)

    def beyond(self, square: Square, direction: int, steps: float) -> Point:
        spot = complex(*self.centre(square)) + self._way(square, direction) * steps
        return spot.real, spot.imag

    def direction(self, square: Square, start: Point, end: Point) -> int:
        """The way that a flick goes."""
        flick = complex(*end) - complex(*start)
        return min(range(4), key=lambda way: abs(cmath.phase(flick / self._way(square, way))))

    def frame(self) -> QGraphicsItem:
        """Numbers above and to the left, and a band along each player's two edges."""
        parts: list[QGraphicsItem] = []
        numbers = range(1, self.size + 1)
        for direction, (dx, dy) in enumerate(STEPS):
            player, end = int(dx == 0), self.size if dx + dy > 0 else 1
            side = [(n, end) if player else (end, n) for n in numbers]
            colour = colours().crayons[player]
            band = [self.beyond(square, direction, 0.72) for square in side]
            ends = [between(band[1], band[0], 1.35), *band, between(band[-2], band[-1], 1.35)]
            parts.append(shape(polyline(ends), line=faint(colour, 0.4), width=self.unit * 0.2))
            parts += [shape(token(player, spot, self.unit * 0.06), colour) for spot in band]
            if end == 1:
                parts += [
                    writing(str(n), self.beyond(square, direction, 1.1), self.unit * 0.28)
                    for n, square in zip(numbers, side, strict=True)
                ]
        return group(*parts)

    def arrow(self, square: Square, direction: int, colour: QColor | str) -> QGraphicsPathItem:
        cell, way = self._cells[square], self._way(square, direction)
        scale, centre = way / abs(way) * cell.radius, complex(*cell.centre)
        lines = ([centre + z * scale for z in line] for line in _ARROW)
        path = polyline(*([(z.real, z.imag) for z in line] for line in lines))
        return shape(path, line=colour, width=cell.radius * 0.13)

    def handles(self, square: Square, directions: list[int], colour: str) -> QGraphicsItem:
        """Four arrows around a square, to click on."""
        parts = []
        for direction in directions:
            spot = self.beyond(square, direction, 0.62)
            arrow = self.arrow(square, direction, colour)
            arrow.setTransformOriginPoint(*self.centre(square))
            arrow.setScale(0.55)
            arrow.setPos(spot[0] - self.centre(square)[0], spot[1] - self.centre(square)[1])
            parts += [badge("", spot, self.unit * 0.28, colour), arrow]
        return group(*parts)

    def route(
        self,
        squares: tuple[Square, ...],
        turns: tuple[Square, ...],
        player: int,
        motion: Motion | None,
    ) -> QGraphicsItem:
        """A path with its turns counted. With `motion` it is the winning one, and is traced."""
        colour, out = colours().crayons[player], EXITS[player]
        points = [self.beyond(squares[0], out, -0.001), *map(self.centre, squares)]  # one is a dot
        if motion:
            points.append(self.beyond(squares[-1], out, 0.72))
        alpha, width = (0.6, 0.42) if motion else (0.3, 0.26)
        line = shape(polyline(points), line=faint(colour, alpha), width=self.unit * width)
        counts = {}
        for count, square in enumerate(turns, 1):
            x, y = self.centre(square)
            spot = (x + self.unit * 0.3 * (-1) ** player, y - self.unit * 0.3)
            counts[squares.index(square) + 1] = badge(str(count), spot, self.unit * 0.17, colour)

        def trace(part: float) -> None:
            steps = part * (len(points) - 1)
            legs = enumerate(pairwise(points))
            ends = [between(a, b, min(1, steps - n)) for n, (a, b) in legs if steps > n]
            line.setPath(polyline([points[0], *ends]))
            for step, count in counts.items():
                count.setVisible(steps >= step)

        if motion:
            motion.run(trace, 2200)
        return group(line, *counts.values())
