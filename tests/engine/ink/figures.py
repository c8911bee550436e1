"""These are exact shapes for test drawings, and the checks that any board must pass."""

import msgspec
import numpy as np
import shapely

from inkplay_engine.board import Board
from inkplay_engine.drawing import Correction
from inkplay_engine.ink.recognize import recognize
from tests.engine.ink.hands import HEX, TAU, drawing_of


def ring(centre=0, radius=0.5, turns=1.0, start=0.0, points=40):
    return centre + radius * np.exp(1j * TAU * np.linspace(start, start + turns, points))


def heap(corner, rows):
    return [ring(corner + n + row * HEX) for row in range(rows) for n in range(rows - row)]


def rules(rows, columns):
    across = [np.array([0, columns]) + 1j * y for y in range(rows + 1)]
    return across + [np.array([0, 1j * rows]) + x for x in range(columns + 1)]


def box(corner, width=1, height=1):
    return corner + np.array([0, width, width + 1j * height, 1j * height, 0])


def fix(kind, *places):
    return Correction(kind, tuple((z.real, z.imag) for z in map(complex, places)))


def read(paths, *corrections):
    board = recognize(drawing_of(paths, corrections))
    assert_sound(board)
    return board


def shapes_of(board):
    return np.array([shapely.Polygon(cell.outline) for cell in board.cells], object)


def cell_at(board, place):
    inside = np.flatnonzero(shapely.contains_xy(shapes_of(board), place.real, place.imag))
    return inside[0] if len(inside) else None


def size_of_grid(board):
    return board.grid and (board.grid.rows, board.grid.columns)


def assert_sound(board):
    board.check()
    board.check_drawn()
    assert msgspec.json.decode(msgspec.json.encode(board), type=Board) == board  # no NumPy numbers
    shapes = shapes_of(board)
    for cell, shape in zip(board.cells, shapes, strict=True):
        assert shape.contains(shapely.Point(cell.centre))
        assert 0 < cell.radius < 1.001 * shape.exterior.distance(shapely.Point(cell.centre))
    # Edges that all but coincide can fool GEOS, so each cell gives up a hair first.
    shapes = shapely.buffer(shapes, [-1e-5 * cell.radius for cell in board.cells])
    for a, b in shapely.STRtree(shapes).query(shapes, "intersects").T:
        assert a == b or (shapes[a] & shapes[b]).area < 0.002 * shapes[a].area
