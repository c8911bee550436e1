"""One player's square, with its eight sums around it."""

import math
from collections import Counter
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.drawing import Point
from inkplay_engine.games.magical_squares.rules import CENTRE, CORNERS, LINES, score, sums
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import (
    badge,
    between,
    group,
    polyline,
    rounded,
    shape,
    token,
    writing,
)
from inkplay_gui.game_base.board_view import Stage
from inkplay_gui.games.magical_squares.numerals import breakable, folded
from inkplay_gui.i18n import tr_plural
from inkplay_gui.theme.motion import Motion
from inkplay_gui.theme.style import colours, faint
from inkplay_gui.widgets.controls import tip

_LIGHTS = ("orange", "blue", "red", "brown")  # there are four pairs at most


class Square:
    """Draws one player's numbers on a copy of the grid, with the sums and the score."""

    def __init__(self, stage: Stage, player: int, shift: float, motion: Motion) -> None:
        assert stage.board.grid
        self._player, self._shift, self._motion = player, shift, motion
        self._name = stage.names[player]
        self._map = CellMap(stage.board)
        self._order = [cell for row in stage.board.grid.cells for cell in row]
        self._cells = [stage.board.cells[cell] for cell in self._order]
        self.centres = [(cell.centre[0] + shift, cell.centre[1]) for cell in self._cells]
        self.unit = (math.dist(*self.centres[0:3:2]) + math.dist(*self.centres[0:7:6])) / 4
        self._numbers = Layer(stage.scene, Depth.PIECES)
        self._lights = Layer(stage.scene, Depth.CRAYON)
        self._sums = Layer(stage.scene, Depth.MARKS)
        self._title = Layer(stage.scene, Depth.MARKS)

    def place_at(self, point: Point) -> int | None:
        cell = self._map.at((point[0] - self._shift, point[1]))
        return self._order.index(cell) if cell in self._order else None

    def tint(self, place: int, colour: str, alpha: float) -> QGraphicsItem:
        item = self._map.tint(self._order[place], faint(colour, alpha))
        item.setX(self._shift)
        return item

    def spot(self, across: float, down: float) -> Point:
        """Gives the point that lies so many cells from the middle."""
        x, y = self.centres[CENTRE]
        return x + across * self.unit, y + down * self.unit

    def show(self, numbers: dict[int, Fraction], hidden: tuple[int, ...], bonus: int) -> None:
        self._numbers.sync([*numbers.items(), *((place, None) for place in hidden)], self._number)
        totals = sums(numbers)
        counts = Counter(total for total in totals if total is not None)
        equal = [total for total, count in counts.items() if count > 1]
        lines = [
            (line, total, equal.index(total) if total in equal else None)
            for line, total in enumerate(totals)
            if total is not None
        ]
        self._sums.sync(lines, self._sum)
        self._lights.sync(((n, set_) for n, _, set_ in lines if set_ is not None), self._light)
        self._title.sync([score(numbers) + bonus if counts else None], self._heading)

    def _heading(self, points: int | None) -> QGraphicsItem:
        text = self._name
        if points is not None:
            text = tr_plural("{name}: {count} point", "{name}: {count} points", points, name=text)
        colour, room = colours().players[self._player], QPointF(2.7, 0.6) * self.unit
        words = writing(text, self.spot(0.1, -2.05), self.unit * 0.3, colour, room)
        left = (words.boundingRect().left() - self.unit * 0.26, self.spot(0, -2.05)[1])
        return group(words, shape(token(self._player, left, self.unit * 0.12), colour))

    def _number(self, key: tuple[int, Fraction | None]) -> QGraphicsItem:
        """Writes a number. An edge's is in the other player's colour, whose number it is."""
        place, number = key
        owner = self._player if place in (*CORNERS, CENTRE) else 1 - self._player
        radius = self._cells[place].radius
        colour = colours().muted if number is None else colours().players[owner]
        text = "?" if number is None else folded(number)
        item = writing(text, self.centres[place], radius * 0.85, colour, QPointF(1.8, 1.7) * radius)
        item.setToolTip("" if number is None else tip(breakable(number)))
        self._motion.pop(item)
        return item

    def _end(self, line: int) -> Point:
        return between(*self._ends(line), 1.53)

    def _ends(self, line: int) -> tuple[Point, Point]:
        """Orders a line's ends rightward or downward, so that no sum needs room on the left."""
        first, last = sorted(LINES[line][::2], key=lambda place: (place % 3, place))
        return self.centres[first], self.centres[last]

    def _sum(self, key: tuple[int, Fraction, int | None]) -> QGraphicsItem:
        line, total, equal = key
        (x, y), unit, text = self._end(line), self.unit, folded(total)
        tall = 0.84 if "\n" in text else 0.54
        box = QRectF(x - 0.46 * unit, y - tall / 2 * unit, 0.92 * unit, tall * unit)
        room = QPointF(0.82, tall - 0.1) * unit
        parts = [writing(text, (x, y), unit * 0.27, colours().ink, room)]
        if LINES[line][1] == CENTRE and LINES[line][0] in CORNERS:  # shows where a diagonal leads
            lead = polyline(between(*self._ends(line), part) for part in (1.28, 1.38))
            parts.append(shape(lead, line=colours().muted, width=unit * 0.025))
        if equal is not None:  # a letter says which sums go together, as well as the colour
            light, corner = colours().pens[_LIGHTS[equal]], (box.right(), box.top())
            parts.insert(0, shape(rounded(box, unit * 0.16), faint(light, 0.25), light, 2.5))
            parts.append(badge("ABCD"[equal], corner, unit * 0.14, light))
        item = group(*parts)
        item.setToolTip(tip(breakable(total)))
        self._motion.fade_in(item, delay=0 if equal is None else 110 * equal)
        return item

    def _light(self, key: tuple[int, int]) -> QGraphicsItem:
        line, equal = key
        start, end = self._ends(line)
        colour = faint(colours().pens[_LIGHTS[equal]], 0.2)
        item = shape(polyline(), line=colour, width=self.unit * 0.26)
        self._motion.run(
            lambda part: item.setPath(polyline([start, between(start, end, 1.26 * part)])),
            delay=110 * equal,
        )
        return item
