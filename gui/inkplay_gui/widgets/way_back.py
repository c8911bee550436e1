"""A button that floats on the paper while the drawing is out of view."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QPushButton

from inkplay_gui.canvas.paper import Paper
from inkplay_gui.i18n import tr
from inkplay_gui.theme.icons import icon

_FROM_THE_TOP = 14
_SPECK = 60  # pixels: a drawing that has been zoomed out to less is as good as lost


class WayBack(QPushButton):
    def __init__(self, paper: Paper, parts: Callable[[], Iterable[QRectF]]) -> None:
        """`parts` gives the areas of the paper of which at least one should be in view."""
        super().__init__(icon("fit"), tr("Show me my drawing"), paper)
        self.setObjectName("way-back")
        self._paper, self._parts = paper, parts
        self.clicked.connect(self._go_back)
        paper.moved.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        paper = self._paper
        in_view = paper.mapToScene(paper.viewport().rect()).boundingRect()
        whole = paper.bounds()
        speck = paper.zoom < 0.5 and max(whole.width(), whole.height()) * paper.zoom < _SPECK
        lost = not whole.isEmpty() and (speck or not any(map(in_view.intersects, self._parts())))
        if lost:
            self.adjustSize()
            self.move((paper.width() - self.width()) // 2, _FROM_THE_TOP)
        self.setVisible(lost)

    def _go_back(self) -> None:
        self._paper.setFocus()
        self._paper.fit()
