"""Puts sheets together, and paints them into a picture, a PDF or a printer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter, QTransform
from PySide6.QtPrintSupport import QPrinter

from inkplay_gui.i18n import tr
from inkplay_gui.screens.printing.boxes import take_bottom
from inkplay_gui.screens.printing.page_painter import RIGHT, PagePainter, plain
from inkplay_gui.screens.printing.paper_sizes import page_layout
from inkplay_gui.screens.printing.steps import Steps, finish
from inkplay_gui.theme.style import LIGHT

_A4 = 1820, 2500  # the least room that a sheet needs to be printed at its usual size
_LEAST_SCALE = 0.82  # on smaller paper, beyond which text would be too small for children
_TENTHS_IN_A_POINT = 254 / 72
_FOOT = 26  # the size of the text there


class PrinterError(Exception):
    """A printer has refused a page."""


class Sheet(Protocol):
    """A sheet is the contents of one page. Sheets that are equal look the same."""

    @property
    def contents(self) -> str:
        """A few words on what the page holds."""

    @property
    def footnote(self) -> str:
        """The small print at its foot."""

    def paint(self, page: PagePainter, room: QRectF) -> Steps:
        """Fills the room, of which it may cut pieces off."""


@dataclass(frozen=True)
class Pack:
    """A pack is what is printed at one time."""

    title: str
    sheets: Sequence[Sheet]
    paper: str = "A4"  # one of the `PAPER_SIZES`
    black_and_white: bool = False

    @property
    def layout(self) -> QPageLayout:
        return page_layout(self.paper)

    def blank_image(self, height: int) -> QImage:
        size = self.layout.fullRect().size()
        image = QImage((size * height / size.height()).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        return image

    def paint_image(self, image: QImage, number: int) -> Steps:
        """Paints one page, counted from 0, on a `blank_image`."""
        scale = image.height() / self.layout.fullRectPoints().height()
        area = QTransform.fromScale(scale, scale).mapRect(QRectF(self.layout.paintRectPoints()))
        with QPainter(image) as painter:
            yield from self._paint(painter, number, area, scale)

    def pages_chosen(self, printer: QPrinter) -> list[int]:
        """Lists the pages that were chosen in the system's dialog, in their order of printing."""
        ranges, numbers = printer.pageRanges(), list(range(len(self.sheets)))
        if printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty():
            numbers = [number for number in numbers if ranges.contains(number + 1)]
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            numbers.reverse()
        return numbers

    def print_on(self, printer: QPrinter) -> Steps:
        """Prints the chosen pages, or raises `PrinterError`."""
        return self._paint_pages(printer, self.pages_chosen(printer))

    def _paint_pages(self, device: QPagedPaintDevice, numbers: Sequence[int]) -> Steps:
        painter = QPainter()
        if not painter.begin(device):
            raise PrinterError
        area = QRectF(0, 0, device.width(), device.height())
        try:
            for number in numbers:
                if number != numbers[0] and not device.newPage():
                    raise PrinterError
                yield from self._paint(painter, number, area, device.logicalDpiX() / 72)
        except GeneratorExit:
            if isinstance(device, QPrinter):
                device.abort()  # or half a pack would be printed
            raise
        finally:
            ended = painter.end()
        if not ended:
            raise PrinterError

    def paint_pdf(self, buffer: QBuffer) -> Steps:
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(self.layout)
        writer.setTitle(self.title)
        writer.setCreator("inkplay")
        yield from self._paint_pages(writer, range(len(self.sheets)))

    def preview(self, height: int, number: int = 0) -> QImage:
        """Gives a picture of one page, all at once."""
        image = self.blank_image(height)
        finish(self.paint_image(image, number))
        return image

    def pdf(self) -> bytes:
        """Gives the whole file, all at once."""
        buffer = QBuffer()
        finish(self.paint_pdf(buffer))
        return bytes(buffer.data().data())

    def _paint(self, painter: QPainter, number: int, area: QRectF, pixels_a_point: float) -> Steps:
        true_size = pixels_a_point / _TENTHS_IN_A_POINT
        fits = min(area.width() / _A4[0], area.height() / _A4[1])
        scale = max(fits, min(_LEAST_SCALE * true_size, 1.25 * fits))
        page = PagePainter(painter, black_and_white=self.black_and_white)
        sheet = self.sheets[number]
        with page.transformed(QTransform().translate(area.left(), area.top()).scale(scale, scale)):
            room = QRectF(0, 0, area.width() / scale, area.height() / scale)
            foot = take_bottom(room, 76).adjusted(0, 40, 0, 0)
            if len(self.sheets) > 1:
                text = tr("Page {number} of {count}", number=number + 1, count=len(self.sheets))
                taken = page.line_of_text(foot, text, plain(_FOOT), LIGHT.muted, RIGHT)
                foot.setWidth(foot.width() - taken - _FOOT)
            page.line_of_text(foot, sheet.footnote, plain(_FOOT), LIGHT.muted)
            yield from sheet.paint(page, room)
