"""Colours a cell in. Each seat has a scribble of its own, as well as a colour."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from inkplay_engine.board import Cell
from inkplay_engine.drawing import Point
from inkplay_gui.canvas.shapes import polygon, polyline, shape
from inkplay_gui.theme.motion import Motion
from inkplay_gui.theme.style import colours, faint


def crayon(cell: Cell, player: int, motion: Motion, *, glint: bool = True) -> QGraphicsPathItem:
    """Colours a cell in for a player, stroke by stroke if there is motion.

    Under writing it is better without the `glint`, which could be taken for a part of it.
    """
    rng = Random(str(cell.centre))
    colour = QColor(colours().crayons[player]).darker(rng.randrange(92, 112)).name()
    scribble = _SCRIBBLES[player]
    wash = shape(polygon(cell.outline), faint(colour, 0.66 if scribble is _spots else 0.52))
    wash.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)  # so that nothing spills
    width = max(cell.radius, _size(cell) / 40) * 0.17
    # The palest crayon's spots would be lost on its own wash, so they have the colour for writing.
    wax = colours().players[player] if scribble is _spots else colour
    # A broad pass and a thin one that do not line up look like wax on paper.
    passes = []
    for thickness, alpha in ((1, 0.5), (0.35, 0.55)):
        lines = scribble(cell, width, rng)
        item = shape(QPainterPath(), line=faint(wax, alpha), width=width * thickness)
        item.setParentItem(wash)
        if not motion.still:  # a picture for print or SVG must stay made of lines
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        passes.append((item, lines))
    if glint:
        _glint(cell).setParentItem(wash)

    def colour_in(part: float) -> None:
        wash.setOpacity(min(1.0, 2 * part))
        for item, lines in passes:
            item.setPath(polyline(*(line[: round(len(line) * part)] for line in lines)))

    motion.run(colour_in, 360)
    return wash


def _size(cell: Cell) -> float:
    return max(1.0, *(math.dist(cell.centre, point) for point in cell.outline))


def _turned(cell: Cell, way: complex) -> list[complex]:
    """Gives the closed outline about the centre, turned so that `way` lies along the x axis."""
    centre = complex(*cell.centre)
    return [(complex(*point) - centre) / way for point in (*cell.outline, cell.outline[0])]


def _crossings(outline: list[complex], y: float) -> list[float]:
    return sorted(
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
        for a, b in pairwise(outline)
        if (a.imag <= y) != (b.imag <= y)
    )


def _to_and_fro(cell: Cell, width: float, rng: Random) -> list[list[Point]]:
    way = cmath.rect(1, -0.8 + rng.uniform(-0.15, 0.15))
    outline = _turned(cell, way)
    y, bottom = min(p.imag for p in outline) + width, max(p.imag for p in outline) - width / 2
    lines: list[list[complex]] = []
    side, spans = 0, 0
    while y < bottom:
        xs = _crossings(outline, y)
        if len(xs) // 2 != spans:  # the crayon is lifted where the cell forks
            spans = len(xs) // 2
            lines += [[] for _ in range(spans)]
        for n, line in enumerate(lines[len(lines) - spans :]):
            inset = min(width * rng.uniform(0.5, 1.2), (xs[2 * n + 1] - xs[2 * n]) / 2)
            line.append(complex(xs[2 * n + side] + inset * (-1) ** side, y))
        y, side = y + width * rng.uniform(0.6, 1.0), 1 - side
    return [[_on_paper(cell, point * way) for point in line] for line in lines]


def _round_and_round(cell: Cell, width: float, rng: Random) -> list[list[Point]]:
    ways = [cmath.rect(1, math.tau * n / 20) for n in range(20)]
    reaches = [
        min((x for x in _crossings(_turned(cell, way), 0) if x > 0), default=0) for way in ways
    ]
    steps, start = rng.randrange(66, 78), rng.randrange(20)
    line = []
    for step in range(steps):
        n = (start + step) % 20
        share = min(1.0, 1.12 * (step + 4) / steps) * rng.uniform(0.97, 1)
        line.append(_on_paper(cell, ways[n] * max(0, reaches[n] - width * 0.7) * share))
    return [line]


def _criss_cross(cell: Cell, width: float, rng: Random) -> list[list[Point]]:
    way = cmath.rect(1, rng.uniform(-0.12, 0.12))
    return [
        [_on_paper(cell, end * turn) for end in span]
        for turn in (way, way * 1j)
        for span in _spans(cell, turn, 2.3 * width, width)
    ]


def _spots(cell: Cell, width: float, rng: Random) -> list[list[Point]]:
    gap, spots = 2.9 * width, []
    for start, end in _spans(cell, 1, 0.87 * gap, width):
        shift = round(start.imag / (0.87 * gap)) % 2 / 2
        for n in range(math.ceil(start.real / gap - shift), math.floor(end.real / gap - shift) + 1):
            spots.append(complex((n + shift) * gap, start.imag))
    rings = ((spot, width * rng.uniform(0.12, 0.3)) for spot in spots)
    return [
        [_on_paper(cell, spot + cmath.rect(size, 0.9 * n)) for n in range(8)]
        for spot, size in rings
    ]


def _spans(cell: Cell, way: complex, gap: float, inset: float) -> Iterator[tuple[complex, complex]]:
    """Gives the ends of evenly spaced lines across a cell, turned as by `_turned`."""
    outline = _turned(cell, way)
    top, bottom = min(p.imag for p in outline) + inset, max(p.imag for p in outline) - inset
    for y in (n * gap for n in range(math.ceil(top / gap), math.floor(bottom / gap) + 1)):
        xs = _crossings(outline, y)
        for left, right in zip(xs[::2], xs[1::2], strict=False):
            if right - left > 2 * inset:
                yield complex(left + inset, y), complex(right - inset, y)


_SCRIBBLES: tuple[Callable[[Cell, float, Random], list[list[Point]]], ...] = (
    _to_and_fro,
    _round_and_round,
    _criss_cross,
    _spots,
)


def _on_paper(cell: Cell, offset: complex) -> Point:
    return cell.centre[0] + offset.real, cell.centre[1] + offset.imag


def _glint(cell: Cell) -> QGraphicsPathItem:
    arc = [_on_paper(cell, cmath.rect(cell.radius * 0.66, 3.5 + n * 0.14)) for n in range(7)]
    return shape(polyline(arc), line=faint("#ffffff", 0.6), width=cell.radius * 0.12)
