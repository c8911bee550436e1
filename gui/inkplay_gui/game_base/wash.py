"""Shows which shapes of a drawing are in the game, while it goes on."""

from collections.abc import Container

from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.drawing import Drawing
from inkplay_gui.canvas.border_marks import merge_band, merges
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.theme.style import DARK, colours, faint

_YELLOW = "#f0c03c"  # no player's colour


class Wash:
    """Tints every cell palely, and ties the parts of a merged one together with a band."""

    def __init__(self, scene: QGraphicsScene, drawing: Drawing, cells: CellMap) -> None:
        self.layer = Layer(scene, Depth.TINT)
        self.bands = Layer(scene, Depth.TINT)
        self._cells, self._merges = cells, merges(drawing, cells)
        self._strength = 0.09 if colours() is DARK else 0.17
        # A grid is plain without it, and so is a picture unless a shape was crossed out or merged.
        changed = any(each.kind in ("no-cell", "merge") for each in drawing.corrections)
        self._needed = changed or bool(scene.views() and not cells.board.grid)

    def set_visible(self, visible: bool, apart_from: Container[int] = ()) -> None:
        cells = range(self._cells.board.size) if visible and self._needed else ()
        washed = (cell for cell in cells if cell not in apart_from)
        pale, deep = faint(_YELLOW, self._strength), faint(_YELLOW, 3.5 * self._strength)
        self.layer.sync(washed, lambda cell: self._cells.tint(cell, pale), lambda _: 1 / 60)
        self.bands.sync(
            self._merges if visible else (), lambda merge: merge_band(merge, self._cells, deep)
        )
