"""Shows the fence that is about to be laid, and what it would claim."""

from PySide6.QtWidgets import QGraphicsItem

from inkplay_gui.game_base.picker import Picker
from inkplay_gui.game_base.targets import Path, Target
from inkplay_gui.games.imparium.view import ImpariumView


class ImpariumPicker(Picker):
    _view: ImpariumView

    def draw_path(self, path: Path) -> list[QGraphicsItem]:
        if (move := self._view.move_along(path)) is not None:
            return self._view.preview_move(move)
        return self._view.preview_ends(path[0].cell)

    def _point(self, target: Target | None, *, by_keys: bool) -> None:
        super()._point(target, by_keys=by_keys)
        if self.picked:
            self._glow.clear()  # the neighbours of the second end do not matter
            ends_it = target in self.options(self.picked)
            self._show_path((*self.picked, target) if target and ends_it else self.picked)
