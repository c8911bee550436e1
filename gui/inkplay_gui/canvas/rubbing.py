"""Cuts out of a stroke what the eraser has passed over."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

from inkplay_engine.drawing import Point, Stroke
from inkplay_gui.canvas.shapes import between
from inkplay_gui.canvas.stroke_shape import StrokeShape

_NOTHING = Stroke(())


def rubbed(shape: StrokeShape, centres: Sequence[Point], radius: float) -> list[Stroke]:
    """Gives what is left outside a row of discs, or the very same stroke if none touches it."""
    stroke = shape.stroke
    points, pressures = stroke.points, stroke.pressures
    if len(points) == 1:
        return [stroke] if all(math.dist(points[0], at) > radius for at in centres) else []
    middle = between(centres[0], centres[-1], 0.5)
    cuts = sorted(
        (segment, *part)
        for segment in _segments_near(shape, middle, math.dist(middle, centres[0]) + radius)
        for centre in centres
        if (part := _part_inside(points[segment], points[segment + 1], centre, radius))
    )
    if not cuts:
        return [stroke]
    pieces, last = [], (-1, 1.0)  # the segment in which the last cut ended, and how far along
    for segment, enters, leaves in [*cuts, (len(points) - 1, 0, 0)]:
        if last[0] + last[1] < segment + enters:
            head, tail = _cut_point(stroke, *last), _cut_point(stroke, segment, enters)
            whole = slice(last[0] + 1, segment + 1)
            line = head.points + points[whole] + tail.points
            # A crumb would be too small to see and rub out.
            if any(length > radius / 4 for length in accumulate(map(math.dist, line, line[1:]))):
                pressed = head.pressures + pressures[whole] + tail.pressures
                pieces.append(Stroke(line, pressed, stroke.colour))
        last = max(last, (segment, leaves))
    return pieces


def _segments_near(shape: StrokeShape, centre: Point, radius: float) -> Iterator[int]:
    """Numbers all segments that may enter a disc, without looking at most of the others."""
    points, longest = shape.stroke.points, shape.longest_segment or 1
    segment, count = 0, len(points) - 1
    while segment < count:
        gap = math.dist(points[segment], centre) - radius
        if gap < longest:
            yield segment
            segment += 1
        else:
            segment += int(gap / longest)  # so many segments cannot cross the gap


def _part_inside(a: Point, b: Point, centre: Point, radius: float) -> tuple[float, float] | None:
    """Gives the shares of the way from a to b at which it enters a disc and leaves it."""
    way, offset = complex(*b) - complex(*a), complex(*centre) - complex(*a)
    if not way:
        return (0, 1) if abs(offset) < radius else None
    nearest = offset / way
    spread = (radius / abs(way)) ** 2 - nearest.imag**2
    if spread <= 0:
        return None
    enters, leaves = nearest.real - math.sqrt(spread), nearest.real + math.sqrt(spread)
    return (max(0, enters), min(1, leaves)) if enters < 1 and leaves > 0 else None


def _cut_point(stroke: Stroke, segment: int, share: float) -> Stroke:
    """Gives the new point, with its pressure, of a cut that falls between two of a stroke's."""
    if not 0 < share < 1:
        return _NOTHING
    x, y = between(stroke.points[segment], stroke.points[segment + 1], share)
    return Stroke(((round(x, 2), round(y, 2)),), stroke.pressures[segment : segment + 1])
