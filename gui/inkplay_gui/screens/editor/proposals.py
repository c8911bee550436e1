"""Works out what a click or a drag of the Fix tool would do, before it is made."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPathStroker

from inkplay_engine.board import Border, Cell
from inkplay_engine.drawing import Correction, CorrectionKind, Drawing, Point
from inkplay_engine.ink.reading import Reading
from inkplay_engine.text import Text
from inkplay_gui.canvas.border_marks import merges, removed_borders
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.shapes import between, polygon, polyline

_NARROW = 0.55  # of the usual radius: a thinner shape is preferred to the border beside it
_REACH = 6  # pixels by which a narrow shape or a border may be missed
_BORDER_REACH = 0.33  # of the radius of the smaller of its cells
_MIDDLE = 0.7  # radii from a cell's centre, within which a drag is aimed at that cell
_CROSSING = 1.45  # radii: a line that runs so far through a cell is meant to cut it


class Proposal(NamedTuple):
    """A correction, with the sentence and the shapes that show what it would do."""

    correction: Correction
    sentence: Text
    shapes: tuple[Cell, ...] = ()
    border: Border | None = None
    withdraws: bool = False  # it takes the correction back, rather than making it


def plus_spot(structure: Sequence[Cell]) -> tuple[Point, float]:
    """Says where the + that adds another structure lies, and how large it is."""
    roomiest = max(structure, key=lambda cell: cell.radius)
    return roomiest.centre, min(22, max(9, roomiest.radius * 0.5))


class Proposer:
    """Answers for one reading of one drawing."""

    def __init__(self, drawing: Drawing, reading: Reading, cells: CellMap, ink: QRectF) -> None:
        self._reading, self._cells, self._ink = reading, cells, ink
        board = cells.board
        borders = {*board.borders(), *board.doubtful, *removed_borders(drawing, cells)}
        self._middles = {pair: between(*cells.stitch(pair), 0.5) for pair in sorted(borders)}
        splits = (each for each in drawing.corrections if each.kind == "split")
        self._lines = [(each, polyline(each.points)) for each in (*merges(drawing, cells), *splits)]
        self._outlines = {
            id(cell): polygon(cell.outline)
            for group in (board.cells, reading.left_out, *reading.others)
            for cell in group
        }

    def click(self, point: Point, pixel: float) -> Proposal | None:
        """Proposes what a click would do. `pixel` is the size of a pixel on the paper."""
        if made := self._line_at(point, _REACH * pixel):
            return _withdrawal(made)
        board, left_out = self._cells.board.cells, self._reading.left_out
        under = [cell for cell in (*left_out, *board) if self._touches(cell, point, 0)]
        smallest = min(under, key=lambda cell: cell.radius, default=None)
        if smallest and self._is_narrow(smallest):
            return self._toggle_shape(smallest)
        if border := self._border_at(point, pixel):
            return self._toggle_border(border)
        if smallest:
            return self._toggle_shape(smallest)
        for cell in filter(self._is_narrow, (*board, *left_out)):
            if self._touches(cell, point, _REACH * pixel):
                return self._toggle_shape(cell)
        for structure in self._reading.others:
            if any(self._touches(cell, point, 0) for cell in structure):
                return _choose(structure, point)
        if self._ink.contains(*point):
            sentence = Text("Click to make a new shape here, out to the lines around it.")
            return Proposal(Correction("cell", (point,)), sentence)
        return None

    def _line_at(self, point: Point, reach: float) -> Correction | None:
        """Finds the latest merge or split whose mark is at a point."""
        stroker, spot = QPainterPathStroker(), QPointF(*point)
        stroker.setWidth(2 * reach)
        for made, line in reversed(self._lines):
            near = line.boundingRect().adjusted(-reach, -reach, reach, reach).contains(spot)
            if near and stroker.createStroke(line).contains(spot):
                return made
        return None

    def _is_narrow(self, cell: Cell) -> bool:
        return cell.radius < _NARROW * self._cells.radius

    def _touches(self, cell: Cell, point: Point, reach: float) -> bool:
        reach = max(reach, 1e-3)
        around = QRectF(point[0] - reach, point[1] - reach, 2 * reach, 2 * reach)
        return self._outlines[id(cell)].intersects(around)

    def _border_at(self, point: Point, pixel: float) -> Border | None:
        distances = {pair: math.dist(point, middle) for pair, middle in self._middles.items()}
        nearest = min(distances, key=distances.__getitem__, default=None)
        if nearest is None:
            return None
        smaller = min(self._cells.cells[cell].radius for cell in nearest)
        reach = _BORDER_REACH * min(self._cells.radius, max(smaller, _NARROW * self._cells.radius))
        return nearest if distances[nearest] < max(reach, _REACH * pixel) else None

    def _toggle_shape(self, cell: Cell) -> Proposal:
        if cell in self._cells.cells:
            sentence = Text("Click to leave this shape out of the game.")
            return Proposal(Correction("no-cell", (cell.centre,)), sentence, (cell,))
        sentence = Text("Click to bring this shape into the game.")
        return Proposal(Correction("cell", (cell.centre,)), sentence, (cell,))

    def _toggle_border(self, border: Border) -> Proposal:
        board = self._cells.board
        if self._touch(border) and border not in board.doubtful:
            sentence = Text("Click to say that these two do not touch.")
            return self._about(border, "no-border", sentence)
        return self._about(border, "border", Text("Click to say that these two touch."))

    def _touch(self, pair: Border) -> bool:
        return pair[1] in self._cells.board.neighbours[pair[0]]

    def _about(self, pair: Border, kind: CorrectionKind, sentence: Text) -> Proposal:
        shapes = tuple(self._cells.cells[cell] for cell in pair)
        correction = Correction(kind, tuple(cell.centre for cell in shapes))
        return Proposal(correction, sentence, shapes, None if kind == "merge" else pair)

    def drag(self, line: Sequence[Point]) -> Proposal | None:
        """Proposes a split for a line across a shape, or a merge or border for one between two."""
        if not (pair := self._ends(line)):
            return self.split(line)
        aimed = self._in_a_middle(line[0]) and self._in_a_middle(line[-1])
        if not aimed and set(self._crossed(line)) - set(pair):
            return self.split(line)
        if self._touch(pair):
            return self.merge(line)
        return self._about(pair, "border", Text("Let go to say that these two touch."))

    def merge(self, line: Sequence[Point]) -> Proposal | None:
        pair = self._ends(line)
        return pair and self._about(pair, "merge", Text("Let go to make these two one shape."))

    def split(self, line: Sequence[Point]) -> Proposal | None:
        if not (crossed := self._crossed(line)):
            return None
        shapes = tuple(self._cells.cells[cell] for cell in crossed)
        sentence = Text("Let go to cut along this line.")
        return Proposal(Correction("split", tuple(line)), sentence, shapes)

    def _in_a_middle(self, point: Point) -> bool:
        cells = self._cells.cells
        return any(math.dist(point, cell.centre) < _MIDDLE * cell.radius for cell in cells)

    def _ends(self, line: Sequence[Point]) -> Border | None:
        a, b = self._cells.at(line[0]), self._cells.at(line[-1])
        return None if a is None or b is None or a == b else (min(a, b), max(a, b))

    def _crossed(self, line: Sequence[Point]) -> list[int]:
        """Lists the cells that the line runs far enough through to cut."""
        step = self._cells.radius / 8 or 1
        lengths: dict[int | None, float] = defaultdict(float)
        for start, end in pairwise(line):
            count = 1 + min(200, int(math.dist(start, end) / step))
            for n in range(count):
                cell = self._cells.at(between(start, end, (n + 0.5) / count))
                lengths[cell] += math.dist(start, end) / count
        return [
            cell
            for cell, length in lengths.items()
            if cell is not None and length > _CROSSING * self._cells.cells[cell].radius
        ]


def _withdrawal(made: Correction) -> Proposal:
    if made.kind == "merge":
        return Proposal(made, Text("Click to make these separate shapes again."), withdraws=True)
    return Proposal(made, Text("Click to take this cut away."), withdraws=True)


def _choose(structure: tuple[Cell, ...], point: Point) -> Proposal:
    centre, radius = plus_spot(structure)
    if math.dist(point, centre) < radius:
        sentence = Text("Click to play on this drawing as well.")
        return Proposal(Correction("add-board", (centre,)), sentence, structure)
    sentence = Text("Click to play on this drawing instead, or on its + to play on both.")
    return Proposal(Correction("board", (centre,)), sentence, structure)
