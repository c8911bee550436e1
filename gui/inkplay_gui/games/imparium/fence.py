"""Draws a domino as a plank of pale wood with a picket fence on it."""

import cmath
import math
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.games.imparium.rules import Domino
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.shapes import as_points, between, group, polygon, polyline, shape
from inkplay_gui.theme.motion import Motion
from inkplay_gui.theme.style import DARK, colours, faint

# These lengths are shares of the radius of the smaller cell.
_HALF_WIDTH = 0.8
_OVERHANG = 0.3  # of the end pickets, past the cells' centres
_PICKET_GAP = 0.52
_PICKET = (-0.13 + 0.5j, -0.13 - 0.36j, -0.56j, 0.13 - 0.36j, 0.13 + 0.5j)
_RAILS = (-0.14, 0.26)
_MOST_PICKETS = 24
_STRAIGHT = 0.3  # a border whose middle lies so near the straight line needs no bend


class Fence:
    """Knows where a domino lies on the paper: from one centre, over the border, to the other."""

    def __init__(self, cells: CellMap, domino: Domino) -> None:
        self._cells, self._domino = cells, domino
        self.radius = max(1.0, min(cells.cells[cell].radius for cell in domino))
        self.middle = between(*cells.stitch(domino), 0.5)
        start, end = (complex(*cells.cells[cell].centre) for cell in domino)
        # Pickets point up, or on an upright fence to the right.
        if (end - start).real + 0.25 * (end - start).imag < 0:
            start, end = end, start
        bend = complex(*self.middle)
        aside = abs(((bend - start) / (end - start or 1)).imag * abs(end - start))
        corners = [start, end] if aside < _STRAIGHT * self.radius else [start, bend, end]
        self._spine = polyline(as_points(corners))

    def outline(self, half_width: float = _HALF_WIDTH) -> QPainterPath:
        """Gives the edge of the domino, whose ends are round, and which keeps off other cells."""
        stroker = QPainterPathStroker()
        stroker.setWidth(2 * half_width * self.radius)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        stroker.setCurveThreshold(0.05)
        outline = stroker.createStroke(self._spine).simplified()
        around = {other for cell in self._domino for other in self._cells.board.neighbours[cell]}
        for other in map(self._cells.outline, sorted(around.difference(self._domino))):
            if outline.intersects(other):
                outline = outline.subtracted(other)
        return outline

    def item(self, motion: Motion | None = None) -> QGraphicsItem:
        """Draws the fence. With motion, its pickets go up one after another."""
        brown, line = colours().pens["brown"], self.radius * 0.04
        plank, wood = ("#33291f", "#a87c4c") if colours() is DARK else ("#f8ecd2", "#e3b673")
        ground = [self._cells.tint(cell, faint(brown, 0.26)) for cell in self._domino]
        length = self._spine.length() / self.radius + 2 * _OVERHANG
        gaps = min(_MOST_PICKETS, max(1, round(length / _PICKET_GAP)))
        posts = [self._post(length * n / gaps - _OVERHANG) for n in range(gaps + 1)]
        rails = ([at + way * 1j * drop for at, way in posts] for drop in _RAILS)
        rng, pickets = Random(str(self._domino)), []
        for n, (at, way) in enumerate(posts):
            way *= cmath.rect(rng.uniform(0.95, 1.04), rng.uniform(-0.06, 0.06))
            corners = (at + way * corner for corner in _PICKET)
            pickets.append(shape(polygon(as_points(corners)), wood, brown, line))
            if motion:
                motion.pop(pickets[-1], delay=100 * n // gaps)
        return group(
            *ground,
            shape(self.outline(), plank, faint(brown, 0.7), line),
            shape(polyline(*map(as_points, rails)), None, brown, 3 * line),
            *pickets,
        )

    def _post(self, along: float) -> tuple[complex, complex]:
        """Gives the place so many radii along the fence, and a step of one radius onwards."""
        length = self._spine.length()
        within = min(length, max(0, along * self.radius))
        share = self._spine.percentAtLength(within)
        point, angle = self._spine.pointAtPercent(share), self._spine.angleAtPercent(share)
        way = cmath.rect(self.radius, -math.radians(angle))
        return complex(point.x(), point.y()) + way * (along - within / self.radius), way
