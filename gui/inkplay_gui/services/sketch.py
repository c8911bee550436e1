"""The drawing being edited, its history, and the board that is read from it."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from inkplay_engine.board import Board
from inkplay_engine.drawing import Correction, Drawing, Stroke
from inkplay_engine.ink.reading import Reading
from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.i18n import translate
from inkplay_gui.services import jobs
from inkplay_gui.services.worker import Worker


class Sketch(QObject):
    """A drawing that is being edited. It outlives the editor, and so does its undo history."""

    drawn = Signal()  # the drawing has changed
    read = Signal()  # its reading has come
    refused = Signal(str)  # a change, with the reason

    def __init__(self, page: Page, reader: Worker) -> None:
        super().__init__()
        self.drawing = page.drawing
        self.board = page.board  # None while it is being read, or if it cannot be
        self.cells = CellMap(page.board or Board())  # as last read
        self.problem = ""
        self.history = QUndoStack(self)
        self.points_held = _points(page.drawing.strokes)  # by the drawing and its history
        self.being_drawn = False  # it has been edited since its page was opened
        self.keeps_game = False  # a game was chosen for it, which only a person may change
        self._reader = reader
        self._reading: Reading | None = None  # of this drawing, once it has come
        self._board_was_saved = page.board is not None
        self._saved = page  # until its corrections have been checked against today's reading
        self._outdated: set[Correction] = set()

    @property
    def reading(self) -> Reading:
        """The board as it was last read, with what was left out of it if that is known."""
        board = self.cells.board
        return self._reading if self._reading and self._reading.board == board else Reading(board)

    def edit(self, drawing: Drawing) -> None:
        """Changes the drawing, as one step that can be undone."""
        try:
            drawing.check_size()
        except InkplayError as error:
            self.drawn.emit()
            self.refused.emit(translate(error.text))
        else:
            if drawing != self.drawing:
                known = set(map(id, self.drawing.strokes))
                self.points_held += _points(s for s in drawing.strokes if id(s) not in known)
                self.being_drawn = True
                self.history.push(_Edit(self._become, self.drawing, drawing))
            else:  # the tool may be showing strokes that are equal to ours, but not the same
                self.drawn.emit()

    def correct(self, correction: Correction) -> None:
        self.edit(replace(self.drawing, corrections=(*self.drawing.corrections, correction)))

    def withdraw(self, correction: Correction) -> None:
        """Takes one correction away, and keeps those that were made after it."""
        kept = tuple(each for each in self.drawing.corrections if each != correction)
        self.edit(replace(self.drawing, corrections=kept))

    def _become(self, drawing: Drawing) -> None:
        if self._outdated.intersection(drawing.corrections):
            kept = (each for each in drawing.corrections if each not in self._outdated)
            drawing = replace(drawing, corrections=tuple(kept))
        self.drawing, self.board, self.problem = drawing, None, ""
        self._board_was_saved = False
        self.drawn.emit()
        self.look()

    def look(self) -> None:
        """Has the drawing read, unless that has been done."""
        if self.board is None or self._reading is None:
            job = partial(jobs.read_for_editing, self.drawing)
            self._reader.run(job, self._take, refused=self._fail)

    def forget_saved_board(self) -> None:
        """Goes over to today's reading, which is the one that any correction will change.

        Until then a page keeps the board that it was saved with, though it might be read otherwise.
        """
        self._board_was_saved = False
        if self.board and self._reading and self._reading.board != self.board:
            self._take(self._reading)

    def _take(self, reading: Reading) -> None:
        self._reading = reading
        if not self._board_was_saved:
            saved, self._saved = self._saved, Page()
            if outdated := _outdated_crosses(saved, reading):
                self._outdated = outdated
                self._become(self.drawing)
                return
            self.board, self.cells = reading.board, CellMap(reading.board)
        self.read.emit()

    def _fail(self, error: InkplayError) -> None:
        if not self._board_was_saved:
            self.problem, self.board, self.cells = translate(error.text), None, CellMap(Board())
            self.read.emit()


def _points(strokes: Iterable[Stroke]) -> int:
    return sum(len(stroke.points) for stroke in strokes)


def _outdated_crosses(saved: Page, reading: Reading) -> set[Correction]:
    """Finds the crosses on scraps that an older recogniser took for cells.

    Such a scrap may now be part of a shape that the person kept, which its cross must not remove.
    """
    crosses = [each for each in saved.drawing.corrections if each.kind == "no-cell"]
    if not (saved.board and crosses):
        return set()
    left_out, board = CellMap(Board(cells=reading.left_out)), CellMap(reading.board)
    lost = (cell.centre for cell in saved.board.cells if board.at(cell.centre) is None)
    kept = set(map(left_out.at, lost)) - {None}
    return {cross for cross in crosses if left_out.at(cross.points[0]) in kept}


class _Edit(QUndoCommand):
    """One change. Drawings share their strokes, so keeping both ends costs little."""

    def __init__(self, become: Callable[[Drawing], None], before: Drawing, after: Drawing) -> None:
        super().__init__()
        self._become, self._before, self._after = become, before, after

    def redo(self) -> None:
        self._become(self._after)

    def undo(self) -> None:
        self._become(self._before)
