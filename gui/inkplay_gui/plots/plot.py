"""The widget that shows a chart."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from inkplay_gui.canvas.shapes import pen
from inkplay_gui.canvas.tool import ARROWS, ENTER
from inkplay_gui.plots.chart import Chart
from inkplay_gui.plots.loading import loader
from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.layouts import column

if TYPE_CHECKING:
    from inkplay_gui.plots.axes import Axes

_MAKING_MS = 10


class Plot(QWidget):
    """Shows a chart as soon as pyqtgraph is loaded. Its signals give the nearest whole numbers."""

    picked = Signal(int, int)  # by a click or a drag
    nudged = Signal(int, int)  # by an arrow key, with its step
    entered = Signal()  # by Enter or a double click

    def __init__(self, name: str, *, pickable: bool = False) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.axes: Axes | None = None
        self._cursor: tuple[float | None, float | None] = (None, None)
        self._box = column(margin=3)
        self.setLayout(self._box)
        self.setAccessibleName(name)
        if pickable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        # The axes take as long to make as all the rest of a screen, which is shown first.
        self._making = QTimer(self, singleShot=True, interval=_MAKING_MS)
        self._making.timeout.connect(self._make_axes)
        loader().loaded.connect(self._draw)

    def set(self, chart: Chart | None) -> None:
        """Shows this chart, or nothing."""
        if chart != self.chart:
            self.chart = chart
            self._draw()

    def point_at(self, x: float | None, y: float | None = None) -> None:
        """Shows a line across the chart at each value that is given."""
        self._cursor = x, y
        if self.axes:
            self.axes.point_at(x, y)

    def _draw(self) -> None:
        if self.axes:
            self.axes.widget.setVisible(bool(self.chart))
            if self.chart:
                self.axes.draw(self.chart)
        elif self.chart and not self._making.isActive():
            self._making.start()

    def _make_axes(self) -> None:
        if make := loader().axes:
            self.axes = make()
            self.axes.point_at(*self._cursor)
            self._box.addWidget(self.axes.widget)
            self._draw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.axes:
            x, y = self.axes.value_at(self.axes.widget.mapFromParent(event.position()))
            self.picked.emit(round(x), round(y))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            self.nudged.emit(*ARROWS[key])
        elif key in ENTER:
            self.entered.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().paper)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen(colours().accent, 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 5, 5)
