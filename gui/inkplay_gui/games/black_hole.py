"""Black Hole on the screen."""

import cmath
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.boards import templates
from inkplay_engine.game import Over
from inkplay_engine.games.black_hole.rules import MIN_CIRCLES, BlackHole, Written, number
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import group, polyline, shape, token, writing
from inkplay_gui.games.card import GameCard, ReadyMade
from inkplay_gui.games.presenter import CellPresenter, Stage
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.widgets import column, holding, label
from inkplay_gui.words import tr

_SPACE = "#120f1c"
_NUMBERS_AT_ONCE = 50


class BlackHolePresenter(CellPresenter[BlackHole, Written]):
    def __init__(self, game: BlackHole, stage: Stage) -> None:
        super().__init__(game, stage)
        self._numbers = self.layer(Depth.PIECES)
        self._last = self.layer(Depth.TINT)
        self._hole = self.layer(Depth.CRAYON)
        self._falling = self.layer(Depth.ADVICE)
        self._heading = label(tr("Lost to the black hole"), "heading")
        self._sums = [label(role="title"), label(role="title")]
        for line, colour in zip(self._sums, colours().players, strict=True):
            line.setStyleSheet(f"color: {colour}")
        self.panel = holding(column(self._heading, *self._sums, gap=2))

    def draw(self) -> None:
        self._numbers.sync(enumerate(self.view), self._written, lambda key: 1 / _NUMBERS_AT_ONCE)
        colour = faint(colours().pens["orange"], 0.2)
        filled = len(self.view) == self.game.board.size - 1
        last = () if filled else self.view[-1:]
        self._last.sync(last, lambda circle: self.cells.tint(circle, colour))
        self._falling.clear()
        self._hole.sync([self.view] if filled else [], lambda _: self._swallow())
        for part in (self._heading, *self._sums):
            part.setVisible(filled)
        if filled:
            for player, lost in enumerate(self.game.swallowed(self.view)):
                self._sums[player].setText(self._sum(player, lost))

    def _sum(self, player: int, lost: list[int]) -> str:
        working = " + ".join(map(str, lost)) + " =\N{NO-BREAK SPACE}" if len(lost) > 1 else ""
        return f"{self.stage.names[player]}: {working}{sum(lost)}"

    def _number(self, ply: int, circle: int) -> QGraphicsItem:
        cell, player = self.cells.cells[circle], ply % 2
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
        """The hole opens, and a copy of each number beside it spirals in."""
        hole = self.game.hole(self.view)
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
        copy = self._falling.add(self._number(self.view.index(circle), circle))
        copy.setTransformOriginPoint(start.real, start.imag)

        def fall(part: float) -> None:
            offset = hole + (start - hole) * cmath.rect(1 - part, 3 * part) - start
            copy.setPos(offset.real, offset.imag)
            copy.setScale(1 - part)
            copy.setRotation(360 * part)
            copy.setVisible(0 < part < 1)

        self.motion.run(fall, 900, delay)

    def preview(self, cell: int) -> list[QGraphicsItem]:
        shown = super().preview(cell)
        if self.active and cell not in self.view:
            shown.append(self._number(len(self.view), cell))
            shown[-1].setOpacity(0.5)
        return shown

    def prompt(self) -> str:
        return tr(
            "{name}, write your {number} in an empty circle.",
            name=self.stage.names[self.player],
            number=number(len(self.view)),
        )

    def latest(self) -> str:
        ply = len(self.view) - 1
        if ply < 0:
            return ""
        return tr(
            "{name} wrote {number} in {move}.",
            name=self.stage.names[ply % 2],
            number=number(ply),
            move=self.move_name(str(self.view[ply])),
        )

    def move_name(self, move: str) -> str:
        return tr("circle {number}", number=int(move) + 1)

    def cell_name(self, cell: int) -> str:
        state = tr("empty")
        if cell in self.view:
            ply = self.view.index(cell)
            state = tr("{number} of {name}", number=number(ply), name=self.stage.names[ply % 2])
        return f"{self.move_name(str(cell))}, {state}"

    def detail(self, player: int) -> str:
        coming, last = len(self.view[player::2]) + 1, self.game.board.size // 2
        if coming > last or isinstance(self.status, Over):
            return ""
        return tr("Next number: {number} (the last is {last})", number=coming, last=last)


CARD = GameCard(
    name=BlackHole.name,
    title="Black Hole",
    inventor="Walter Joris",
    blurb="The last circle is hungry.",
    invitation="Draw an odd number of circles that touch, such as a pyramid, then press Play.",
    presenter=BlackHolePresenter,
    ready_made=(ReadyMade("Use a ready-made pyramid", lambda _, seed: templates.pyramid(6, seed)),),
    summary=lambda game: tr("Ready, with numbers up to {last}", last=game.board.size // 2),
    cells=("{count} circle", "{count} circles"),
    head_start=5,
    one_too_many=lambda board: board.size > MIN_CIRCLES and board.size % 2 == 0,
)
