"""Lets one stroke through two places make both moves of a double turn."""

import math

from inkplay_engine.drawing import Point
from inkplay_gui.canvas.shapes import between
from inkplay_gui.canvas.tool import Pointer
from inkplay_gui.game_base.picker import Picker
from inkplay_gui.game_base.targets import CellTarget
from inkplay_gui.games.sequencium.view import SequenciumView
from inkplay_gui.games.sequencium.wording import SequenciumWording

_STEP = 0.25  # of a cell's radius, between the points of a stroke that are looked at


class SequenciumPicker(Picker):
    _view: SequenciumView

    def __init__(self, view: SequenciumView, wording: SequenciumWording) -> None:
        super().__init__(view, wording)
        self._crossed: list[int] = []  # the empty cells whose middle the stroke has passed through
        self._reached: Point = (0, 0)
        self._length = 0.0

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._crossed, self._reached, self._length = [], pointer.point, 0.0
        self._follow(pointer.point)

    def drag(self, pointer: Pointer) -> None:
        self._follow(pointer.point)
        self._show_path(tuple(map(CellTarget, self._double_move())))

    def release(self, pointer: Pointer) -> None:
        self._follow(pointer.point)
        if not (moves := self._double_move()):
            super().release(pointer)
            return
        view, (first, second) = self._view, moves
        after_first = view.game.apply(view.seen, first)
        self._pick((CellTarget(first),))
        if view.can_move and view.seen == after_first:  # a lesson or a puzzle may turn it down
            self._pick((CellTarget(second),))

    def _follow(self, end: Point) -> None:
        """Notes the cells on the way to this point, which a quick stroke may have jumped over."""
        start, self._reached, cells = self._reached, end, self._cells
        self._length += math.dist(start, end)
        steps = 1 + int(math.dist(start, end) / (_STEP * cells.radius))
        for step in range(1, steps + 1):
            point = between(start, end, step / steps)
            cell = cells.at(point)
            if cell is None or cell in self._crossed or self._view.seen.numbers[cell]:
                continue
            # A cell's corners do not count, since a diagonal stroke clips those of its neighbours.
            if math.dist(point, cells.cells[cell].centre) <= cells.cells[cell].radius:
                self._crossed.append(cell)

    def _double_move(self) -> list[int]:
        """Gives the first two cells of the stroke, if the mover can write in both, in turn."""
        view, game = self._view, self._view.game
        slipped_click = self._length < self._cells.radius
        if slipped_click or not view.can_move or len(self._crossed) < 2:
            return []
        first, second = self._crossed[:2]
        if first not in game.legal(view.seen):
            return []
        after = game.apply(view.seen, first)
        again = game.mover(after) == view.player and second in game.legal(after)
        return [first, second] if again else []
