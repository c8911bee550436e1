"""Lays out a sheet of paper with a game's rules, and blank boards to play on."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPainter,
    QPdfWriter,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr, translate
from inkplay_gui.screens.printing.paper_sizes import page_layout
from inkplay_gui.table.page_names import one_line
from inkplay_gui.table.picture import Picture
from inkplay_gui.table.rules_text import printed_rules
from inkplay_gui.theme.style import LIGHT, handwriting, on_white_paper

_WIDTH = 2000  # units across the printed area, on any paper
_GAP = 50
_TEXT_SIZES = range(38, 23, -2)  # about 10 to 6 points on A4
_RULES_SHARE = 0.27  # of the height
_WRAP = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class PrintedBoard:
    """This is a page's board with its title and rules, and by default with no move made."""

    page: Page
    setup: Setup | None  # None for a drawing that suits no game
    with_moves: bool = False  # of the page's game, as an onlooker sees them

    @cached_property
    def picture(self) -> Picture:
        game = self.setup and Record(
            Setup(self.setup.game, self.setup.options, (Seat(),) * len(self.setup.seats))
        )
        with on_white_paper():
            if self.with_moves:
                picture = Picture(self.page).trimmed().with_scores()
            else:
                picture = Picture(replace(self.page, game=game)).trimmed()
        _skip_empty_paths(picture.scene)
        return picture

    @property
    def title(self) -> str:
        game = translate(DESCRIPTIONS[self.setup.game].title) if self.setup else ""
        title = one_line(self.page.title)
        if game and title and game != title:
            return tr("{game} – {title}", game=game, title=title)
        return game or title

    @property
    def rules(self) -> list[str]:
        return printed_rules(self.setup.rules(self.page.board)) if self.setup else []


@dataclass(frozen=True)
class Handout:
    """A handout is one printed sheet, with so many copies of a board."""

    board: PrintedBoard
    copies: int
    with_rules: bool
    paper: str = "A4"  # one of the `PAPER_SIZES`

    @property
    def layout(self) -> QPageLayout:
        return page_layout(self.paper)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.translate(area.topLeft())
        painter.scale(area.width() / _WIDTH, area.width() / _WIDTH)
        room = QRectF(0, 0, _WIDTH, area.height() * _WIDTH / area.width())
        painter.setPen(QColor(LIGHT.ink))
        if title := self.board.title:
            painter.setFont(handwriting(96))
            metrics = QFontMetricsF(painter.font())
            title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, _WIDTH)
            painter.drawText(QPointF(0, 90), title)
            room.setTop(140)
        if self.with_rules and (rules := self.board.rules):
            # Text grows with larger paper, but must not shrink with smaller.
            scale = max(1, page_layout("A4").paintRect().width() / self.layout.paintRect().width())
            room.setTop(room.top() + _write_paragraphs(painter, rules, room, scale) + _GAP)
        for box in _boxes(room, self.board.picture.bounds.size(), self.copies):
            self.board.picture.paint(painter, box)

    def preview(self, height: int) -> QImage:
        whole, area = self.layout.fullRect(), self.layout.paintRect()
        scale = height / whole.height()
        image = QImage((whole.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter, area)
        return image

    def print_on(self, device: QPagedPaintDevice) -> bool:
        """Prints on a printer or a PDF writer, and tells whether that worked."""
        painter = QPainter()
        if not painter.begin(device):
            return False
        self.paint(painter, QRectF(0, 0, device.width(), device.height()))
        return painter.end()

    def pdf(self) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(self.layout)
        writer.setTitle(self.board.title)
        writer.setCreator("inkplay")
        self.print_on(writer)
        return bytes(buffer.data().data())


def _skip_empty_paths(scene: QGraphicsScene) -> None:
    """Keeps Qt from writing a translucent line without points, which is a syntax error in PDF."""
    for item in scene.items():
        if isinstance(item, QGraphicsPathItem) and item.path().isEmpty():
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)


def _write_paragraphs(
    painter: QPainter, paragraphs: list[str], room: QRectF, scale: float
) -> float:
    """Writes text as large as leaves room for the boards, and gives the height it took."""
    font = QFont("Nunito")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for size in _TEXT_SIZES:
        font.setPixelSize(round(size * scale))
        painter.setFont(font)
        heights = [
            painter.boundingRect(room, _WRAP, text).height() + size / 3 for text in paragraphs
        ]
        if sum(heights) <= room.height() * _RULES_SHARE:
            break
    for number, text in enumerate(paragraphs):
        painter.drawText(room.translated(0, sum(heights[:number])), _WRAP, text)
    return sum(heights)


def _boxes(room: QRectF, board: QSizeF, count: int) -> list[QRectF]:
    """Divides the room into the rows and columns that make the boards largest."""

    def cell(columns: int) -> QSizeF:
        return QSizeF(room.width() / columns, room.height() / (count // columns))

    columns = max(
        (n for n in range(1, count + 1) if count % n == 0),
        key=lambda n: board.scaled(cell(n), Qt.AspectRatioMode.KeepAspectRatio).width(),
    )
    size, inset = cell(columns), QMarginsF(*[_GAP / 2] * 4)
    corners = (
        QPointF(n % columns * size.width(), n // columns * size.height()) for n in range(count)
    )
    return [QRectF(room.topLeft() + corner, size) - inset for corner in corners]
