"""Tells the view, and through it the panel, which circle is being pointed at."""

from inkplay_gui.game_base.picker import Picker
from inkplay_gui.game_base.targets import Target
from inkplay_gui.games.black_hole.view import BlackHoleView
from inkplay_gui.games.black_hole.wording import BlackHoleWording


class BlackHolePicker(Picker):
    def __init__(self, view: BlackHoleView, wording: BlackHoleWording) -> None:
        super().__init__(view, wording)
        self._board = view

    def _point(self, target: Target | None, *, by_keys: bool) -> None:
        super()._point(target, by_keys=by_keys)
        self._board.point_at(None if target is None else target.cell)
