"""The keys that are drawn under the squares, for a mouse, a pen or a finger."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.drawing import Point
from inkplay_gui.canvas.layer import Layer
from inkplay_gui.canvas.shapes import group, oval, polygon, polyline, rounded, shape, writing
from inkplay_gui.i18n import tr
from inkplay_gui.theme.style import colours


class Action(Enum):
    """What a key does, if it writes no letter."""

    RUB_OUT = auto()
    ROLL = auto()  # picks the corners at random
    NEXT = auto()
    DONE = auto()


Key = str | Action
Rows = Sequence[Sequence[Key]]

_WIDTHS = {Action.NEXT: 2, Action.DONE: 2}  # in keys
_PIPS = ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
_RUB_OUT = ((-1.5, 0), (-0.6, -0.9), (1.4, -0.9), (1.4, 0.9), (-0.6, 0.9))
_CROSS = (((-0.1, -0.4), (0.7, 0.4)), ((-0.1, 0.4), (0.7, -0.4)))


def key_rows(*, corners: bool, highest: int | None, whole: bool) -> Rows:
    """Lists just the keys that are of use for corners, or for the centre."""
    last = Action.DONE if whole else Action.NEXT
    if corners and highest:
        return "123456789"[:highest], [Action.ROLL, last] if whole else [Action.ROLL]
    actions = [Action.RUB_OUT, Action.ROLL, last] if corners else [Action.RUB_OUT, last]
    return "1234567890", [*"+−×÷", QLocale().decimalPoint(), *actions]


class NumberPad:
    """Lays two rows of keys out in the middle of a strip of paper, and finds the one at a point."""

    def __init__(self, strip: QRectF, layer: Layer) -> None:
        self._strip, self._layer = strip, layer
        self.boxes: dict[Key, QRectF] = {}

    def lay_out(self, rows: Rows) -> dict[Key, QRectF]:
        """Gives the room of each key, with its share of the gaps."""
        height = self._strip.height() / 2
        width = min(1.15 * height, self._strip.width() / 10)
        boxes = {}
        for number, keys in enumerate(rows):
            widths = [
                width * _WIDTHS.get(key, 1) if isinstance(key, Action) else width for key in keys
            ]
            left = self._strip.center().x() - sum(widths) / 2
            for key, wide in zip(keys, widths, strict=True):
                boxes[key] = QRectF(left, self._strip.top() + number * height, wide, height)
                left += wide
        return boxes

    def show(self, rows: Rows, pointed_at: Key | None = None) -> None:
        self.boxes = self.lay_out(rows)
        wanted = ((key, box.getRect(), key == pointed_at) for key, box in self.boxes.items())
        self._layer.sync(wanted, lambda each: self._draw(each[0], lit=each[2]))

    def key_at(self, point: Point) -> Key | None:
        return next((key for key, box in self.boxes.items() if box.contains(*point)), None)

    def _draw(self, key: Key, *, lit: bool) -> QGraphicsItem:
        theme, size = colours(), self.boxes[key].height()
        gap = 0.07 * size
        box = self.boxes[key].adjusted(gap, gap, -gap, -gap)
        fill, ink = theme.chosen if lit else theme.background, theme.ink
        if key is Action.DONE:
            fill, ink = theme.accent, theme.paper
        cap = shape(rounded(box, 0.2 * size), fill, theme.ink if lit else theme.edge, 0.025 * size)
        item = group(cap, _face(key, box, ink))
        if key is Action.ROLL:
            item.setToolTip(tr("Pick my corners at random"))
        return item


def _face(key: Key, box: QRectF, ink: str) -> QGraphicsItem:
    (x, y), step = (box.center().x(), box.center().y()), 0.2 * box.height()

    def scaled(points: Sequence[Point], factor: float = 1) -> list[Point]:
        return [(x + across * step * factor, y + down * step * factor) for across, down in points]

    if key is Action.RUB_OUT:
        outline = polygon(scaled(_RUB_OUT))
        outline.addPath(polyline(*map(scaled, _CROSS)))
        return shape(outline, line=ink, width=0.22 * step)
    if key is Action.ROLL:
        die = rounded(QRectF(x - 1.4 * step, y - 1.4 * step, 2.8 * step, 2.8 * step), 0.5 * step)
        pips = (shape(oval(pip, 0.24 * step), ink) for pip in scaled(_PIPS, 0.7))
        return group(shape(die, line=ink, width=0.22 * step), *pips)
    if isinstance(key, Action):
        text = tr("Done") if key is Action.DONE else tr("Next")
        return writing(text, (x, y), 2.1 * step, ink, QPointF(0.85 * box.width(), 4 * step))
    return writing(key, (x, y), 2.5 * step, ink)
