"""Marks on the drawing what each start is worth."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.analysis.fairness import Fairness
from inkplay_engine.analysis.ordinary_play import Tally
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import writing
from inkplay_gui.game_base.board_view import AnyView
from inkplay_gui.game_base.values import value_text
from inkplay_gui.i18n import tr
from inkplay_gui.screens.fairness.sentences import ENOUGH_GAMES, percent
from inkplay_gui.theme.style import colours, faint

_AT_ONCE = 30
_GAMES_FOR_A_TINT = 6


class Mark(NamedTuple):
    """What is shown on one cell."""

    cell: int
    share: float  # the first player's, from 0 to 1
    text: str


def ordinary_marks(found: Fairness) -> list[Mark]:
    """Says on each start how often the first player wins from there.

    All starts are marked or none, since one without a tint would look even.
    """
    tallies = found.ordinary_by_start
    games = min((tally.games for tally in tallies.values()), default=0)
    if games < _GAMES_FOR_A_TINT:
        return []

    def text(tally: Tally) -> str:
        return tr("{chance}%", chance=percent(tally.wins, tally)) if games >= ENOUGH_GAMES else ""

    return [Mark(cell, tally.share, text(tally)) for cell, tally in tallies.items()]


def best_play_marks(found: Fairness) -> list[Mark]:
    """Writes on every start but those that are proved to lose, which only get their tint."""

    def text(start: Judgement[int]) -> str:
        return "" if start.proven == "loss" else value_text(start)

    return [Mark(start.move, start.expected, text(start)) for start in found.starts]


class StartMap:
    """Tints each cell in the colour of the player whom a start there favours."""

    def __init__(self, view: AnyView) -> None:
        self.marks: list[Mark] = []
        self._cells = view.cells
        self._tints, self._labels = view.layer(Depth.TINT), view.layer(Depth.ADVICE)

    def show(self, marks: list[Mark]) -> None:
        self.marks = marks
        self._tints.sync(marks, self._tint, lambda _: 1 / _AT_ONCE)
        written = (mark for mark in marks if mark.text)
        self._labels.sync(written, self._label, lambda _: 1 / _AT_ONCE)

    def _tint(self, mark: Mark) -> QGraphicsItem:
        strength = min(0.5, 1.4 * abs(mark.share - 0.5))
        return self._cells.tint(mark.cell, faint(colours().crayons[mark.share < 0.5], strength))

    def _label(self, mark: Mark) -> QGraphicsItem:
        cell = self._cells.cells[mark.cell]
        room = QPointF(1.5 * cell.radius, cell.radius)
        return writing(mark.text, cell.centre, 0.55 * cell.radius, room=room)
