"""Shows which shapes of a drawing are in the game, while it goes on."""

from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.drawing import Drawing
from inkplay_gui.canvas.border_marks import merged_cells
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.theme.style import DARK, colours, faint

_YELLOW = "#f0c03c"  # no player's colour


class Wash:
    """Tints every cell palely, and a merged one more deeply so that it reads as one patch."""

    def __init__(self, scene: QGraphicsScene, drawing: Drawing, cells: CellMap) -> None:
        self.layer = Layer(scene, Depth.TINT)
        self._cells, self._merged = cells, merged_cells(drawing, cells)
        self._strength = 0.09 if colours() is DARK else 0.17
        # A grid is plain without it, and so is a picture unless a shape was crossed out or merged.
        changed = any(each.kind in ("no-cell", "merge") for each in drawing.corrections)
        self._needed = changed or bool(scene.views() and not cells.board.grid)

    def set_visible(self, visible: bool) -> None:
        cells = range(self._cells.board.size) if visible and self._needed else ()
        self.layer.sync(cells, self._tint, lambda _: 1 / 150)

    def _tint(self, cell: int) -> QGraphicsItem:
        strength = self._strength * (2 if cell in self._merged else 1)
        return self._cells.tint(cell, faint(_YELLOW, strength))
