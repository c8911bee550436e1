"""Placing and turning arrows: by a flick, by two clicks, or by keys."""

import math
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGraphicsItem

from inkplay_engine.board import Cell
from inkplay_engine.drawing import Point
from inkplay_engine.games.detour.arrows import DIRECTIONS, MIN_TURNS, Arrow, Square
from inkplay_engine.games.detour.rules import Detour, Table
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import badge, group, shape, token
from inkplay_gui.canvas.tool import ARROWS, Pointer
from inkplay_gui.games.detour.hands import Hand
from inkplay_gui.games.detour.streets import Streets
from inkplay_gui.games.presenter import CellPresenter, Stage, tone, worth
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.widgets import column, holding, label
from inkplay_gui.words import counted, tr

_FLICK = 0.25  # of a square


class DetourPresenter(CellPresenter[Detour, Table]):
    decoration = 0.22

    def __init__(self, game: Detour, stage: Stage) -> None:
        super().__init__(game, stage)
        self.streets = Streets(stage.board)
        self._frame = self.layer(Depth.TINT).add(self.streets.frame())
        self._marks = self.layer(Depth.TINT)
        self._last = self.layer(Depth.TINT)
        self._routes = self.layer(Depth.CRAYON)
        self._arrows = self.layer(Depth.PIECES)
        self._aim = self.layer(Depth.ADVICE)
        self._chosen: Square | None = None  # waiting for its direction
        self._pressed: Point | None = None
        self.hands = [
            Hand(p, stage.names[p], game.hand_size, dice=game.dice)
            for p in (0, 1)
            if game.hand_size
        ]
        self._paths = QCheckBox(tr("Show the best paths"))
        self._paths.setChecked(True)
        self._paths.toggled.connect(self._draw_routes)
        leads = (
            tr("An arrow leads across empty squares to the next arrow.")
            if game.field.jumping
            else tr("An arrow leads only to the very next square.")
        )
        self.panel = holding(column(*self.hands, label(leads, "note"), self._paths, gap=4))

    def bounds(self) -> QRectF:
        return self.ink.bounds() | self._frame.childrenBoundingRect()

    def draw(self) -> None:
        view, field = self.view, self.game.field
        self._select(None)
        arrows = ((square, view.arrows[field.index(square)]) for square in self.streets.cell_of)
        self._arrows.sync((Arrow(at, way) for at, way in arrows if way is not None), self._arrow)
        choices = self.choices() if self.active and self.game.hand_size else []
        self._marks.sync(((cell, self.player) for cell in choices), self._mark)
        last = [self.streets.cell_of[view.last.square]] if view.last else []
        orange = faint(colours().pens["orange"], 0.25)
        self._last.sync(last, lambda cell: self.cells.tint(cell, orange))
        self._draw_routes()
        for hand, cards in zip(self.hands, view.hands, strict=False):
            hand.hold(cards)

    def _arrow(self, arrow: Arrow) -> QGraphicsItem:
        item = self.streets.arrow(*arrow, colours().ink)
        self.motion.pop(item)
        return item

    def _mark(self, key: tuple[int, int]) -> QGraphicsItem:
        cell, player = key
        spot, colour = self.cells.cells[cell], colours().crayons[player]
        ring = shape(token(player, spot.centre, spot.radius * 0.72), line=colour, dashed=True)
        return group(self.cells.tint(cell, faint(colour, 0.22)), ring)

    def _draw_routes(self) -> None:
        won, field = self.view.won, self.game.field
        players = [won[0]] if won else [0, 1] if self._paths.isChecked() else []
        routes = []
        for player in players:
            squares = field.best_path(self.view.arrows, player).squares
            ways = {square: self.view.arrows[field.index(square)] for square in squares}
            turns = tuple(b for a, b in pairwise(squares) if ways[a] != ways[b])
            if squares:
                routes.append((squares, turns, player, self.motion if won else None))
        self._routes.sync(routes, lambda route: self.streets.route(*route))

    def choices(self) -> list[int]:
        squares = self.game.squares(self.view.hands[self.player])
        return [self.streets.cell_of[at] for at in squares if at in self.streets.cell_of]

    def number_cells(self) -> None:
        """The rows and columns are numbered already."""

    def preview(self, cell: int) -> list[QGraphicsItem]:
        return [self.cells.tint(cell, faint(colours().pens["blue"], 0.16))]

    def choose(self, cell: int) -> None:
        if self.active and cell in self.choices():
            self._select(self.streets.square_of[cell])
        elif self.active:
            self._select(None)
            self.refused.emit(tr("Your numbers do not name that square. Pick a marked one."))

    @property
    def midway(self) -> bool:
        return self._chosen is not None

    def _select(self, square: Square | None) -> None:
        self._chosen = square
        self._aim.clear()
        if square:
            now = self.view.arrows[self.game.field.index(square)]
            ways = [way for way in range(4) if way != now]
            self._aim.add(self.streets.handles(square, ways, colours().players[self.player]))
        self.changed.emit()

    def _play(self, square: Square, direction: int) -> None:
        self._select(None)
        self.moved.emit(self.game.write(Arrow(square, direction)))

    def _aimed(self, point: Point) -> Arrow | None:
        """The arrow that a click on a handle, or a flick that ends here, asks for."""
        streets, start = self.streets, self._pressed
        if start is None or not self.active:
            return None
        flicked = math.dist(start, point) > _FLICK * streets.unit
        if self._chosen and not flicked:
            centre = streets.centre(self._chosen)
            if _FLICK < math.dist(centre, point) / streets.unit < 0.95:
                return Arrow(self._chosen, streets.direction(self._chosen, centre, point))
        cell = self.cells.at(start)
        if flicked and cell in self.choices():
            square = streets.square_of[cell]
            return Arrow(square, streets.direction(square, start, point))
        return None

    def press(self, pointer: Pointer) -> None:
        self._pressed = pointer.point

    def drag(self, pointer: Pointer) -> None:
        if arrow := self._aimed(pointer.point):
            self._aim.show(self.streets.arrow(*arrow, colours().players[self.player]))

    def cancel(self) -> None:
        self._select(None)

    def release(self, pointer: Pointer) -> None:
        if arrow := self._aimed(pointer.point):
            self._play(*arrow)
        else:
            self._select(None)
            super().release(pointer._replace(point=self._pressed or pointer.point))

    def key(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if self._chosen and key in ARROWS:
            self._play(self._chosen, list(ARROWS).index(key))
        elif self._chosen and key in (Qt.Key.Key_Escape, Qt.Key.Key_Space):
            self._select(None)
        else:
            return super().key(event)
        return True

    def prompt(self) -> str:
        name = self.stage.names[self.player]
        if self._chosen:
            return tr("{name}, which way should the arrow point?", name=name)
        goal = tr("top to bottom") if self.player else tr("left to right")
        if self.game.hand_size:
            text = (
                "{name}, flick an arrow on a marked square. Go {goal} with {turns} turns or more."
            )
        else:
            text = "{name}, flick an arrow on any square. Go {goal} with {turns} turns or more."
        return tr(text, name=name, goal=goal, turns=MIN_TURNS)

    def latest(self) -> str:
        if not self.view.last:
            return ""
        move = self.move_name(self.game.write(self.view.last))
        return tr("{name} played {move}.", name=self.stage.names[1 - self.view.player], move=move)

    def move_name(self, move: str) -> str:
        square, _, direction = move.partition(" ")
        return f"{square} {tr(direction)}"

    def cell_name(self, cell: int) -> str:
        if not (square := self.streets.square_of.get(cell)):
            return tr("outside the grid")
        way = self.view.arrows[self.game.field.index(square)]
        words = [f"{square[0]}-{square[1]}", tr("empty" if way is None else DIRECTIONS[way])]
        return ", ".join([*words, tr("can be played")] if cell in self.choices() else words)

    def detail(self, player: int) -> str:
        turns = self.game.field.best_path(self.view.arrows, player).turns
        goal = tr("Top to bottom") if player else tr("Left to right")
        return f"{goal} · " + counted(turns, "path of {count} turn", "path of {count} turns")

    def _read(self, move: str) -> Arrow:
        arrow = self.game.read(move)
        assert isinstance(arrow, Arrow)
        return arrow

    def place(self, move: str) -> Cell:
        return self.cells.cells[self.streets.cell_of[self._read(move).square]]

    def value(self, cell: Cell, judgement: Judgement[Any]) -> QGraphicsItem:
        """The best arrow there, faintly, with its worth on its tail."""
        arrow: Arrow = judgement.move
        tail, colour = self.streets.beyond(*arrow, -0.26), tone(judgement)
        way = self.streets.arrow(*arrow, faint(colour, 0.6))
        return group(way, badge(worth(judgement), tail, cell.radius * 0.48, colour))

    def advice(self, move: str) -> QGraphicsItem:
        ring = super().advice(move)
        self.streets.arrow(*self._read(move), colours().warning).setParentItem(ring)
        return ring
