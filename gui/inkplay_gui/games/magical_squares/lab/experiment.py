"""The base class of the lab's pages."""

from collections.abc import Iterable
from fractions import Fraction

from PySide6.QtWidgets import QWidget

from inkplay_engine.games.magical_squares.rules import CORNERS
from inkplay_gui.games.magical_squares.numerals import spell
from inkplay_gui.i18n import tr
from inkplay_gui.plots.plot import Plot
from inkplay_gui.services.worker import Worker
from inkplay_gui.widgets.controls import announce, column, container, label, row, scrolling
from inkplay_gui.widgets.task_progress import TaskProgress

# It keeps four corners from reading as one number or as a score.
_DOT = "\N{NARROW NO-BREAK SPACE}·\N{NARROW NO-BREAK SPACE}"


class Experiment(QWidget):
    """An experiment has a question, its computed answer, a plot and a side column."""

    def __init__(self, question: str, thinker: Worker, plot: Plot) -> None:
        super().__init__()
        self.highest = 2
        self.thinker, self.plot = thinker, plot
        self.answer = label(role="heading")
        self.answer.setMinimumHeight(2 * self.answer.fontMetrics().lineSpacing() + 2)
        self.task = TaskProgress(self.compute, thinker.cancel)
        self.side = column(margin=10, gap=8)
        self.question = label(question, "title")
        self.paper = column(indented(self.question), indented(self.answer), gap=0)
        self.paper.setContentsMargins(0, 6, 0, 6)
        self.paper.addWidget(plot, 2)
        aside = container(column(scrolling(self.side), container(row(self.task, margin=6)), gap=0))
        aside.setFixedWidth(262)
        self.setLayout(row(container(self.paper, "paper"), aside, gap=0))

    def compute(self) -> None:
        """Starts working out the answer, for corners from 1 to `highest`."""
        raise NotImplementedError

    def clear_answer(self) -> None:
        """Shows that work has begun, since an answer for other numbers must not stay in sight."""
        self.answer.setText("")
        self.plot.set(None)
        self.task.report(tr("Working it out…"))

    def conclude(self, answer: str) -> None:
        """Shows the answer, and has a screen reader speak it."""
        self.task.finish()
        self.answer.setText(answer)
        self.plot.setAccessibleDescription(answer)
        announce(self, answer)


def indented(words: QWidget) -> QWidget:
    """Keeps some words clear of the paper's edges."""
    words.setContentsMargins(14, 0, 14, 0)
    return words


def spaced(corners: Iterable[int], gap: str = _DOT) -> str:
    """Lists corners in reading order, as a game does, though the rules hold them clockwise."""
    return gap.join(spell(Fraction(n)) for _, n in sorted(zip(CORNERS, corners, strict=True)))
