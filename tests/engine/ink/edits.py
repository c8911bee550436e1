"""These change a drawing in ways that should leave its reading alone, or most of it."""

import numpy as np
import shapely

from inkplay_engine.ink.recognize import recognize
from tests.engine.ink.figures import box, ring, shapes_of
from tests.engine.ink.habits import even, path_of, xy
from tests.engine.ink.hands import TAU, drawing_of

NEAR = 2.5  # in widths of a cell, from the changed ink to a cell's centre
EDITS = ("line", "circle", "box", "spiral", "erasure")


def edited(paths, edit, place, width, random):
    """Return the strokes after the edit, and the ink that it added or took away."""
    turn = width * np.exp(1j * random.uniform(0, TAU))
    if edit == "erasure":
        points = np.concatenate(paths)
        place = points[abs(points - place).argmin()]
        kept = [piece for path in paths for piece in _outside(path, place, 0.3 * width)]
        return kept, ring(place, 0.3 * width)
    t = np.linspace(0, 1, 120)
    added = {
        "line": np.array([-0.5, 0.5]) * random.uniform(0.3, 2),
        "circle": ring(radius=random.uniform(0.15, 0.6)),
        "box": box(-0.4 - 0.4j, 0.8, 0.8),
        "spiral": 0.4 * t * np.exp(4j * TAU * t),
    }[edit]
    return [*paths, place + turn * added], place + turn * added


def _outside(path, centre, radius):
    fine = even(path, radius / 8)
    erased = abs(fine - centre) < radius
    if not erased.any():
        return [path]
    pieces = np.split(fine, np.flatnonzero(np.diff(erased)) + 1)
    return [piece for piece in pieces if len(piece) > 1 and abs(piece[0] - centre) >= radius]


def traced(drawing, seed):
    """Return the drawing with its lines broken at every junction, in any order and direction."""
    random = np.random.default_rng(seed)
    lines = [shapely.LineString(stroke.points) for stroke in drawing.strokes]
    pieces = random.permutation(shapely.get_parts(shapely.union_all(lines)))
    return drawing_of(path_of(piece)[:: random.choice((1, -1))] for piece in pieces)


def distant_change(drawing, edit, seed):
    """Return what the edit changed far from itself, or None."""
    random, before = np.random.default_rng(seed), recognize(drawing)
    paths = [np.array(stroke.points) @ (1, 1j) for stroke in drawing.strokes]
    width = np.median(np.sqrt(shapely.area(shapes_of(before))))
    centre = complex(*before.cells[random.integers(before.size)].centre)
    place = centre + width * random.choice((0.5, 3)) * complex(*random.normal(size=2))
    paths, ink = edited(paths, edit, place, width, random)
    after, changed = recognize(drawing_of(paths)), shapely.LineString(xy(ink))

    def distant(board):
        centres = shapely.points([cell.centre for cell in board.cells] or np.empty((0, 2)))
        return {n: centres[n] for n in np.flatnonzero(changed.distance(centres) > NEAR * width)}

    def matches(cells, board):
        shapes = shapes_of(board)
        return {n: np.flatnonzero(shapely.contains(shapes, at)) for n, at in cells.items()}

    now = matches(distant(before), after)
    if any(len(found) != 1 for found in (*now.values(), *matches(distant(after), before).values())):
        return "a distant cell came or went"
    for a, (new_a,) in now.items():
        for b, (new_b,) in now.items():
            if a != b and new_a == new_b:
                return "two distant cells became one"
            if (b in before.neighbours[a]) != (new_b in after.neighbours[new_a]):
                return "a distant border changed"
    return None
