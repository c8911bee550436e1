"""Draws Detour: the arrows, the squares that a hand can name, and each player's best path."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.games.detour.arrows import Arrow
from inkplay_engine.games.detour.rules import Detour, Table
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import badge, group, shape, token
from inkplay_gui.game_base.board_view import BoardView, Stage
from inkplay_gui.game_base.targets import CellTarget, DirectionTarget, Path, Spot, Target
from inkplay_gui.game_base.values import value_colour, value_text
from inkplay_gui.games.detour.grid import DetourGrid
from inkplay_gui.theme.style import colours, faint


class DetourView(BoardView[Detour, Table]):
    decoration_opacity = 0.22

    def __init__(self, game: Detour, stage: Stage) -> None:
        super().__init__(game, stage)
        self.grid = DetourGrid(self.cells)
        self._frame = self.layer(Depth.TINT).add(self.grid.frame())
        self._marks = self.layer(Depth.TINT)
        self._last = self.layer(Depth.TINT)
        self._routes = self.layer(Depth.CRAYON)
        self._arrows = self.layer(Depth.PIECES)
        self._paths_shown = True

    def bounds(self) -> QRectF:
        return self.ink.bounds() | self._frame.childrenBoundingRect()

    def draw(self) -> None:
        view, field = self.seen, self.game.field
        arrows = ((square, view.arrows[field.index(square)]) for square in self.grid.cell_of)
        self._arrows.sync((Arrow(at, way) for at, way in arrows if way is not None), self._arrow)
        choices = self._named_cells() if self.can_move and self.game.hand_size else []
        self._marks.sync(((cell, self.player) for cell in choices), self._mark)
        last = [self.grid.cell_of[view.last.square]] if view.last else []
        orange = faint(colours().pens["orange"], 0.25)
        self._last.sync(last, lambda cell: self.cells.tint(cell, orange))
        self._draw_routes()

    def show_paths(self, shown: bool) -> None:
        """Shows or hides each player's best path so far. A winning path is always shown."""
        self._paths_shown = shown
        self._draw_routes()

    def _arrow(self, arrow: Arrow) -> QGraphicsItem:
        item = self._direction(arrow).arrow(self.cells, colours().ink)
        self.motion.pop(item)
        return item

    def _mark(self, key: tuple[int, int]) -> QGraphicsItem:
        cell, player = key
        spot, colour = self.cells.cells[cell], colours().crayons[player]
        ring = shape(token(player, spot.centre, spot.radius * 0.72), line=colour, dashed=True)
        return group(self.cells.tint(cell, faint(colour, 0.22)), ring)

    def _draw_routes(self) -> None:
        won, field = self.seen.won, self.game.field
        players = [won[0]] if won else [0, 1] if self._paths_shown else []
        routes = []
        for player in players:
            squares = field.best_path(self.seen.arrows, player).squares
            ways = {square: self.seen.arrows[field.index(square)] for square in squares}
            turns = tuple(b for a, b in pairwise(squares) if ways[a] != ways[b])
            if squares:
                routes.append((squares, turns, player, self.motion if won else None))
        self._routes.sync(routes, lambda route: self.grid.route(*route))

    def _named_cells(self) -> list[int]:
        return [self.grid.cell_of[at] for at in self.game.squares(self.seen.hands[self.player])]

    def _direction(self, arrow: Arrow) -> DirectionTarget:
        return DirectionTarget(self.grid.cell_of[arrow.square], arrow.direction)

    def paths(self, move: str) -> Sequence[Path]:
        arrow = self.game.read(move)
        assert isinstance(arrow, Arrow)
        return [(CellTarget(self.grid.cell_of[arrow.square]), self._direction(arrow))]

    def move_along(self, path: Path) -> str | None:
        match path:
            case (_, DirectionTarget(cell, direction)):
                return self.game.write(Arrow(self.grid.square_of[cell], direction))
        return None

    def preview(self, target: Target) -> list[QGraphicsItem]:
        return [shape(target.outline(self.cells), faint(colours().pens["blue"], 0.16))]

    def value_mark(self, spot: Spot, judgement: Judgement[Any]) -> QGraphicsItem:
        """Draws the best arrow on a square faintly, with its value on its tail."""
        arrow: Arrow = judgement.move
        tail, colour = self.grid.beyond(*arrow, -0.26), value_colour(judgement)
        way = self._direction(arrow).arrow(self.cells, faint(colour, 0.6))
        return group(way, badge(value_text(judgement), tail, spot.radius * 0.48, colour))
