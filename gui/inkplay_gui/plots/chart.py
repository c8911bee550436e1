"""What a plot shows, as plain values."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QLocale

from inkplay_engine.drawing import Point

Ticks = Sequence[tuple[float, str]]
Symbol = Literal["o", "d", "s", "t1"]  # a disc, a diamond, a square and a triangle


class Axis(NamedTuple):
    title: str
    start: float  # at the left, or at the bottom
    end: float
    ticks: Ticks


class Line(NamedTuple):
    points: Sequence[Point]
    colour: str
    dashed: bool = False
    width: float = 2


class Area(NamedTuple):
    """A wash between a line and a level."""

    points: Sequence[Point]
    level: float
    colour: str


class Dots(NamedTuple):
    points: Sequence[Point]
    colour: str
    symbol: Symbol = "o"
    size: int = 9


class Bars(NamedTuple):
    tops: Sequence[Point]
    colour: str
    captions: Sequence[str] = ()


class Tiles(NamedTuple):
    """A square of tiles, centred on whole numbers. Each byte picks one of the colours."""

    values: bytes
    colours: Sequence[str]


Mark = Line | Area | Dots | Bars | Tiles


class Chart(NamedTuple):
    x: Axis
    y: Axis
    marks: Sequence[Mark]


def round_ticks(start: float, end: float, most: int = 8) -> Ticks:
    """At whole numbers, in steps of 1, 2, 5, 10 and so on."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (end - start) / step < most)
    first = -(-start // step) * step
    return [(n, str(n)) for n in range(int(first), int(end) + 1, step)]


def grouped(count: int) -> str:
    return QLocale().toString(count)
