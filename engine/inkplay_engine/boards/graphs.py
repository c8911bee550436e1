"""Makes boards that have borders but no drawing, for matches, training and benchmarks."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from inkplay_engine.board import Board
from inkplay_engine.drawing import Point

Place = tuple[int, int]  # on a lattice

_AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # a hexagon's neighbours
_RAGGEDNESS = 1.5  # how far the rim may stray from a circle, in cells


def grown(size: int, cost: Callable[[Place], float], steps: Sequence[Place]) -> list[Place]:
    """Grows a patch from the origin, always by the cheapest place that is one step from it."""
    taken: dict[Place, None] = {}
    rim = {(0, 0): 0.0}
    while len(taken) < size:
        x, y = cheapest = min(rim, key=rim.__getitem__)
        del rim[cheapest]
        taken[cheapest] = None
        for place in ((x + dx, y + dy) for dx, dy in steps):
            if place not in taken and place not in rim:
                rim[place] = cost(place)
    return list(taken)


def touching(centres: Sequence[Point], reach: float) -> Board:
    """Makes the board in which two cells border each other if they are nearer than `reach`."""
    pairs = combinations(range(len(centres)), 2)
    close = [(a, b) for a, b in pairs if math.dist(centres[a], centres[b]) < reach]
    return Board.of(len(centres), close)


def bunch_places(size: int, rng: Random) -> list[Place]:
    """Places the cells of `bunch`, on a lattice whose axes are 60° apart."""

    def cost(place: Place) -> float:
        x, y = place
        return math.sqrt(x * x + x * y + y * y) + _RAGGEDNESS * rng.random()

    return grown(size, cost, _AROUND)


def bunch(size: int, rng: Random) -> Board:
    """Makes a compact bunch of hexagons in one piece, with a random rim."""
    cells = {place: cell for cell, place in enumerate(bunch_places(size, rng))}
    borders = [
        (cell, cells[x + dx, y + dy])
        for (x, y), cell in cells.items()
        for dx, dy in _AROUND
        if (x + dx, y + dy) in cells
    ]
    return Board.of(size, borders)


def honeycomb(size: int, rng: Random) -> Board:
    """Makes an oval patch of hexagons."""
    return touching(_lattice(size, rng, 0), 1.1)


def jittered(size: int, rng: Random) -> Board:
    """Makes a patch of loosely packed circles, of which not all neighbours touch."""
    return touching(_lattice(size, rng, 0.13), rng.uniform(1.15, 1.4))


def triangulated(size: int, rng: Random) -> Board:
    """Makes a round patch of cells of mixed sizes that leave no gaps."""
    import shapely  # which is slow to import, and which a match does not need

    points: list[tuple[float, ...]] = []
    radius = math.sqrt(size) * 0.6
    while len(points) < size:
        point = (rng.uniform(-radius, radius), rng.uniform(-radius, radius))
        if math.hypot(*point) < radius and all(math.dist(point, p) > 0.7 for p in points):
            points.append(point)
    edges = shapely.delaunay_triangles(shapely.MultiPoint(points), only_edges=True).geoms
    short = [edge.coords for edge in edges if edge.length < 2]
    return Board.of(size, [(points.index(a), points.index(b)) for a, b in short])


COMPACT_KINDS = bunch, honeycomb, jittered, triangulated


def compact(size: int, rng: Random) -> Board:
    """Makes a roundish board of one of the `COMPACT_KINDS`."""
    return rng.choice(COMPACT_KINDS)(size, rng)


def squares(size: int, rng: Random) -> Board:
    """Makes a piece of squared paper, whose last row may be short."""
    width = rng.randint(max(2, math.isqrt(size) - 2), math.isqrt(size) + 1)
    return touching([divmod(cell, width) for cell in range(size)], 1.1)


def tangle(size: int, rng: Random, degree: float = 3) -> Board:
    """Makes borders at random. The board may be in pieces, and can seldom be drawn."""
    pairs = combinations(range(size), 2)
    return Board.of(size, [pair for pair in pairs if rng.random() * size < degree])


def _lattice(size: int, rng: Random, jitter: float) -> list[Point]:
    span = range(-math.isqrt(size) - 2, math.isqrt(size) + 3)
    points = [
        (x + y % 2 / 2 + rng.gauss(0, jitter), y * math.sqrt(0.75) + rng.gauss(0, jitter))
        for y in span
        for x in span
    ]
    cx, cy, stretch = rng.random(), rng.random(), rng.uniform(0.7, 1.4)
    nearest = sorted(points, key=lambda p: math.hypot((p[0] - cx) * stretch, p[1] - cy))
    return sorted(nearest[:size], key=points.index)
