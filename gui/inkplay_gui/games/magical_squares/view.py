"""Draws Magical Squares: both players' squares side by side, and the move being written."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.games.magical_squares.rules import (
    CENTRE,
    CORNERS,
    EDGES,
    MagicalSquares,
    Numbers,
    Sheets,
    square,
)
from inkplay_engine.session import Snapshot
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import writing
from inkplay_gui.game_base.board_view import BoardView, Stage
from inkplay_gui.game_base.targets import Path, Target
from inkplay_gui.games.magical_squares.numerals import folded
from inkplay_gui.games.magical_squares.square import Square
from inkplay_gui.theme.style import colours


class MagicalSquaresView(BoardView[MagicalSquares, Sheets]):
    decoration_opacity = 0.14

    def __init__(self, game: MagicalSquares, stage: Stage) -> None:
        super().__init__(game, stage)
        first = Square(stage, 0, 0, self.motion)
        self._grid = self.ink.bounds(s for s in stage.drawing.strokes if not s.colour)
        self._shift = shift = max(4.7 * first.unit, self._grid.width() + 1.4 * first.unit)
        self.squares = (first, Square(stage, 1, shift, self.motion))
        self._copy = Ink(stage.scene, (shift, 0), self.decoration_opacity)
        self._copy.draw(stage.drawing.strokes)
        self._pencil = self.layer(Depth.ADVICE)
        self._advised: dict[int, Fraction] = {}
        self._draft: dict[int, Fraction] = {}

    def bounds(self) -> QRectF:
        around = QRectF(
            QPointF(*self.squares[0].spot(-2.05, -2.55)), QPointF(*self.squares[1].spot(2.7, 3.8))
        )
        return around | self._grid | self._grid.translated(self._shift, 0)

    def targets(self) -> Sequence[Target]:
        return []

    def paths(self, move: str) -> Sequence[Path]:
        """Lists none, since a move is typed, and fills several places."""
        return []

    def show(self, snapshot: Snapshot) -> None:
        if (snapshot.view, snapshot.can_move) != (self.seen, self.can_move):
            self._draft = {}  # it was another turn's, and may be another player's secret
        super().show(snapshot)

    def show_draft(self, numbers: dict[int, Fraction]) -> None:
        """Writes the half-made move into the square of the player to move."""
        self._draft = numbers
        self.draw()

    def _written(self, player: int) -> dict[int, Fraction]:
        numbers = square(*(*self.seen[player::2], (), ())[:2])
        return numbers | self._draft if self.can_move and player == self.player else numbers

    def draw(self) -> None:
        for player, drawn in enumerate(self.squares):
            moves = self.seen[player::2]
            places = (CORNERS, (*EDGES, CENTRE))
            hidden = places[len(moves) - 1] if moves and not moves[-1] else ()
            drawn.show(self._written(player), hidden, max(0, self.game.head_start * (-1) ** player))
        self._draw_advice()

    def point_out(self, move: str | None) -> None:
        """Pencils the move in: large in an empty place, and small under another number."""
        numbers: Numbers = self.game.read(move or "")
        self._advised = square(numbers, ()) if len(numbers) == 4 else square((), numbers)
        self._pencil.clear()
        self._draw_advice()

    def _draw_advice(self) -> None:
        own, written = self.squares[self.player], self._written(self.player)

        def pencil(key: tuple[int, bool]) -> QGraphicsItem:
            (place, under), unit = key, own.unit
            (x, y), text = own.centres[place], folded(self._advised[place])
            down, height, room = (0.33, 0.22, 0.3) if under else (0, 0.38, 0.8)
            spot, colour = (x, y + down * unit), colours().warning
            return writing(text, spot, height * unit, colour, QPointF(0.84, room) * unit)

        unmet = [place for place, number in self._advised.items() if written.get(place) != number]
        self._pencil.sync(((place, place in written) for place in unmet), pencil)
