"""The cards with which a review leads: the best move that was found, and the turning point."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkplay_engine.analysis.steps import Step
from inkplay_gui.widgets.cards import IconCard
from inkplay_gui.widgets.controls import row

_MOST_CARDS = 4


class Highlight(NamedTuple):
    """One thing worth knowing about a game, and the step that shows it, if there is one."""

    picture: str
    title: str
    text: str
    step: Step | None = None


class Highlights(QWidget):
    """Shows highlights side by side. It keeps its height, so that the board never jumps."""

    chosen = Signal(object)  # a step

    def __init__(self) -> None:
        super().__init__()
        self.shown: Sequence[Highlight] = ()
        self.cards = [IconCard() for _ in range(_MOST_CARDS)]
        cards = row(margin=5)
        for number, card in enumerate(self.cards):
            cards.addWidget(card, 1)
            card.clicked.connect(lambda _=False, n=number: self.chosen.emit(self.shown[n].step))
        self.setLayout(cards)
        self.show_all(())

    def show_all(self, highlights: Sequence[Highlight]) -> None:
        """Shows the last few, since the turning point comes last."""
        self.shown = highlights[-_MOST_CARDS:]
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(self.shown))
        for card, (picture, title, text, step) in zip(self.cards, self.shown, strict=False):
            card.fill(picture, title, text)
            card.setObjectName(picture)
            card.setEnabled(bool(step))
