"""The tools that correct how the drawing was read, without touching its ink."""

import math

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.board import Border
from inkplay_engine.drawing import Correction, Point
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import between, polyline, shape
from inkplay_gui.canvas.tool import Pointer, Tool
from inkplay_gui.i18n import tr
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours, faint


class _Gesture(Tool):
    """A click or a dashed line, which leaves no ink."""

    def __init__(self, sketch: Sketch, scene: QGraphicsScene) -> None:
        self.sketch = sketch
        self.line: list[Point] = []
        self._trace = Layer(scene, Depth.ADVICE)
        self._glow = Layer(scene, Depth.GLOW)

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def hover(self, pointer: Pointer | None) -> None:
        cells = self.sketch.cells
        cell = cells.at(pointer.point) if pointer else None
        blue = faint(colours().pens["blue"], 0.18)
        self._glow.sync([] if cell is None else [(cell, cells)], lambda k: cells.tint(k[0], blue))

    def press(self, pointer: Pointer) -> None:
        self.line = [pointer.point]

    def drag(self, pointer: Pointer) -> None:
        self.line.append(pointer.point)
        self.hover(pointer)
        blue = colours().pens["blue"]
        self._trace.show(shape(polyline(self.line), line=blue, width=3, dashed=True))

    def cancel(self) -> None:
        self._trace.clear()
        self._glow.clear()

    def release(self, pointer: Pointer) -> None:
        self.line.append(pointer.point)
        self.cancel()
        dragged = any(math.dist(self.line[0], point) > 8 * pointer.pixel for point in self.line)
        self.finish(dragged=dragged)

    def finish(self, *, dragged: bool) -> None:
        raise NotImplementedError

    def ends(self) -> Border | None:
        """The two cells that the line joins."""
        a, b = self.sketch.cells.at(self.line[0]), self.sketch.cells.at(self.line[-1])
        return None if a is None or b is None or a == b else (min(a, b), max(a, b))

    def centres(self, border: Border) -> tuple[Point, ...]:
        return tuple(self.sketch.cells.cells[cell].centre for cell in border)


class Fixer(_Gesture):
    def finish(self, *, dragged: bool) -> None:
        board = self.sketch.cells.board
        if border := self.ends() if dragged else self._stitch_at(self.line[0]):
            # A click on a doubtful border says yes to it; a second click says no.
            settling = border in board.doubtful and not dragged
            joined = border[1] in board.neighbours[border[0]] and not settling
            self.sketch.correct(
                Correction("no-border" if joined else "border", self.centres(border))
            )
        elif (cell := self.sketch.cells.at(self.line[0])) is not None and not dragged:
            self.sketch.correct(Correction("no-cell", (board.cells[cell].centre,)))
        elif not dragged:
            self.sketch.correct(Correction("cell", (self.line[0],)))
        else:
            self.sketch.refused.emit(tr("To change a border, drag from one cell into the other."))

    def _stitch_at(self, point: Point) -> Border | None:
        cells = self.sketch.cells
        distances = {
            border: math.dist(point, between(*cells.stitch(border), 0.5))
            for border in (*cells.board.borders(), *cells.board.doubtful)
        }
        near = [border for border, far in distances.items() if far < 0.33 * cells.radius]
        return min(near, key=lambda border: distances[border], default=None)


class Merger(_Gesture):
    def finish(self, *, dragged: bool) -> None:
        if pair := self.ends():
            self.sketch.correct(Correction("merge", self.centres(pair)))
        else:
            self.sketch.refused.emit(tr("To merge two cells, drag from one into the other."))


class Splitter(_Gesture):
    def finish(self, *, dragged: bool) -> None:
        if dragged:
            self.sketch.correct(Correction("split", tuple(self.line)))
        else:
            self.sketch.refused.emit(tr("To split a cell, drag right across it."))
