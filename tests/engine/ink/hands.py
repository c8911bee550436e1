"""This generator makes seeded drawings by unsteady hands, each with the board that was meant.

Points are complex numbers, and neighbouring cells are 1 apart until the drawing is finished.
"""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np
import shapely

from inkplay_engine.drawing import Drawing, Stroke

TAU = 2 * np.pi
HEX = np.exp(1j * np.pi / 3)


def drawing_of(paths, corrections=()):
    strokes = (Stroke(tuple((z.real, z.imag) for z in map(complex, path))) for path in paths)
    return Drawing(tuple(strokes), tuple(corrections))


@dataclass
class Sketch:
    drawing: Drawing
    places: np.ndarray  # a point in each cell
    borders: set
    grid: tuple | None = None
    either: frozenset = frozenset()  # pairs that a person could call either way

    def fault(self, board):
        """Return how the board differs from what was meant, or None."""
        if board.size != len(self.places):
            return f"{board.size} cells"
        shapes = np.array([shapely.Polygon(cell.outline) for cell in board.cells])
        found = [np.flatnonzero(shapely.contains_xy(shapes, z.real, z.imag)) for z in self.places]
        if any(len(cells) != 1 for cells in found) or len(np.unique(found)) != board.size:
            return "other cells"
        meant, either = (
            {tuple(sorted((found[a][0], found[b][0]))) for a, b in pairs}
            for pairs in (self.borders, self.either)
        )
        read = set(board.borders()) - either
        if not meant and len(board.pieces()) > 1:
            return f"{len(board.pieces())} pieces"
        if read != meant:
            return f"{len(meant - read)} borders missed, {len(read - meant)} invented"
        if self.grid != (board.grid and (board.grid.rows, board.grid.columns)):
            return "another grid"
        return None


class UnsteadyHand:
    """Every slip is in proportion to `shake`."""

    def __init__(self, seed, shake=1.0):
        self.random = np.random.default_rng(seed)
        self.shake = shake

    def pyramid(self, rows=6):
        places = np.array([row * HEX - n for row in range(rows) for n in range(row + 1)])
        return self._circles(places)

    def circles(self, size=30):
        return self._circles(self._cluster(size))

    def arcs(self, size=30):
        """Each grape shows only where the earlier ones do not hide it."""
        places = self._cluster(size)
        if self.random.random() < 0.5:
            places = np.array(sorted(places, key=lambda z: (round(z.imag, 3), z.real)))
        radius = self.random.uniform(0.56, 0.66)
        paths, front, seen = [], shapely.Polygon(), []
        for place in places:
            ring = self._ring(place + self._scatter(0.035), radius * (1 + self._slip(0.04)))
            points = ring(np.linspace(0, TAU, 120, endpoint=False))
            hidden = shapely.contains_xy(front, points.real, points.imag)
            for start, end in _runs(~hidden) * TAU / 120:
                early, late = (min(self._slip(0.1), (end - start) / 4) for _ in range(2))
                paths.append(ring(np.linspace(start + early, end - late, 40)))
            disc = shapely.Polygon(np.column_stack((points.real, points.imag)))
            seen.append(shapely.maximum_inscribed_circle(disc - front).coords[0])
            front |= disc
        return self._finish(paths, [complex(*point) for point in seen], _touching(places))

    def divided(self, size=30):
        """One outline round the bunch, and then each wall inside it."""
        places = self._cluster(size)
        corners, walls = {}, {}
        for place in places:
            exact = place + HEX ** (np.arange(7) + 0.5) / 3**0.5
            keys = [(round(z.real * 2), round(z.imag * 12**0.5)) for z in exact]
            for key, corner in zip(keys, exact, strict=True):
                corners.setdefault(key, corner + self._scatter(0.07))
            for wall in pairwise(keys):
                if walls.pop(wall[::-1], None):
                    walls[wall] = "inner"
                else:
                    walls[wall] = "outer"
        following = dict(wall for wall, kind in walls.items() if kind == "outer")
        paths = []
        while following:
            outline = [min(following)]
            while outline[-1] in following:
                outline.append(following.pop(outline[-1]))
            paths.append(self._through([corners[key] for key in outline], 0.05))
        inner = [wall for wall, kind in walls.items() if kind == "inner"]
        paths += [self._through([corners[a], corners[b]], 0.07) for a, b in inner]
        return self._finish(paths, places, _touching(places))

    def ruled_grid(self, rows=8, columns=8):
        """Line by line, with the frame in four strokes, in one, or short of a side or two."""
        across = [[complex(0, y), complex(columns, y)] for y in range(rows + 1)]
        down = [[complex(x, 0), complex(x, rows)] for x in range(columns + 1)]
        frame = [across[0], down[-1], across[-1][::-1], down[0][::-1]]
        style = self.random.integers(4)
        if style == 1:
            frame = [[side[0] for side in frame] + [0j]]
        elif style == 2:
            frame = [
                frame[side] for side in self.random.permutation(4)[self.random.integers(1, 3) :]
            ]
        elif style == 3:
            start, end = frame.pop(self.random.integers(4))
            hole = np.sort(self.random.uniform(0.1, 0.9, 2))
            frame += [
                [start, start + hole[0] * (end - start)],
                [start + hole[1] * (end - start), end],
            ]
        lines = [
            [z + self._scatter(0.08) for z in line] for line in frame + across[1:-1] + down[1:-1]
        ]
        return self._grid([self._through(line, 0.2) for line in lines], rows, columns)

    def tiled_grid(self, rows=8, columns=8):
        """Square by square: whole squares, or only the sides that are still missing."""
        whole, half = self.random.random() < 0.5, self.random.uniform(0.45, 0.51)
        paths = []
        for row, column in np.ndindex(rows, columns):
            corners = np.array([1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
            if whole:
                corners = corners * half * 1j ** self.random.integers(4)
            elif row == 0 and column:
                corners = np.roll(corners[:4], 1) / 2
            else:
                corners = corners[: 3 + (column == 0) + (row == column == 0)] / 2
            corners += complex(column + 0.5, row + 0.5)
            paths.append(self._through([z + self._scatter(0.05) for z in corners], 0.08))
        return self._grid(paths, rows, columns)

    def _circles(self, places):
        """From nearly touching to overlapping, left open or run on past the start."""
        radius = self.random.uniform(0.45, 0.56)
        paths = []
        for place in places:
            ring = self._ring(place + self._scatter(0.045), radius * (1 + self._slip(0.06)))
            angles = self.random.uniform(0, TAU) + np.linspace(0, TAU + self._slip(0.7), 50)
            spiral = 1 + self._slip(0.06) * np.linspace(-1, 1, 50)
            paths.append(place + (ring(angles) - place) * spiral)
        return self._finish(paths, places, _touching(places))

    def _cluster(self, size):
        """A ragged clump, in the order in which it grew."""
        span = int(size**0.5) + 2
        places = np.array([a + b * HEX for a in range(-span, span) for b in range(-span, span)])
        distance = np.hypot(1.2 * places.real, places.imag) + self.random.uniform(
            0, 0.8, len(places)
        )
        return places[distance.argsort()[:size]]

    def _ring(self, centre, radius):
        waves = [(n, self._slip(0.1 / n), self.random.uniform(0, TAU)) for n in (2, 3, 5)]
        return lambda angle: (
            centre
            + radius
            * np.exp(1j * angle)
            * (1 + sum(height * np.sin(n * angle + phase) for n, height, phase in waves))
        )

    def _through(self, corners, miss):
        """Bowed lines from corner to corner, overshooting or stopping short by up to `miss`."""
        corners = list(corners)
        for end, before in (0, 1), (-1, -2):
            heading = corners[end] - corners[before]
            corners[end] += self._slip(miss) * heading / abs(heading)
        path = []
        for start, end in pairwise(corners):
            length = abs(end - start)
            t = np.linspace(0, 1, int(length * 12) + 4)
            aside = self._slip(0.04 * length**0.5) * np.sin(np.pi * t)
            aside += self._slip(0.025) * np.sin(np.pi * t * round(length))
            path += list(start + (end - start) * (t + 1j * aside / length))
        return np.array(path)

    def _grid(self, paths, rows, columns):
        places = np.array([complex(x + 0.5, y + 0.5) for y, x in np.ndindex(rows, columns)])
        sag, shear = self._slip(0.3), self._slip(0.08)

        def bend(z):
            return z + 1j * sag * np.sin(np.pi * z.real / max(columns, 4)) + shear * z.imag

        bent = [bend(path) for path in paths]
        return self._finish(bent, bend(places), _touching(places), (rows, columns))

    def _finish(self, paths, places, borders, grid=None):
        """Tilt it, add a tremor, and round to pixels as a mouse would."""
        scale = self.random.uniform(50, 120) * np.exp(1j * self._slip(0.25))
        tremor = 0.003 * self.shake
        paths = [path[:: self.random.choice((1, -1))] for path in paths]
        paths = [path + self.random.normal(0, tremor, (len(path), 2)) @ (1, 1j) for path in paths]
        drawing = drawing_of(np.round(path * scale) for path in paths)
        return Sketch(drawing, np.array(places) * scale, borders, grid)

    def _slip(self, most):
        return self.shake * self.random.uniform(-most, most)

    def _scatter(self, most):
        return complex(self._slip(most), self._slip(most))


KINDS = {
    "pyramid of 21": UnsteadyHand.pyramid,
    "30 circles": UnsteadyHand.circles,
    "30 arcs behind each other": UnsteadyHand.arcs,
    "outline divided into 30": UnsteadyHand.divided,
    "8×8 line by line": UnsteadyHand.ruled_grid,
    "8×8 square by square": UnsteadyHand.tiled_grid,
}


def _touching(places):
    pairs = combinations(range(len(places)), 2)
    return {(a, b) for a, b in pairs if abs(places[a] - places[b]) < 1.01}


def _runs(shown):
    """The starts and ends of the stretches of a ring that show."""
    if shown.all():
        return np.array([[0, len(shown)]])
    first = shown.argmin()
    edges = np.flatnonzero(np.diff(np.append(np.roll(shown, -first), False))) + first + 0.5
    runs = edges.reshape(-1, 2)
    return runs[runs[:, 1] - runs[:, 0] > 2]
