"""The flies: the purple one has stripes, and the green one has spots."""

from typing import Literal

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from inkplay_engine.drawing import Point
from inkplay_gui.canvas.shapes import group, oval, polyline, shape
from inkplay_gui.theme.style import LIGHT, faint

Mood = Literal["calm", "happy", "sad"]

_INK = LIGHT.ink


def fly(player: int, mood: Mood = "calm") -> QGraphicsPathItem:
    """Draws a player's fly round the origin, about 100 in radius."""
    skin = LIGHT.crayons[player]
    body = oval((0, 34), 40, 52)
    parts = []
    for side in (-1, 1):
        legs = [[(side * 30, y), (side * 54, y + 12), (side * 58, y + 28)] for y in (34, 58)]
        feeler = _bow((side * 14, -58), (side * 18, -84), (side * 36, -84))
        parts += [
            shape(polyline(*legs), line=skin, width=7),
            shape(feeler, line=skin, width=6),
            shape(oval((side * 38, -84), 8), skin, _INK, 3),
            _wing(side, mood),
        ]
    parts += [
        shape(body, skin, _INK, 6),
        shape(_markings(player) & oval((0, 34), 37, 49), QColor(skin).darker(190)),
        shape(oval((0, -24), 46, 39), QColor(skin).lighter(122), _INK, 6),
    ]
    for side in (-1, 1):
        parts += _eye((side * 21, -36), mood)
    dip = {"calm": 10, "happy": 18, "sad": -12}[mood]
    level = 2 if mood == "sad" else -6
    parts.append(shape(_bow((-14, level), (0, level + dip), (14, level)), line=_INK, width=5))
    return group(*parts)


def _bow(start: Point, pull: Point, end: Point) -> QPainterPath:
    path = QPainterPath(QPointF(*start))
    path.quadTo(*pull, *end)
    return path


def _wing(side: int, mood: Mood) -> QGraphicsPathItem:
    wing = shape(oval((side * 44, 0), 42, 23), faint("#eaf6ff", 0.9), _INK, 4.5)
    vein = polyline([(side * 20, 0), (side * 68, 0)])
    shape(vein, line=faint(_INK, 0.35), width=3).setParentItem(wing)
    wing.setPos(side * 12, 14)
    wing.setRotation(side * {"calm": -12, "happy": -34, "sad": 36}[mood])
    return wing


def _markings(player: int) -> QPainterPath:
    marks = QPainterPath()
    if player == 0:
        for y in (24, 45, 66):
            marks.addRect(-45, y, 90, 10)
    else:
        for spot in ((-18, 32), (17, 30), (0, 50), (-17, 66), (18, 64)):
            marks.addPath(oval(spot, 8))
    return marks


def _eye(centre: Point, mood: Mood) -> list[QGraphicsPathItem]:
    x, y = centre
    white = shape(oval(centre, 20), "#ffffff", _INK, 4.5)
    if mood == "happy":
        return [white, shape(_bow((x - 9, y + 5), (x, y - 13), (x + 9, y + 5)), line=_INK, width=6)]
    x, y = x * 0.85, y + (7 if mood == "sad" else 2)
    return [white, shape(oval((x, y), 9), _INK), shape(oval((x - 3, y - 3), 3), "#ffffff")]
