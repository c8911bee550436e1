"""A page as a still picture, for thumbnails, files and print."""

import weakref
from typing import Self

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPathStroker
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from inkplay_engine.page import Page
from inkplay_engine.session import Session
from inkplay_gui.canvas.border_marks import BorderMarks
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.shapes import pen, polyline
from inkplay_gui.game_base.board_view import Stage
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.players import player_names
from inkplay_gui.theme.style import colours

_MOST_STROKES = 150
_MOST_CELLS = 120


class Picture:
    """A page drawn on a scene of its own. A game is shown as an onlooker sees it."""

    def __init__(self, page: Page, *, rough: bool = False) -> None:
        self.scene = QGraphicsScene(QApplication.instance())
        # Left to the garbage collector, it might be destroyed on another thread, and crash.
        weakref.finalize(self, self.scene.deleteLater).atexit = False
        self._ink = Ink(self.scene)
        if rough:
            lines = polyline(*(stroke.points for stroke in page.drawing.strokes))
            self.scene.addPath(lines, pen(colours().ink, 0))  # a hairline at any size
            bounds = lines.boundingRect()
        elif page.game and page.board:
            session = Session(page.game, page.board)
            stage = Stage(self.scene, page.drawing, page.board, player_names(session.setup))
            self.view = DESCRIPTIONS[session.game.name].make_view(session.game, stage)
            self.view.show(session.onlookers_snapshot())
            bounds = self.view.bounds()
        else:
            self._ink.draw(page.drawing.strokes)
            if page.board:
                self._marks = BorderMarks(self.scene)
                self._marks.show(page.drawing, CellMap(page.board))
            bounds = self._ink.bounds()
        self.bounds = _with_margin(bounds)

    def trimmed(self) -> Self:
        """Leaves out the room that the game keeps for what is still to come."""
        self.bounds = _with_margin(self.scene.itemsBoundingRect())
        return self

    def trim_clipped_lines(self) -> None:
        """Cuts lines down to the shape that clips them, since Qt cannot write clipping as SVG.

        Its SVG Tiny ignores a clip, and its SVG 1.1 applies one to all that is painted later.
        """
        clips = QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape
        for shape in self.scene.items():
            if isinstance(shape, QGraphicsPathItem) and shape.flags() & clips:
                shape.setFlag(clips, False)
                for line in shape.childItems():
                    assert isinstance(line, QGraphicsPathItem)
                    area = QPainterPathStroker(line.pen()).createStroke(line.path())
                    line.setPath(area & shape.path())
                    line.setBrush(line.pen().color())
                    line.setPen(Qt.PenStyle.NoPen)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        """Paints the picture as large as fits, in the middle of the box."""
        target = QRectF(self.bounds)
        target.setSize(target.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
        target.moveCenter(box.center())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.scene.render(painter, target, self.bounds)

    def image(self, size: QSize, ratio: float = 1) -> QImage:
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.fill(QColor(colours().paper))
        with QPainter(image) as painter:
            self.paint(painter, QRectF(image.rect()))
        image.setDevicePixelRatio(ratio)
        return image


def _with_margin(bounds: QRectF) -> QRectF:
    margin = max(bounds.width(), bounds.height(), 100) * 0.04
    return bounds.adjusted(-margin, -margin, margin, margin)


def is_large(page: Page) -> bool:
    """Tells whether only a rough picture, of plain lines, is quick enough for a thumbnail."""
    cells = page.board.size if page.board and page.game else 0
    return len(page.drawing.strokes) > _MOST_STROKES or cells > _MOST_CELLS
