"""“Make it fairer”: one border to add or remove, shown on the drawing."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGraphicsItem, QWidget

from inkplay_engine.analysis.border_change import BorderChange
from inkplay_engine.board import Border
from inkplay_engine.drawing import Correction
from inkplay_engine.games.grapes.border_change import find_border_change
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import badge, between, group, polyline, shape
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.games.presenter import Presenter
from inkplay_gui.look.theme import colours
from inkplay_gui.widgets import announce, button, column, label
from inkplay_gui.words import tr
from inkplay_gui.worker import Worker
from inkplay_gui.working import Working

_SECONDS = 30


class Mender(QWidget):
    began = Signal()  # to use the thinker

    def __init__(self, presenter: Presenter[Any, Any], sketch: Sketch, thinker: Worker) -> None:
        super().__init__()
        self.suggestion: BorderChange | None = None
        self.marks = presenter.layer(Depth.ADVICE)
        self._presenter, self._sketch, self._thinker = presenter, sketch, thinker
        self.ask = button(tr("Make it fairer"), self._search, main=True)
        self.working = Working(thinker, self._search)
        self._aim = label(tr("Looks for one border that leaves just one winning start."), "note")
        self.answer = label()
        self.apply = button("", self._apply, main=True)
        self.apply.hide()
        self.setLayout(column(self.ask, self.working, self._aim, self.answer, self.apply))

    def pause(self) -> None:
        """The thinker is needed for something else."""
        if self.working.running:
            self.working.finish()
            self.ask.show()

    def _search(self) -> None:
        self.began.emit()
        self.working.report(tr("Trying borders, {seconds} seconds at most…", seconds=_SECONDS))
        self.working.button.setFocus()
        self.ask.hide()
        self._thinker.run(
            partial(find_border_change, self._presenter.stage.board, _SECONDS), self._show
        )

    def _show(self, suggestion: BorderChange) -> None:
        self.suggestion = suggestion
        self._aim.hide()
        self.answer.setText(self._words(suggestion))
        announce(self, self.answer.text())
        if suggestion.border:
            adding = suggestion.verdict == "add"
            self.marks.show(self._mark(suggestion.border, adding=adding))
            self.apply.setText(tr("Add this border") if adding else tr("Remove this border"))
            self.apply.show()
            self.apply.setFocus()
        self.working.finish()

    def _words(self, suggestion: BorderChange) -> str:
        name = self._presenter.stage.names[0]
        if suggestion.verdict == "not-needed":
            return tr("No change is needed: {name} has exactly one winning start.", name=name)
        if not suggestion.border and suggestion.complete:
            return tr("None was found. No one border does it, short of breaking the bunch in two.")
        if not suggestion.border:
            return tr("None was found in the time. On a smaller bunch, every border can be tried.")
        text = (
            "Add a border at the +, so that flies can cross there, and {name} has "
            "exactly one winning start. That is proved. Your ink stays as it is."
            if suggestion.verdict == "add"
            else "Remove the border at the ×, so that no fly can cross there, and {name} has "
            "exactly one winning start. That is proved. Your ink stays as it is."
        )
        return tr(text, name=name)

    def _mark(self, border: Border, *, adding: bool) -> QGraphicsItem:
        cells, blue = self._presenter.cells, colours().pens["blue"]
        ends = cells.stitch(border)
        return group(
            *(shape(cells.outlines[cell], line=blue, width=6) for cell in border),
            shape(polyline(ends), line=blue, width=9),
            badge("+" if adding else "×", between(*ends, 0.5), cells.radius * 0.5, blue),
        )

    def _apply(self) -> None:
        if self.suggestion and (border := self.suggestion.border):
            centres = tuple(self._presenter.cells.cells[cell].centre for cell in border)
            adding = self.suggestion.verdict == "add"
            self._sketch.correct(Correction("border" if adding else "no-border", centres))
