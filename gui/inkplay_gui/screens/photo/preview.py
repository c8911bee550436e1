"""Shows a tracing over its flattened photo, with the board tinted."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainterPath, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from inkplay_engine.board import Cell
from inkplay_engine.ink.reading import Reading
from inkplay_engine.photo.tracing import Corners
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import polygon, shape
from inkplay_gui.sharing.picture_jobs import Pixels, Traced
from inkplay_gui.theme.style import LIGHT, colours, faint


def pixmap_of(pixels: Pixels) -> QPixmap:
    width, height, rgb = pixels
    return QPixmap.fromImage(QImage(rgb, width, height, 3 * width, QImage.Format.Format_RGB888))


def tints(reading: Reading) -> list[QGraphicsItem]:
    """Makes the washes of the board, and of the other drawings that could be the board."""

    def wash(cells: tuple[Cell, ...], colour: str, opacity: float) -> list[QGraphicsItem]:
        return [shape(polygon(cell.outline), faint(colour, opacity)) for cell in cells]

    theme = colours()
    others = tuple(cell for other in reading.others for cell in other)
    return [
        *wash(others, theme.pens["orange"], 0.25 if theme is LIGHT else 0.55),
        *wash(reading.board.cells, theme.crayons[0], 0.3),
    ]


class Preview:
    """Holds the items of the photo screen's canvas. `bounds` gives the sheet's rectangle."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._sheet = shape(QPainterPath())
        self._sheet.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self._photo = QGraphicsPixmapItem(self._sheet)
        self._photo.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        scene.addItem(self._sheet)
        self._tints = Layer(scene, Depth.TINT)
        self.ink = Ink(scene)

    def bounds(self) -> QRectF:
        return self._sheet.path().boundingRect()

    def show_tracing(self, traced: Traced) -> None:
        """Shows the ink and the tints, on a photo that is faded so that they stand out."""
        sheet, tracing = pixmap_of(traced.sheet), traced.tracing
        width, height = tracing.size
        stretch = QTransform.fromScale(width / sheet.width(), height / sheet.height())
        fading = 0.5 if colours() is LIGHT else 0.3
        self._show_photo(sheet, stretch, QRectF(0, 0, width, height))
        self._photo.setOpacity(fading if tracing.drawing.strokes else 1)
        self._tints.show(*tints(tracing.reading))
        self.ink.draw(tracing.drawing.strokes)

    def show_untraced(self, photo: QPixmap, corners: Corners, quarter_turns: int) -> None:
        """Flattens the photo roughly but at once, for the time until its tracing comes."""
        first = -quarter_turns % 4
        a, b, c, d = spots = [
            (x * photo.width(), y * photo.height()) for x, y in corners[first:] + corners[:first]
        ]
        across, down = math.dist(a, b) + math.dist(d, c), math.dist(a, d) + math.dist(b, c)
        scale = 1000 / max(across, down)
        box, flattening = QRectF(0, 0, across * scale, down * scale), QTransform()
        QTransform.quadToQuad(
            QPolygonF([QPointF(*spot) for spot in spots]),
            QPolygonF([box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]),
            flattening,
        )
        self._show_photo(photo, flattening, box)
        self._photo.setOpacity(1)
        self._tints.clear()
        self.ink.draw(())

    def _show_photo(self, photo: QPixmap, transform: QTransform, box: QRectF) -> None:
        outline = QPainterPath()
        outline.addRect(box)
        self._sheet.setPath(outline)
        self._photo.setPixmap(photo)
        self._photo.setTransform(transform)
