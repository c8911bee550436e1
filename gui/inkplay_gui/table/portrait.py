"""Paints a named player's round portrait: their own drawing, a ready-made face, or both."""

from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from inkplay_gui.canvas.nib import curve
from inkplay_gui.canvas.shapes import oval, pen
from inkplay_gui.services.profiles import PortraitLine, Profile
from inkplay_gui.theme.style import LIGHT, colours, faint
from inkplay_gui.theme.text_size import sized

SIDE = 256  # of the square in which portraits are drawn
_MIDDLE = (SIDE / 2, SIDE / 2)
_RIM = 10
_INK_WIDTH = 7
_CRAYON_WIDTH = 15
_THINNEST = 1.1  # pixels, so that a small portrait does not fade away

# Each style of hair is some ovals behind the head, and some in front of it: x, y and two radii.
_Ovals = tuple[tuple[int, int, int, int], ...]
_HAIR: tuple[tuple[_Ovals, _Ovals], ...] = (
    (((128, 106, 76, 66),), ((104, 70, 50, 30), (166, 76, 32, 26))),
    (((128, 110, 78, 68), (72, 168, 28, 66), (184, 168, 28, 66)), ((128, 68, 62, 30),)),
    (
        ((128, 108, 74, 64), (48, 140, 22, 34), (208, 140, 22, 34)),
        ((96, 72, 36, 28), (160, 72, 36, 28), (128, 60, 30, 16)),
    ),
    (
        ((128, 110, 74, 62), (128, 42, 26, 22)),
        ((96, 74, 36, 24), (160, 74, 36, 24), (128, 62, 20, 12)),
    ),
    (
        ((66, 108, 22, 22), (80, 72, 26, 26), (176, 72, 26, 26), (190, 108, 22, 22)),
        ((92, 76, 22, 22), (112, 58, 26, 26), (146, 58, 26, 26), (166, 76, 22, 22)),
    ),
    (((128, 108, 74, 64),), ((152, 70, 50, 30), (90, 78, 28, 24))),
    (((128, 112, 73, 62),), ((104, 66, 22, 26), (128, 58, 20, 30), (152, 66, 22, 26))),
)


def paint_portrait(painter: QPainter, box: QRectF, profile: Profile, *, face: bool = True) -> None:
    """Fills a square with a portrait. With `face`, one without lines gets a ready-made face."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / SIDE, box.height() / SIDE)
    ink = max(_INK_WIDTH, _THINNEST * SIDE / box.width())
    disc, crayon = oval(_MIDDLE, (SIDE - _RIM) / 2 - 1), colours().crayons[profile.colour]
    # The paper is light in either theme, or dark hair and eyes would turn white.
    painter.fillPath(disc, QColor(LIGHT.paper))
    painter.fillPath(disc, faint(crayon, 0.14))
    painter.save()
    painter.setClipPath(disc, Qt.ClipOperation.IntersectClip)
    if profile.on_face or (face and not profile.portrait):
        _paint_face(painter, profile, ink)
    # Ink lies on top, so that colouring in never hides the lines.
    for line in sorted(profile.portrait, key=lambda line: not line.colour):
        width = _CRAYON_WIDTH if line.colour else ink
        painter.strokePath(_path(line), pen(LIGHT.pens.get(line.colour, LIGHT.ink), width))
    painter.restore()
    painter.strokePath(disc, pen(crayon, _RIM))
    painter.restore()


@lru_cache(maxsize=2048)
def _path(line: PortraitLine) -> QPainterPath:
    return curve(list(zip(line.points[::2], line.points[1::2], strict=False)))


def _paint_face(painter: QPainter, profile: Profile, width: float) -> None:
    """Paints a face whose hair and smile follow from the id, so that a class looks varied."""
    luck, crayon = Random(profile.id), QColor(LIGHT.crayons[profile.colour])
    hair, skin = _hair_and_skin((luck.randrange(len(_HAIR)) + profile.face) % len(_HAIR))
    # United ovals have hundreds of slight corners, and rounding them all is slow.
    outline = pen(LIGHT.ink, width)
    outline.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    painter.setPen(outline)
    for part, fill in (
        (hair, crayon),
        (oval((128, 256), 78, 62), crayon),
        (skin, QColor(LIGHT.paper)),
    ):
        painter.setBrush(fill)
        painter.drawPath(part)
    for side in (-1, 1):
        painter.fillPath(oval((128 + 25 * side, 130), 7, 9), QColor(LIGHT.ink))
        painter.fillPath(oval((128 + 42 * side, 152), 11, 8), faint(LIGHT.pens["red"], 0.3))
    reach, grin = luck.choice(((18, False), (25, False), (21, True)))
    smile = QPainterPath()
    smile.moveTo(128 - reach, 158)
    smile.cubicTo(128 - reach / 2, 180, 128 + reach / 2, 180, 128 + reach, 158)
    if grin:
        smile.closeSubpath()
    painter.strokePath(smile, pen(LIGHT.ink, width))


@cache
def _hair_and_skin(style: int) -> tuple[QPainterPath, QPainterPath]:
    behind, fringe = map(_united, _HAIR[style])
    return behind.united(fringe), oval((128, 130), 66, 68).subtracted(fringe)


def _united(ovals: _Ovals) -> QPainterPath:
    path = QPainterPath()
    for x, y, across, down in ovals:
        path = path.united(oval((x, y), across, down))
    return path


def portrait_pixmap(profile: Profile, pixels: int) -> QPixmap:
    """Gives a portrait as a square picture of so many device pixels."""
    return _pixmap(profile, pixels, colours().crayons)


@lru_cache(maxsize=512)
def _pixmap(profile: Profile, pixels: int, _theme: tuple[str, ...]) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_portrait(painter, QRectF(picture.rect()), profile)
    return picture


def portrait_icon(profile: Profile) -> QIcon:
    """Gives a portrait for a button, a menu or a row of a list."""
    picture = portrait_pixmap(profile, 96)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class PortraitView(QWidget):
    """Shows a player's portrait, `size` pixels wide at the usual size of text."""

    def __init__(self, profile: Profile, size: int = 40) -> None:
        super().__init__()
        self.setFixedSize(sized(size), sized(size))
        self.show_profile(profile)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        self.setAccessibleName(profile.name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = portrait_pixmap(self._profile, round(self.width() * self.devicePixelRatioF()))
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), picture)
