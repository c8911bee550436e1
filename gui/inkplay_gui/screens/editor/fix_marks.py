"""Marks every correction, and all that could be brought into the game, while fixing."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.board import Board, Cell
from inkplay_engine.drawing import Correction, CorrectionKind, Point
from inkplay_gui.canvas.border_marks import cells_named
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import badge, between, cross, group, oval, polygon, polyline, shape
from inkplay_gui.screens.editor.proposals import plus_spot
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours, faint


class _Mark(NamedTuple):
    """All that decides how a correction's mark looks."""

    kind: CorrectionKind
    points: tuple[Point, ...]
    size: float


class FixMarks:
    """Holds the marks of the Fix tool. Only the crosses stay when another tool is taken."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.corrections = Layer(scene, Depth.ADVICE)
        self.crosses = Layer(scene, Depth.ADVICE)
        self.left_out = Layer(scene, Depth.TINT)
        self.plus_signs = Layer(scene, Depth.ADVICE)

    def show(self, sketch: Sketch) -> None:
        reading, blue = sketch.reading, colours().pens["blue"]
        self.corrections.sync(_marks(sketch.drawing.corrections, sketch.cells), _item, _effort)
        shapes = (cell for each in (reading.left_out, *reading.others) for cell in each)
        self.left_out.sync(shapes, _pale, _effort)
        self.plus_signs.sync(map(plus_spot, reading.others), lambda spot: badge("+", *spot, blue))

    def show_crosses(self, sketch: Sketch) -> None:
        self.crosses.sync(_crosses(sketch), lambda spot: _cross(*spot), _effort)

    def clear(self) -> None:
        for layer in (self.corrections, self.left_out, self.plus_signs):
            layer.clear()


def _effort(key: object) -> float:
    return 1 / 100


def _pale(cell: Cell) -> QGraphicsItem:
    return shape(polygon(cell.outline), faint(colours().muted, 0.12))


def _crosses(sketch: Sketch) -> Iterator[tuple[Point, float]]:
    """Yields the middle and the radius of each shape that the person has crossed out."""
    points = [each.points[0] for each in sketch.drawing.corrections if each.kind == "no-cell"]
    if not points:
        return
    left_out = CellMap(Board(cells=sketch.reading.left_out))
    for point in points:
        if sketch.cells.at(point) is None and (found := left_out.at(point)) is not None:
            yield left_out.cells[found].centre, left_out.cells[found].radius


def _cross(centre: Point, radius: float) -> QGraphicsItem:
    return shape(cross(centre, 0.5 * radius), line=colours().pens["red"], width=3)


def _marks(corrections: tuple[Correction, ...], cells: CellMap) -> Iterator[_Mark]:
    """Yields a mark for each correction, other than a cross, that no later one has overruled."""
    size = round(min(14, max(7, cells.radius * 0.24)))
    for correction in dict.fromkeys(corrections):
        kind, points = correction.kind, correction.points
        if kind in ("border", "no-border"):
            pair = cells_named(correction, cells)
            if pair and (pair[1] in cells.board.neighbours[pair[0]]) == (kind == "border"):
                yield _Mark(kind, cells.stitch(pair), size)
        elif kind == "split" or (kind != "no-cell" and cells.at(points[0]) is not None):
            yield _Mark(kind, points, size)


def _item(mark: _Mark) -> QGraphicsItem:
    kind, points, size = mark
    blue, red = colours().pens["blue"], colours().pens["red"]
    (x, y), middle = points[0], between(points[0], points[-1], 0.5)
    match kind:
        case "no-border":
            return badge("×", middle, size * 0.8, red)
        case "border":
            return shape(polyline(points), line=blue, width=5)
        case "merge":
            ends = (shape(oval(point, size / 3), blue) for point in points)
            return group(shape(polyline(points), line=blue, width=3), *ends)
        case "split":
            return shape(polyline(points), line=blue, width=2.5, dashed=True)
    tick = [(x - size * 0.7, y), (x - size * 0.2, y + size * 0.6), (x + size * 0.8, y - size * 0.7)]
    return shape(polyline(tick), line=blue, width=3)
