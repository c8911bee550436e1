"""Loads line icons, and colours them to suit the theme."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from inkplay_gui.theme.style import RESOURCES, colours


def icon(name: str | Path, colour: str | None = None) -> QIcon:
    """Gives one of the app's icons by its name, or a game's own by its file."""
    return _icon(name, colour or colours().ink, colours().edge)


@cache
def _icon(name: str | Path, colour: str, disabled: str) -> QIcon:
    file = name if isinstance(name, Path) else RESOURCES / "icons" / f"{name}.svg"
    svg = file.read_text("utf-8")
    # Qt scales it down smoothly, to whatever size and density it is shown at.
    picture = _picture(svg.replace("currentColor", colour), 96)
    made, faded = QIcon(picture), picture.copy()
    with QPainter(faded) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(faded.rect(), QColor(disabled))
    made.addPixmap(faded, QIcon.Mode.Disabled)
    return made


def app_icon() -> QIcon:
    made = QIcon()
    for size in (48, 128):
        made.addPixmap(_picture((RESOURCES / "icon.svg").read_text("utf-8"), size))
    return made


def _picture(svg: str, size: int) -> QPixmap:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return picture
