"""Draws Black Hole: the numbers, and the hole that swallows some of them at the end."""

import cmath
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.games.black_hole.rules import BlackHole, Written, number
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import group, polyline, shape, token, writing
from inkplay_gui.game_base.board_view import BoardView, Stage
from inkplay_gui.game_base.targets import Target
from inkplay_gui.theme.style import colours, faint

_SPACE = "#120f1c"
_NUMBERS_AT_ONCE = 50


class BlackHoleView(BoardView[BlackHole, Written]):
    def __init__(self, game: BlackHole, stage: Stage) -> None:
        super().__init__(game, stage)
        self._numbers = self.layer(Depth.PIECES)
        self._last = self.layer(Depth.TINT)
        self._hole = self.layer(Depth.CRAYON)
        self._falling = self.layer(Depth.ADVICE)

    @property
    def filled(self) -> bool:
        """Whether only the hole is left."""
        return len(self.seen) == self.game.board.size - 1

    def draw(self) -> None:
        self._numbers.sync(enumerate(self.seen), self._written, lambda key: 1 / _NUMBERS_AT_ONCE)
        colour = faint(colours().pens["orange"], 0.2)
        last = () if self.filled else self.seen[-1:]
        self._last.sync(last, lambda circle: self.cells.tint(circle, colour))
        self._falling.clear()
        self._hole.sync([self.seen] if self.filled else [], lambda _: self._swallow())

    def _number(self, ply: int, circle: int) -> QGraphicsItem:
        cell, player = self.cells.cells[circle], ply % self.game.players
        room = QPointF(1.15, 1.1) * cell.radius
        digits = writing(
            str(number(ply)), cell.centre, cell.radius * 0.85, colours().players[player], room
        )
        digits.setTransformOriginPoint(*cell.centre)
        digits.setRotation(Random(circle).uniform(-7, 7))
        wash = faint(colours().crayons[player], 0.2)
        item = shape(token(player, cell.centre, cell.radius * 0.76), wash)
        digits.setParentItem(item)
        return item

    def _written(self, key: tuple[int, int]) -> QGraphicsItem:
        item = self._number(*key)
        self.motion.pop(item)
        return item

    def _swallow(self) -> QGraphicsItem:
        """Opens the hole, and sends a copy of each number beside it spiralling in."""
        hole = self.game.hole(self.seen)
        cell, around = self.cells.cells[hole], self.game.board.neighbours[hole]
        turns = [cmath.rect(cell.radius * 0.85 * n / 70, n * 0.27) for n in range(70)]
        whirl = shape(
            polyline((z.real, z.imag) for z in turns),
            line=faint("#c9b6ff", 0.7),
            width=cell.radius * 0.06,
        )
        whirl.setPos(*cell.centre)
        self.motion.run(lambda part: whirl.setRotation(900 * part), 2200)
        dark = self.cells.tint(hole, _SPACE)
        self.motion.pop(dark)
        doomed = []
        for order, circle in enumerate(around):
            shade = self.cells.tint(circle, faint(colours().ink, 0.13))
            pull = shape(polyline(self.cells.stitch((hole, circle))), line=_SPACE, width=9)
            doomed.append(group(shade, pull))
            self.motion.fade_in(doomed[-1], delay=300 + min(order, 8) * 160)
            self._fall(circle, complex(*cell.centre), 300 + min(order, 8) * 160)
        return group(*doomed, dark, whirl)

    def _fall(self, circle: int, hole: complex, delay: int) -> None:
        start = complex(*self.cells.cells[circle].centre)
        copy = self._falling.add(self._number(self.seen.index(circle), circle))
        copy.setTransformOriginPoint(start.real, start.imag)

        def fall(part: float) -> None:
            offset = hole + (start - hole) * cmath.rect(1 - part, 3 * part) - start
            copy.setPos(offset.real, offset.imag)
            copy.setScale(1 - part)
            copy.setRotation(360 * part)
            copy.setVisible(0 < part < 1)

        self.motion.run(fall, 900, delay)

    def preview(self, target: Target) -> list[QGraphicsItem]:
        shown = super().preview(target)
        if self.can_move and target.cell not in self.seen:
            shown.append(self._number(len(self.seen), target.cell))
            shown[-1].setOpacity(0.5)
        return shown
