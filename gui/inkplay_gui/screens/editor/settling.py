"""Walks through the doubtful borders, asking of each whether its two cells touch."""

from PySide6.QtCore import QPointF

from inkplay_engine.board import Border
from inkplay_engine.drawing import Correction
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import between
from inkplay_gui.canvas.view import Canvas
from inkplay_gui.i18n import paragraph, tr, tr_plural
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.theme.style import colours, faint

_MARGIN = 40  # pixels that a question keeps from the edge of the paper


class Settling:
    """Asks about the first doubt of the latest reading, so that Undo brings a question back."""

    def __init__(self, sketch: Sketch, canvas: Canvas) -> None:
        self.active = False
        self._sketch, self._canvas = sketch, canvas
        self.marks = Layer(canvas.scene(), Depth.TAGS)

    @property
    def _doubts(self) -> tuple[Border, ...]:
        return self._sketch.cells.board.doubtful

    @property
    def question(self) -> str:
        others = len(self._doubts) - 1
        rest = tr_plural(
            "There is {count} more after this.", "There are {count} more after this.", others
        )
        return paragraph(tr("Do these two touch?"), rest if others else "")

    def set_active(self, active: bool) -> None:
        self.active = active
        self.refresh()

    def refresh(self) -> None:
        """Marks the two cells in question and brings them into view, or stops if none is left."""
        self.active = self.active and bool(self._doubts)
        self.marks.clear()
        if not self.active:
            return
        cells, pair, blue = self._sketch.cells, self._doubts[0], colours().pens["blue"]
        spot = between(*cells.stitch(pair), 0.5)
        self.marks.show(*(cells.tint(cell, faint(blue, 0.3)) for cell in pair))
        view = self._canvas.viewport().rect()
        pixel = self._canvas.mapFromScene(QPointF(*spot))
        if not view.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN).contains(pixel):
            self._canvas.slide(QPointF(view.center() - pixel))

    def answer(self, touching: bool) -> None:
        """Settles the doubt, unless the last answer is still being read."""
        if self.active and self._sketch.board:
            centres = tuple(self._sketch.cells.cells[cell].centre for cell in self._doubts[0])
            self._sketch.correct(Correction("border" if touching else "no-border", centres))
