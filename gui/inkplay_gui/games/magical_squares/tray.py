"""The other player's four numbers, on their way to the edges."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.drawing import Point
from inkplay_engine.games.magical_squares.rules import CENTRE, EDGES, Numbers
from inkplay_gui.canvas.layer import Layer
from inkplay_gui.canvas.shapes import group, rounded, shape, writing
from inkplay_gui.canvas.tool import Pointer, Tool
from inkplay_gui.games.magical_squares.numerals import folded
from inkplay_gui.games.magical_squares.square import Square
from inkplay_gui.i18n import tr
from inkplay_gui.theme.style import colours


class Tray(Tool):
    """Holds each number as a chip, which is dragged to an edge or sent to the lit one."""

    def __init__(
        self, square: Square, chips: Numbers, colour: str, layer: Layer, changed: Callable[[], None]
    ) -> None:
        self.chips = chips
        self.placed: dict[int, int] = {}  # the chip on each edge
        self.lit = EDGES[0]
        self.keyed = False  # once it is, each chip shows its key
        self._square, self._colour, self._layer, self._changed = square, colour, layer, changed
        self._held: tuple[int, Point] | None = None  # and where it was picked up
        self._clicked: int | None = None  # a click on an edge next moves it there

    @property
    def full(self) -> bool:
        return len(self.placed) == len(EDGES)

    def put(self, chip: int, edge: int) -> None:
        """Puts a chip on an edge. One that is in the way changes places with it."""
        came_from = next((at for at, there in self.placed.items() if there == chip), None)
        displaced = self.placed.pop(edge, None)
        if came_from is not None:
            self.placed.pop(came_from, None)
            if displaced is not None:
                self.placed[came_from] = displaced
        self.placed[edge] = chip
        self.light(next((free for free in EDGES if free not in self.placed), edge))

    def take_back(self, edge: int) -> None:
        self.placed.pop(edge, None)
        self.light(edge)

    def light(self, edge: int) -> None:
        self.lit, self._clicked = edge, None
        self._changed()

    def draw(self, dragged_to: Point | None = None) -> None:
        lit = CENTRE if self.full and not self.keyed else self.lit
        items = [self._square.tint(lit, colours().pens["blue"], 0.2)]
        for chip in range(len(self.chips)):
            if dragged_to and self._held and self._held[0] == chip:
                items.append(self._chip(chip, dragged_to))
            elif chip not in self.placed.values():
                items.append(self._chip(chip, self.slot(chip)))
                items += [self._key(chip)] if self.keyed else []
        self._layer.show(*items)

    def slot(self, chip: int) -> Point:
        return self._square.spot(1.02 * (chip - 1.5), 3.05)

    def _chip(self, chip: int, at: Point) -> QGraphicsItem:
        unit, (x, y) = self._square.unit, at
        box = QRectF(x - 0.45 * unit, y - 0.42 * unit, 0.9 * unit, 0.84 * unit)
        room = QPointF(0.78, 0.72) * unit
        return group(
            shape(rounded(box, 0.16 * unit), colours().background, self._colour, 3),
            writing(folded(self.chips[chip]), at, 0.36 * unit, self._colour, room),
        )

    def _key(self, chip: int) -> QGraphicsItem:
        (x, y), unit = self.slot(chip), self._square.unit
        text = tr("key {number}", number=chip + 1)
        return writing(text, (x, y + 0.6 * unit), 0.17 * unit, colours().muted)

    def _chip_at(self, point: Point) -> int | None:
        for chip in set(range(len(self.chips))).difference(self.placed.values()):
            if math.dist(point, self.slot(chip)) < 0.55 * self._square.unit:
                return chip
        place = self._square.place_at(point)
        return None if place is None else self.placed.get(place)

    def press(self, pointer: Pointer) -> None:
        chip = self._chip_at(pointer.point)
        self._held = None if chip is None else (chip, pointer.point)

    def drag(self, pointer: Pointer) -> None:
        self.draw(pointer.point)

    def cancel(self) -> None:
        self._held = None
        self.draw()

    def release(self, pointer: Pointer) -> None:
        held, self._held = self._held, None
        place = self._square.place_at(pointer.point)
        edge = place if place in EDGES else None
        if held is None:
            if edge is not None and self._clicked is not None:
                self.put(self._clicked, edge)
            elif edge is not None:
                self.light(edge)
            return
        chip, start = held
        source = self._square.place_at(start)
        dragged = math.dist(start, pointer.point) > 0.3 * self._square.unit
        if dragged and edge is not None:
            self.put(chip, edge)
        elif chip == self._clicked and not dragged:
            self.light(self.lit)  # the edge that it has just gone to was the one meant
        elif source is not None:
            self.take_back(source)
        elif dragged:
            self.draw()
        else:
            self.put(chip, self.lit)
            self._clicked = chip
