"""The drawing being edited, its history, and the board that is read from it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from inkplay_engine.board import Board
from inkplay_engine.drawing import Correction, Drawing
from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.i18n import translate
from inkplay_gui.services import jobs
from inkplay_gui.services.worker import Worker


class Sketch(QObject):
    """Outlives the editor's screen, so that undo still works after a game."""

    drawn = Signal()
    read = Signal()
    refused = Signal(str)

    def __init__(self, page: Page, reader: Worker) -> None:
        super().__init__()
        self.drawing = page.drawing
        self.board = page.board  # None while it is being read, or if it cannot be
        self.cells = CellMap(page.board or Board())  # as last read
        self.problem = ""
        self.history = QUndoStack(self)
        self._reader = reader

    def edit(self, drawing: Drawing) -> None:
        try:
            drawing.check_size()
        except InkplayError as error:
            self.drawn.emit()
            self.refused.emit(translate(error.text))
        else:
            if drawing != self.drawing:
                self.history.push(_Edit(self, drawing))
            else:  # the tool may be showing strokes that are equal to ours, but not the same
                self.drawn.emit()

    def correct(self, correction: Correction) -> None:
        self.edit(replace(self.drawing, corrections=(*self.drawing.corrections, correction)))

    def become(self, drawing: Drawing) -> None:
        self.drawing, self.board, self.problem = drawing, None, ""
        self.drawn.emit()
        self.look()

    def look(self) -> None:
        """Reads the drawing, unless that has been done."""
        if self.board is None:
            job = partial(jobs.read_drawing, self.drawing)
            self._reader.run(job, self._take, refused=self._fail)

    def _take(self, board: Board) -> None:
        self.board, self.cells = board, CellMap(board)
        self.read.emit()

    def _fail(self, error: InkplayError) -> None:
        self.problem, self.cells = translate(error.text), CellMap(Board())
        self.read.emit()


class _Edit(QUndoCommand):
    """Drawings share their strokes, so the two ends of any change cost little to keep."""

    def __init__(self, sketch: Sketch, after: Drawing) -> None:
        super().__init__()
        self._become, self._before, self._after = sketch.become, sketch.drawing, after

    def redo(self) -> None:
        self._become(self._after)

    def undo(self) -> None:
        self._become(self._before)
