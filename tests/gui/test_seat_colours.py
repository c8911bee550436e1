"""Four players stay apart for colour-blind people: by colour, by pattern and by shape."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from inkplay_gui.canvas.crayon import crayon
from inkplay_gui.canvas.shapes import shape, token
from inkplay_gui.theme import style
from inkplay_gui.theme.motion import Motion
from tests.gui.colour_blindness import VISIONS, distance, rgb
from tests.gui.pages import sheet

SEATS = range(4)


@pytest.fixture(params=[style.LIGHT, style.DARK], ids=["light", "dark"])
def theme(request, monkeypatch):
    monkeypatch.setattr(style, "_current", request.param)
    return request.param


def nearest(colours):
    return min(distance(*pair, vision) for pair in combinations(colours, 2) for vision in VISIONS)


def pixels(scene, centre, reach):
    """Renders a square of a scene on the theme's paper."""
    image = QImage(64, 64, QImage.Format.Format_RGBX8888)
    image.fill(QColor(style.colours().paper))
    square = QRectF(centre[0] - reach, centre[1] - reach, 2 * reach, 2 * reach)
    with QPainter(image) as painter:
        scene.render(painter, QRectF(image.rect()), square)
    return np.array(image.constBits()).reshape(64, 64, 4)[..., :3] / 255


def coloured_in(cell, player):
    scene = QGraphicsScene()
    motion = Motion(scene)
    motion.on = False
    scene.addItem(crayon(cell, player, motion))
    return pixels(scene, cell.centre, 0.42 * cell.radius)


def test_the_simulation_confuses_what_colour_blind_people_confuse():
    red, green, blue, teal = map(rgb, ("#d95f52", "#5fae47", "#4596d8", "#30a090"))
    assert distance(red, green, "deuteranopia") < 4 < 20 < distance(red, green, "usual")
    assert distance(blue, teal, "tritanopia") < 4 < 10 < distance(blue, teal, "usual")
    assert distance(rgb("#000000"), rgb("#ffffff"), "protanopia") == pytest.approx(100, abs=0.1)


def test_the_colours_stay_apart(theme):
    assert nearest(map(rgb, theme.crayons)) >= 12
    assert nearest(map(rgb, theme.players)) >= 7


def test_coloured_cells_stay_apart_on_the_paper(theme):
    for cell in sheet("grapes").board.cells:
        means = [coloured_in(cell, player).mean(axis=(0, 1)) for player in SEATS]
        assert nearest([*means, rgb(theme.paper)]) >= 4.5


def test_the_patterns_differ_in_grey(theme):
    for cell in sheet("grapes").board.cells[:5]:
        greys = [coloured_in(cell, player).mean(axis=2).ravel() for player in SEATS]
        assert min(grey.std() for grey in greys) > 0.015
        assert max(abs(np.corrcoef(*pair)[0, 1]) for pair in combinations(greys, 2)) < 0.5


def test_the_shapes_differ():
    def area(player):
        scene = QGraphicsScene()
        scene.addItem(shape(token(player, (0, 0), 10), "#ff0000"))
        return pixels(scene, (0, 0), 13)[..., 1] == 0

    for one, other in combinations(map(area, SEATS), 2):
        assert (one ^ other).sum() > 0.15 * (one | other).sum()
