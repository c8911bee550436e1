"""Draws an SVG file from outside as pixels, for the tracer. This runs in a worker process."""

import base64
import re
from functools import cache
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QByteArray, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from inkplay_engine.decoding import BrokenError, read_text
from inkplay_engine.photo.formats import picture_format

_SIDE = 1400
_XLINK = "http://www.w3.org/1999/xlink"
_EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,(.*)", re.DOTALL)


def draw_svg(data: bytes) -> bytes:
    """Gives a PNG file of the drawing, on a transparent ground."""
    _application()
    renderer = QSvgRenderer(QByteArray(self_contained(data)))
    size = renderer.viewBoxF().size()
    if not renderer.isValid() or size.isEmpty():
        raise BrokenError("The SVG picture is damaged, or has nothing in it to draw.")
    size.scale(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size.expandedTo(QSizeF(1, 1)).toSize(), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return quick_png(image)


def quick_png(image: QImage) -> bytes:
    """Encodes an image without the time that compressing it would take."""
    buffer = QBuffer()
    image.save(buffer, "PNG", 100)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def self_contained(data: bytes) -> bytes:
    """Rewrites an SVG without its links to anything outside it, which Qt would follow.

    The parser fetches no entities, bounds their growth, and drops links to style sheets.
    """
    try:
        root = ElementTree.fromstring(read_text(data).lstrip())
        for element in root.iter():
            element.tag = _local_name(element.tag)
            links = [value for name, value in element.items() if _local_name(name) == "href"]
            element.attrib = {
                name: value for name, value in element.items() if name != "href" and "}" not in name
            }
            if links and (link := _inner_link(element.tag, links[0])):
                element.set("xlink:href", link)
        root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": _XLINK}
        written: bytes = ElementTree.tostring(root, "utf-8")
    except (ElementTree.ParseError, RecursionError, ValueError) as error:
        raise BrokenError("The {format} picture is damaged.", format="SVG") from error
    return written


def _local_name(name: str) -> str:
    return name.rpartition("}")[2]


def _inner_link(tag: str, link: str) -> str | None:
    """Keeps a link to another element, or an embedded PNG or JPEG, which can hold no links."""
    if tag not in ("image", "feImage"):  # for these two, Qt takes any link for a file's name
        return link if link.startswith("#") else None
    embedded = _EMBEDDED.match(link)
    picture = base64.b64decode(embedded[1] + "==") if embedded else b""
    if (kind := picture_format(picture)) not in ("PNG", "JPEG"):
        return None
    return f"data:image/{kind.lower()};base64,{base64.b64encode(picture).decode()}"


@cache
def _application() -> object:
    """Starts Qt without a display, since it has no fonts for the drawing's text until then."""
    return QGuiApplication.instance() or QGuiApplication(["inkplay", "-platform", "offscreen"])
