"""Draws what Detour adds to a grid: its numbers, each player's edges, and the paths."""

import math
from itertools import pairwise

from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.drawing import Point
from inkplay_engine.games.detour.arrows import EXITS, STEPS, Square
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.shapes import badge, between, group, polyline, shape, token, writing
from inkplay_gui.theme.motion import Motion
from inkplay_gui.theme.style import colours, faint


class DetourGrid:
    """Finds Detour's squares among the cells of a drawn grid."""

    def __init__(self, cells: CellMap) -> None:
        board, self._cells = cells.board, cells
        assert board.grid
        self.size = board.grid.rows
        self.cell_of = {
            (column, row): cell
            for row, cells in enumerate(board.grid.cells, 1)
            for column, cell in enumerate(cells, 1)
        }
        self.square_of = {cell: square for square, cell in self.cell_of.items()}
        self.unit = math.dist(self.centre((1, 1)), self.centre((self.size, 1))) / (self.size - 1)

    def centre(self, square: Square) -> Point:
        return self._cells.cells[self.cell_of[square]].centre

    def beyond(self, square: Square, direction: int, steps: float) -> Point:
        return self._cells.beyond(self.cell_of[square], direction, steps)

    def frame(self) -> QGraphicsItem:
        """Draws numbers above and to the left, and a band along each player's two edges."""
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

    def route(
        self,
        squares: tuple[Square, ...],
        turns: tuple[Square, ...],
        player: int,
        motion: Motion | None,
    ) -> QGraphicsItem:
        """Draws a path with its turns counted. With `motion` it has won, and is traced."""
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
