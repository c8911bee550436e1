"""Draws a page of the sketchbook as a card, which looks like a slip of paper that is taped in."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import (
    QDate,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from inkplay_engine.game import Over
from inkplay_engine.page import NewerVersionError, Page
from inkplay_gui.canvas.shapes import pen
from inkplay_gui.i18n import tr, tr_context, tr_plural
from inkplay_gui.services.page_entries import Entry, Preview
from inkplay_gui.table.page_names import heading
from inkplay_gui.table.picture import Picture, is_large
from inkplay_gui.table.results import standing
from inkplay_gui.theme.style import colours, faint, handwriting
from inkplay_gui.theme.text_size import sized

_CARD = QSize(190, 226)  # with text of the usual size
_PICTURE = QSize(158, 124)
_Index = QModelIndex | QPersistentModelIndex


def card_size() -> QSize:
    return QSize(sized(_CARD.width()), sized(_CARD.height()))


def _enlargement() -> float:
    return card_size().height() / _CARD.height()


class Card(NamedTuple):
    """A card holds the words and the thumbnail of one page."""

    entry: Entry
    preview: Preview | None = None  # until it has been read
    title: str = ""
    detail: str = ""
    picture: QImage | None = None

    @property
    def in_play(self) -> bool:
        status = self.preview.status if self.preview else None
        return status is not None and not isinstance(status, Over)

    @property
    def date(self) -> str:
        if self.entry.unsaved:
            return tr("Not saved yet")
        when, locale = QDateTime.fromSecsSinceEpoch(int(self.entry.changed)), QLocale()
        time = locale.toString(when.time(), QLocale.FormatType.ShortFormat)
        match when.date().daysTo(QDate.currentDate()):
            case 0:
                return tr("Today, {time}", time=time)
            case 1:
                return tr("Yesterday, {time}", time=time)
        # Translators: d is the day, MMMM the month's name and yyyy the year. Keep these letters.
        return locale.toString(when.date(), tr_context("date format", "d MMMM yyyy"))

    @property
    def spoken(self) -> str:
        """All the card's words in one line, for a tooltip or a screen reader."""
        facts = {"title": self.title, "detail": self.detail, "date": self.date}
        if self.detail:
            # Translators: A page's name, its size or how its game stands, and when it was changed.
            return tr("{title}. {detail}. {date}", **facts)
        return tr("{title}. {date}", **facts) if self.title else self.date


def make_card(preview: Preview, ratio: float) -> Card:
    """Words and draws a page's card, for a screen with this pixel ratio."""
    entry, page = preview.entry, preview.page
    if isinstance(preview.problem, NewerVersionError):
        return Card(entry, preview, tr("From a newer inkplay"), tr("Update inkplay to open it"))
    if preview.problem:
        return Card(entry, preview, tr("Cannot be read"))
    detail = standing(page, preview.status) if preview.status else _size(page)
    picture = Picture(page, rough=is_large(page)).trimmed()
    return Card(
        entry, preview, heading(page), detail, picture.image(_PICTURE, ratio * _enlargement())
    )


def _size(page: Page) -> str:
    if not (page.board and page.board.size):
        return tr_plural("{count} stroke", "{count} strokes", len(page.drawing.strokes))
    if grid := page.board.grid:
        return tr("{rows}×{columns} grid", rows=grid.rows, columns=grid.columns)
    return tr_plural("{count} shape", "{count} shapes", page.board.size)


class CardPainter(QStyledItemDelegate):
    """Paints the cards of a list."""

    def __init__(self, page_list: QListView, card_at: Callable[[int], Card]) -> None:
        super().__init__(page_list)
        self._page_list, self._card_at = page_list, card_at

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return card_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        card, theme = self._card_at(index.row()), colours()
        slip = QRectF(0, 0, _CARD.width(), _CARD.height()).adjusted(8, 14, -8, -6)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(_enlargement(), _enlargement())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faint("#000000", 0.1))
        painter.drawRoundedRect(slip.translated(1, 3), 6, 6)
        painter.setBrush(QColor(theme.paper))
        if index == self._page_list.currentIndex():
            painter.setPen(pen(theme.accent, 3.5 if self._page_list.hasFocus() else 1.5))
        else:
            hovered = option.state & QStyle.StateFlag.State_MouseOver
            painter.setPen(pen(theme.edge if hovered else theme.line, 1))
        painter.drawRoundedRect(slip, 6, 6)
        inner = slip.adjusted(8, 12, -8, 0)
        if card.picture:
            painter.drawImage(inner.topLeft().toPoint(), card.picture)
        elif card.preview:
            painter.setFont(handwriting(80))
            painter.setPen(QColor(theme.edge))
            painter.drawText(inner.adjusted(0, 0, 0, -64), Qt.AlignmentFlag.AlignCenter, "?")
        small = QFont(option.font)
        small.setPixelSize(12)
        top = inner.top() + _PICTURE.height()
        for text, font, colour, height in (
            (card.title, handwriting(19), theme.ink, 28),
            (card.detail, small, theme.accent if card.in_play else theme.ink, 17),
            (card.date, small, theme.muted, 17),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            words = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, inner.width())
            line = QRectF(inner.left(), top, inner.width(), height)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
            top += height
        _tape(painter, slip, sum(card.entry.path.name.encode(errors="replace")))
        painter.restore()


def _tape(painter: QPainter, slip: QRectF, seed: int) -> None:
    """Paints a strip of tape, whose colour, place and tilt follow from the seed."""
    inks = list(colours().pens.values())
    painter.translate(slip.center().x() + seed % 17 - 8, slip.top())
    painter.rotate(seed % 11 - 5)
    painter.fillRect(QRectF(-26, -7, 52, 15), faint(inks[seed % len(inks)], 0.38))
