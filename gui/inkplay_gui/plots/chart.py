"""Describes a chart in plain values, which need no pyqtgraph."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QLocale

from inkplay_engine.drawing import Point

Ticks = Sequence[tuple[float, str]]
Symbol = Literal["o", "d", "s", "t1"]  # a disc, a diamond, a square and a triangle


class Axis(NamedTuple):
    """An axis has a title, a range, and a label at each of its ticks."""

    title: str
    start: float  # at the left, or at the bottom
    end: float
    ticks: Ticks


class Line(NamedTuple):
    """A line joins points in their order."""

    points: Sequence[Point]
    colour: str
    dashed: bool = False
    width: float = 2


class Area(NamedTuple):
    """An area is shaded between a line and a level."""

    points: Sequence[Point]
    level: float
    colour: str


class Dots(NamedTuple):
    """Dots mark points with a symbol."""

    points: Sequence[Point]
    colour: str
    symbol: Symbol = "o"
    size: int = 9


class Bars(NamedTuple):
    """Bars rise from zero to their tops, and may have a caption each."""

    tops: Sequence[Point]
    colour: str
    captions: Sequence[str] = ()


class Tiles(NamedTuple):
    """Tiles fill a square, centred on whole numbers. Each byte picks one of the colours."""

    values: bytes
    colours: Sequence[str]


Mark = Line | Area | Dots | Bars | Tiles


class Chart(NamedTuple):
    """A chart is two axes and the marks between them, with the later marks on top."""

    x: Axis
    y: Axis
    marks: Sequence[Mark]


def round_ticks(start: float, end: float, most: int = 8) -> Ticks:
    """Places ticks at whole numbers, in steps of 1, 2, 5, 10 and so on."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (end - start) / step < most)
    first = -(-start // step) * step
    return [(n, str(n)) for n in range(int(first), int(end) + 1, step)]


def grouped(count: int) -> str:
    """Writes a number with its digits grouped as the system does."""
    return QLocale().toString(count)
