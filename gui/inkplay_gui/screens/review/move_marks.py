"""Marks on the board for the move that was played, and for a better one."""

from collections.abc import Callable

from PySide6.QtWidgets import QGraphicsItem

from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import group, letters, oval, rounded, shape
from inkplay_gui.game_base.board_view import AnyView
from inkplay_gui.game_base.targets import Spot
from inkplay_gui.i18n import tr
from inkplay_gui.theme.style import colours, faint


class MoveMarks:
    def __init__(self, view: AnyView, point_out: Callable[[str | None], object]) -> None:
        self._view, self._point_out = view, point_out
        self._layer = view.layer(Depth.TAGS)
        self.shown: tuple[str, str] = ("", "")

    def show(self, played: str, better: str, *, afresh: bool = False) -> None:
        """Marks the move that was played and a better one. An empty text means no such move."""
        if (played, better) == self.shown and not afresh:
            return
        self.shown = played, better
        view, theme = self._view, colours()
        self._point_out(better or None)
        self._layer.clear()
        if played and (spot := view.place(played)):
            colour = theme.players[view.player]
            self._layer.add(shape(oval(spot.centre, spot.radius), faint(colour, 0.15), colour, 5))
            # Translators: "played", "better" and "best" are tags on moves on the board.
            self._layer.add(self._tag(tr("played"), spot, -1, colour))
        if better and (spot := view.place(better)):
            text = tr("better") if played else tr("best")
            shared = played and view.place(played) == spot
            self._layer.add(self._tag(text, spot, 1 if shared else -1, theme.pens["orange"]))

    def _tag(self, text: str, spot: Spot, side: int, colour: str) -> QGraphicsItem:
        size = self._view.cells.radius * 0.42
        words = letters(text, (spot.centre[0], spot.centre[1] + side * spot.radius * 0.75), size)
        box = words.boundingRect().adjusted(-size / 2, -size / 4, size / 2, size / 4)
        return group(
            shape(rounded(box, size / 2), colours().paper, colour), shape(words, colours().ink)
        )
