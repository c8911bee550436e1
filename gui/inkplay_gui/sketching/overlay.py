"""Shows over the ink how the drawing was read."""

from itertools import pairwise

from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.board import Cell
from inkplay_gui.canvas.amendments import amendments
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import badge, between, polygon, polyline, shape
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours, faint


class ReadingOverlay:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.tints = Layer(scene, Depth.TINT)
        self.stitches = Layer(scene, Depth.MARKS)
        self.doubts = Layer(scene, Depth.PIECES)
        self._amendments = Layer(scene, Depth.MARKS)

    def show(self, sketch: Sketch) -> None:
        cells, board, theme = sketch.cells, sketch.cells.board, colours()
        main = next(iter(board.pieces()), set())
        washes = faint(theme.pens["orange"], 0.2), faint(theme.crayons[0], 0.13)
        # A stroke shifts every outline by a hair, which is no reason to make them all again.
        tints = {(_roughly(c), n in main): c.outline for n, c in enumerate(board.cells)}
        self.tints.sync(tints, lambda key: shape(polygon(tints[key]), washes[key[1]]), _effort)
        thread = faint(theme.crayons[0], 0.75)
        stitches = {
            tuple(round(value / 2) for end in ends for value in end): ends
            for ends in map(cells.stitch, board.borders())
        }
        self.stitches.sync(
            stitches, lambda key: shape(polyline(stitches[key]), line=thread, width=3.5), _effort
        )
        radius = round(max(7, cells.radius * 0.26))
        self.doubts.sync(
            ((between(*cells.stitch(border), 0.5), radius) for border in board.doubtful),
            lambda key: badge("?", *key, theme.pens["orange"]),
        )
        self._amendments.show(amendments(sketch.drawing, cells))


def _roughly(cell: Cell) -> tuple[int, ...]:
    xs, ys = zip(*cell.outline, strict=True)
    area = sum(x * v - y * u for (x, y), (u, v) in pairwise((*cell.outline, cell.outline[0]))) / 2
    return tuple(round(v / 2) for v in (min(xs), min(ys), max(xs), max(ys), 4 * abs(area) ** 0.5))


def _effort(key: object) -> float:
    return 1 / 100
