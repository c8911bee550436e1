"""Read a drawing as a board."""

import shapely

from inkplay_engine.board import Board, Cell, Grid
from inkplay_engine.drawing import Drawing


def recognize(drawing: Drawing) -> Board:
    drawing.check_size()
    lines = [
        shapely.LineString(s.points) for s in drawing.strokes if not s.colour and len(s.points) > 1
    ]
    faces = list(shapely.polygonize([shapely.union_all(lines)]).geoms)
    largest = max((face.area for face in faces), default=0)
    faces = [face for face in faces if face.area > 0.3 * largest]
    reach = largest**0.5
    faces.sort(key=lambda face: face.centroid.y * 8 + face.centroid.x / 2)
    cells = []
    for face in faces:
        spoke = shapely.maximum_inscribed_circle(face)
        cells.append(Cell(spoke.coords[0], spoke.length, tuple(face.exterior.coords[:-1])))
    borders = [
        (a, b)
        for b, other in enumerate(faces)
        for a, face in enumerate(faces[:b])
        if face.centroid.distance(other.centroid) < 1.25 * reach
    ]
    side = round(len(faces) ** 0.5)
    grid = None
    if side > 1 and side * side == len(faces) and len(borders) == 2 * side * (side - 1):
        rows = tuple(tuple(range(row * side, row * side + side)) for row in range(side))
        grid = Grid(side, side, rows)
    return Board(Board.of(len(faces), borders).neighbours, tuple(cells), grid)
