"""A game's own part of the side column."""

from collections.abc import Sequence
from typing import Any, Self

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkplay_engine.search.searcher import Judgement


class Panel(QWidget):
    """Shows what does not fit on the board, such as cards, and holds a game's switches."""

    helped = Signal()  # it has shown something that counts as a hint
    needed_to_move = False  # if so, it comes before a hint where the two do not fit

    def refresh(self) -> None:
        """Follows the view, which is showing a new position."""

    def carry_on_from(self, old: Self) -> None:
        """Sets its switches as they were before its screen was remade."""

    def allow_help(self, allowed: bool) -> None:
        """Offers or withholds its aids that count as hints."""

    def show_values(self, judgements: Sequence[Judgement[Any]]) -> None:
        """Lists what moves are worth, in a game whose moves have no place on the board."""
