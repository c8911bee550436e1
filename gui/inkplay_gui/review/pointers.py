"""Marks on the board for the move that was played, and for a better one."""

from typing import Any

from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.board import Cell
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import group, letters, oval, rounded, shape
from inkplay_gui.games.presenter import Presenter
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.words import tr


class Pointers:
    def __init__(self, presenter: Presenter[Any, Any]) -> None:
        self._presenter = presenter
        self._layer = presenter.layer(Depth.TAGS)
        self.shown: tuple[str, str] = ("", "")

    def show(self, played: str, better: str, *, afresh: bool = False) -> None:
        """Either may be empty."""
        if (played, better) == self.shown and not afresh:
            return
        self.shown = played, better
        presenter, theme = self._presenter, colours()
        presenter.point_out(better or None)
        self._layer.clear()
        if played and (cell := presenter.place(played)):
            colour = theme.players[presenter.player]
            self._layer.add(shape(oval(cell.centre, cell.radius), faint(colour, 0.15), colour, 5))
            self._layer.add(self._tag(tr("played"), cell, -1, colour))
        if better and (cell := presenter.place(better)):
            text = tr("better") if played else tr("best")
            shared = played and presenter.place(played) is cell
            self._layer.add(self._tag(text, cell, 1 if shared else -1, theme.pens["orange"]))

    def _tag(self, text: str, cell: Cell, side: int, colour: str) -> QGraphicsItem:
        size = self._presenter.cells.radius * 0.42
        words = letters(text, (cell.centre[0], cell.centre[1] + side * cell.radius * 0.75), size)
        box = words.boundingRect().adjusted(-size / 2, -size / 4, size / 2, size / 4)
        return group(
            shape(rounded(box, size / 2), colours().paper, colour), shape(words, colours().ink)
        )
