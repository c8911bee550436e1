"""The short lines that a hand left out."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from inkplay_engine.ink.paths import (
    HAIR,
    Path,
    Reals,
    Shapes,
    cross,
    extent,
    length,
    line_strings,
    mileage,
    nearest_share,
    paths_of,
    simplified,
    turns,
    typical,
    unit,
    xy,
)
from inkplay_engine.ink.segments import Segments

CORNER = np.radians(70)


class Tips(NamedTuple):
    """Both ends of every line: line n has the tips 2n and 2n + 1."""

    place: Path
    heading: Path
    stub: Reals  # the length of ink since the line last crossed another
    length: Reals  # of the whole line


def cut_at_corners(lines: list[Path]) -> list[Path]:
    """A corner or a cusp can fall short of other ink just as an end can."""
    sizes = np.array([extent(line) for line in lines])
    if not lines:
        return []
    pieces = []
    rough_lines = simplified(lines, 0.03 * np.minimum(sizes, np.median(sizes) * 2))
    for line, rough in zip(lines, rough_lines, strict=True):
        cuts = [0]
        for corner in rough[1:-1][abs(turns(rough)) > CORNER]:
            cuts.append(cuts[-1] + int((line[cuts[-1] :] == corner).argmax()))
        pieces += [line[a : b + 1] for a, b in pairwise([*cuts, len(line) - 1])]
    return [piece for piece in pieces if length(piece) > 100 * HAIR]


def close_gaps(lines: list[Path], rings: list[Path]) -> tuple[list[Path], Tips]:
    """Links from the lines' tips to the ink they were aimed at. A linked tip has no stub left."""
    ink = Segments([*lines, *rings])
    tips, side = _tips(lines, ink)
    # A tip that has only just crossed a line overshot it, and is not on its way to the next.
    reach = np.minimum(
        2 * tips.stub, np.maximum(0.4 * tips.length, np.minimum(tips.length, side / 2))
    )
    linked, targets = _aim(tips, np.minimum(reach, 1.5 * side), ink)
    links = [_link(a, b) for a, b in zip(tips.place[linked], targets, strict=True)]
    stub = tips.stub.copy()
    stub[linked] = 0
    return links + _knots(tips, side), tips._replace(stub=stub)


def close_necks(curves: list[Path]) -> list[Path]:
    """Links between curves that nearly touch, through which the grape behind them would leak."""
    shapes = line_strings(curves)
    reach = 0.12 * np.array([extent(curve) for curve in curves])
    a, b = shapely.STRtree(shapes).query(shapes, "dwithin", reach)
    wanted = (reach[a] < reach[b]) | ((reach[a] == reach[b]) & (a < b))
    necks: Shapes = shapely.shortest_line(shapes[a[wanted]], shapes[b[wanted]])
    return [_link(*neck) for neck in paths_of(necks[shapely.length(necks) > 0])]


def _link(start: complex, end: complex) -> Path:
    """A hair longer than the gap, so that rounding cannot leave it open."""
    extra = HAIR * np.exp(1j * np.angle(end - start))
    return np.array([start - extra, start, end, end + extra])


def _tips(lines: list[Path], ink: Segments) -> tuple[Tips, float]:
    """The tips, and the usual length of ink between two crossings: about a cell's side."""
    crossed, where = ink.crossings()
    miles = [mileage(line) for line in lines]
    stretches = []
    for index, along in enumerate(miles):
        marks = np.sort(where[crossed == index])
        # The joints that cutting at corners left are no crossings.
        marks = marks[(marks > HAIR) & (marks < along[-1] - HAIR)]
        stretches.append(np.diff(np.concatenate(([0], marks, along[-1:]))))
    side = typical(np.concatenate(stretches))
    places, behind = [], []
    for line, along in zip(lines, miles, strict=True):
        back = min(along[-1] / 4, side / 2)
        places += [line[0], line[-1]]
        behind += list(np.interp([back, along[-1] - back], along, line))
    place = np.array(places)
    stub = np.array([stretch[end] for stretch in stretches for end in (0, -1)])
    lengths = np.repeat([along[-1] for along in miles], 2)
    return Tips(place, unit(place - np.array(behind)), stub, lengths), side


def _aim(tips: Tips, reach: Reals, ink: Segments) -> tuple[np.ndarray, Path]:
    """The tips that have ink within reach and the best point of it, favouring straight ahead."""
    tip, segment = ink.near(tips.place, reach)
    place, heading = tips.place[tip], tips.heading[tip]
    start, step = ink.start[segment], ink.step[segment]
    slant = cross(step, heading)
    ahead = np.clip(cross(place - start, heading) / np.where(slant == 0, 1, slant), 0, 1)
    shares = np.stack((nearest_share(place, start, step), ahead))
    target = start + shares * step
    distance, angle = abs(target - place), abs(np.angle((target - place) / heading))
    cost = distance * np.minimum(1 + 2 * angle**2, 8)
    # A line running alongside is a neighbour, not a destination.
    cost[
        (abs(slant) < 0.45 * abs(step)) & (abs(cross(heading, target - place)) > 0.1 * reach[tip])
    ] *= 4
    along = ink.miles[segment] + shares * abs(step)
    from_tip = np.where(tip % 2, tips.length[tip] - along, along)
    cost[(ink.path[segment] == tip // 2) & (from_tip < 3 * distance + HAIR)] = np.inf
    cost[:, _is_joined(tips, tip, ink.path[segment])] = np.inf
    tip, target, cost = np.tile(tip, 2), target.ravel(), cost.ravel()
    order = np.argsort(cost, kind="stable")
    order = order[cost[order] <= reach[tip[order]]]
    linked, best = np.unique(tip[order], return_index=True)
    return linked, target[order[best]]


def _is_joined(tips: Tips, tip: np.ndarray, line: np.ndarray) -> np.ndarray:
    """Whether the line is the one that the pen went on to draw from this tip, round a corner."""
    other = np.clip(np.where(tip % 2, tip + 1, tip - 1), 0, len(tips.place) - 1)
    return (other != tip) & (other // 2 == line) & (tips.place[other] == tips.place[tip])


def _knots(tips: Tips, side: float) -> list[Path]:
    """Tie together the tips that gather at one junction."""
    reach = 0.3 * np.minimum(tips.length, side)
    points = shapely.points(xy(tips.place))
    a, b = shapely.STRtree(points).query(points, "dwithin", reach)
    gap = abs(tips.place[a] - tips.place[b])
    abreast = (tips.heading[a] * tips.heading[b].conj()).real > 0.7
    tied = (a < b) & (gap > 0) & (gap < reach[b]) & ~abreast
    return [_link(*ends) for ends in zip(tips.place[a[tied]], tips.place[b[tied]], strict=True)]
