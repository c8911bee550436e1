"""Seeded bunches to test, train and measure the Grapes player on."""

import math
from itertools import combinations

import shapely

from inkplay_engine.arena.boards import bunch
from inkplay_engine.board import Board
from inkplay_engine.games.grapes.rules import Bunch


def compact(size, rng):
    """A roundish bunch of one of the four kinds."""
    return rng.choice(KINDS)(size, rng)


def honeycomb(size, rng):
    return _touching(_lattice(size, rng, 0), 1.1)


def jittered(size, rng):
    """Loosely packed circles, of which not all neighbours touch."""
    return _touching(_lattice(size, rng, 0.13), rng.uniform(1.15, 1.4))


def triangulated(size, rng):
    """Grapes of mixed sizes that leave no gaps."""
    points, radius = [], math.sqrt(size) * 0.6
    while len(points) < size:
        point = (rng.uniform(-radius, radius), rng.uniform(-radius, radius))
        if math.hypot(*point) < radius and all(math.dist(point, p) > 0.7 for p in points):
            points.append(point)
    edges = shapely.delaunay_triangles(shapely.MultiPoint(points), only_edges=True).geoms
    short = [edge for edge in edges if edge.length < 2]
    return Board.of(size, [tuple(map(points.index, edge.coords)) for edge in short])


KINDS = bunch, honeycomb, jittered, triangulated


def squares(size, rng):
    """Squared paper, where every path alternates between two colours."""
    width = rng.randint(max(2, math.isqrt(size) - 2), math.isqrt(size) + 1)
    return _touching([divmod(cell, width) for cell in range(size)], 1.1)


def tangle(size, rng, degree=3):
    """Borders at random: perhaps in pieces, and seldom one that could be drawn."""
    pairs = combinations(range(size), 2)
    return Board.of(size, [pair for pair in pairs if rng.random() * size < degree])


def scattered(board, state, size, rng):
    """The same position on a larger board, whose other grapes border nothing."""
    new = [size - 1, *rng.sample(range(size - 1), board.size - 1)]
    trails = tuple(tuple(new[grape] for grape in trail) for trail in state.trails)
    return Board.of(size, [(new[a], new[b]) for a, b in board.borders()]), Bunch(trails)


def _lattice(size, rng, jitter):
    span = range(-math.isqrt(size) - 2, math.isqrt(size) + 3)
    points = [
        (x + y % 2 / 2 + rng.gauss(0, jitter), y * math.sqrt(0.75) + rng.gauss(0, jitter))
        for y in span
        for x in span
    ]
    cx, cy, stretch = rng.random(), rng.random(), rng.uniform(0.7, 1.4)
    nearest = sorted(points, key=lambda p: math.hypot((p[0] - cx) * stretch, p[1] - cy))
    return sorted(nearest[:size], key=points.index)


def _touching(points, reach):
    pairs = combinations(range(len(points)), 2)
    close = [(a, b) for a, b in pairs if math.dist(points[a], points[b]) < reach]
    return Board.of(len(points), close)
