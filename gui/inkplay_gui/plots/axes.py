"""Draws a chart with pyqtgraph, in the theme's paper and ink."""

import math
from html import escape
from typing import Any

import numpy as np
from pyqtgraph import (
    AxisItem,
    BarGraphItem,
    GraphicsView,
    ImageItem,
    InfiniteLine,
    PlotCurveItem,
    ScatterPlotItem,
    TextItem,
    ViewBox,
)
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QApplication, QWidget

from inkplay_engine.drawing import Point
from inkplay_gui.canvas.shapes import pen
from inkplay_gui.plots.chart import Area, Axis, Bars, Chart, Dots, Line, Mark, Tiles
from inkplay_gui.theme.style import colours, faint
from inkplay_gui.theme.text_size import sized


class Axes:
    """Draws a chart in its `widget`, and leaves the mouse and the keys to the `Plot`."""

    def __init__(self) -> None:
        view = GraphicsView(background=colours().paper)
        view.setAntialiasing(True)
        self.widget: QWidget = view
        self.widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._font = QApplication.font()
        self._font.setPixelSize(sized(12))
        self._box = ViewBox(enableMenu=False, enableMouse=False)
        self._x, self._y = self._axis("bottom"), self._axis("left")
        for item, place in ((self._y, (0, 0)), (self._box, (0, 1)), (self._x, (1, 1))):
            view.centralLayout.addItem(item, *place)
        view.centralLayout.setSpacing(0)
        view.centralLayout.setContentsMargins(4, 9, 18, 2)
        self._marks: list[Any] = []
        self._rule = InfiniteLine(pen=_pen(colours().pens["blue"], 2.5))
        self._level = InfiniteLine(angle=0, pen=self._rule.pen)
        for item in (self._rule, self._level):
            self._box.addItem(item)
            item.setZValue(1000)
        self.point_at(None, None)

    def _axis(self, side: str) -> Any:
        axis = AxisItem(side, pen=colours().edge, textPen=colours().muted, linkView=self._box)
        axis.setStyle(tickFont=self._font, tickLength=4, hideOverlappingLabels=False)
        axis.label.setFont(self._font)
        return axis

    def draw(self, chart: Chart) -> None:
        while self._marks:
            self._box.removeItem(self._marks.pop())
        self._marks = [item for mark in chart.marks for item in self._items(mark)]
        for item in self._marks:
            self._box.addItem(item)
        self._label(self._x, chart.x)
        self._label(self._y, chart.y)
        metrics = QFontMetrics(self._font)
        widest = max((metrics.horizontalAdvance(text) for _, text in chart.y.ticks), default=0)
        lines = max((text.count("\n") + 1 for _, text in chart.x.ticks), default=1)
        self._y.setWidth(widest + sized(34))
        self._x.setHeight((lines + 1) * metrics.height() + 9)
        self._box.invertY(chart.y.start > chart.y.end)
        self._box.setRange(xRange=chart.x[1:3], yRange=sorted(chart.y[1:3]), padding=0)

    def _label(self, item: Any, axis: Axis) -> None:
        item.setLabel(escape(axis.title), color=colours().ink)
        item.enableAutoSIPrefix(False)
        item.setTicks([list(axis.ticks)])

    def point_at(self, x: float | None, y: float | None) -> None:
        """Shows a line across the chart at each value that is given."""
        for line, value in ((self._rule, x), (self._level, y)):
            line.setVisible(value is not None)
            line.setValue(value or 0)

    def value_at(self, pixel: QPointF) -> Point:
        point = self._box.mapSceneToView(pixel)
        return point.x(), point.y()

    def pixel_of(self, point: Point) -> QPoint:
        pixel: QPointF = self._box.mapViewToScene(QPointF(*point))
        return pixel.toPoint()

    def _items(self, mark: Mark) -> list[Any]:
        if isinstance(mark, Tiles):
            return [_tiles(mark)]
        x, y = np.array(mark[0], dtype=float).reshape(-1, 2).T
        match mark:
            case Line():
                line = _pen(mark.colour, mark.width, dashed=mark.dashed)
                return [PlotCurveItem(x, y, pen=line, antialias=True)]
            case Area():
                wash = faint(mark.colour, 0.35)
                return [PlotCurveItem(x, y, pen=None, fillLevel=mark.level, brush=wash)]
            case Dots():
                style = {"symbol": mark.symbol, "size": mark.size, "brush": mark.colour}
                return [ScatterPlotItem(x, y, pen=colours().paper, antialias=True, **style)]
            case Bars():
                bars = BarGraphItem(x=x, height=y, width=0.76, brush=mark.colour, pen=(0, 0, 0, 0))
                captions = map(self._caption, mark.captions, mark.tops)
                return [bars, *captions] if len(x) else []

    def _caption(self, text: str, at: Point) -> Any:
        item = TextItem(text, color=colours().ink, anchor=(0.5, 0.9))
        item.setFont(self._font)
        item.setPos(*at)
        return item


def _tiles(tiles: Tiles) -> Any:
    size = math.isqrt(len(tiles.values))
    inks = np.array([QColor(colour).getRgb() for colour in tiles.colours], dtype=np.uint8)
    picture = inks[np.frombuffer(tiles.values, np.uint8).reshape(size, size)]
    item = ImageItem(picture, axisOrder="row-major", autoLevels=False)
    item.setRect(QRectF(-0.5, -0.5, size, size))
    return item


def _pen(colour: str, width: float, *, dashed: bool = False) -> Any:
    made = pen(colour, width, dashed=dashed)
    made.setCosmetic(True)
    return made
