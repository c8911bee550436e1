"""This generator draws whole pages in one pen: a board, and the things that people add to it.

Points are complex numbers, and a cell is about 1 across until the pen puts it on the paper.
"""

from itertools import combinations, pairwise

import numpy as np
import shapely

from tests.engine.ink.habits import Scribbler, even, lines_of, path_of, xy
from tests.engine.ink.hands import HEX, TAU

OVAL = 0.3 + 0.5j + (0.3 * np.cos(np.linspace(0, TAU, 24)) + 0.5j * np.sin(np.linspace(0, TAU, 24)))
BOWL = 0.25j + 0.5 * np.sin(np.linspace(0, TAU / 2, 9)) - 0.25j * np.cos(np.linspace(0, TAU / 2, 9))
LETTERS = {
    "A": [[1j, 0.3, 0.6 + 1j], [0.1 + 0.65j, 0.5 + 0.65j]],
    "B": [[0, 1j], [*BOWL, *BOWL + 0.5j]],
    "D": [[0, 1j], 1.2 * BOWL.real + 2j * BOWL.imag],
    "E": [[0.5, 0, 1j, 0.5 + 1j], [0.5j, 0.4 + 0.5j]],
    "H": [[0, 1j], [0.6, 0.6 + 1j], [0.5j, 0.6 + 0.5j]],
    "L": [[0, 1j, 0.5 + 1j]],
    "M": [[1j, 0, 0.3 + 0.6j, 0.6, 0.6 + 1j]],
    "O": [OVAL],
    "P": [[1j, *BOWL]],
    "R": [[1j, *BOWL, 0.55 + 1j]],
    "T": [[0, 0.6], [0.3, 0.3 + 1j]],
    "X": [[0, 0.6 + 1j], [0.6, 1j]],
}
WORDS = ("BOARD", "HELLO", "TOM", "ROBERT", "MAX", "POOL", "ADA", "LEO", "HOLE")


class Doodler(Scribbler):
    """Each public method draws one kind of page and returns it with the board that was meant."""

    # Bunches and pyramids

    def bunch_with_stalk_and_leaf(self):
        grapes = self._small_heap()
        return self._each(grapes, extra=self._foliage(grapes))

    def signed_bunch_in_a_frame(self):
        grapes = self._small_heap()
        extra = self._foliage(grapes) + self._beside([z for z, _ in grapes], 0.5)
        return self._each(grapes, extra=extra + self._frame([*extra, [z for z, _ in grapes]]))

    def tucked_bunch_with_stalk_and_leaf(self):
        grapes = self._small_heap()
        return self.tucked(grapes, self._foliage([(z, 0.62) for z, _ in grapes]))

    def bunch_with_broad_leaves(self):
        grapes = self._small_heap()
        return self._each(grapes, extra=self._broad_leaves(grapes))

    def tucked_bunch_with_broad_leaves(self):
        grapes = self._small_heap()
        return self.tucked(grapes, self._broad_leaves([(z, 0.62) for z, _ in grapes]))

    def coloured_bunch(self):
        grapes = self._small_heap()
        return self._each(grapes, extra=self._colouring([z for z, _ in grapes], 0.42))

    def coloured_tucked_bunch(self):
        grapes = self._small_heap()
        return self.tucked(grapes, self._colouring([z + 0.12j + 0.05 for z, _ in grapes], 0.3))

    def bunch_with_open_grapes(self):
        """Some grapes in columns are left open towards the gap between four of them."""

        def draw(z, r):
            if self.random.random() < 0.75:
                return [self._round(z, r)]
            turns, mouth = self.between(0.68, 0.82), TAU * (self.random.integers(4) + 0.5) / 4
            return [self._round(z, r, turns, mouth + TAU * (1 - turns) / 2)]

        grapes = [(complex(x, y), 0.5) for x, y in np.ndindex(4, 4)]
        sketch = self._each(grapes, draw)
        sketch.either = frozenset()
        return sketch

    def loose_bunch(self):
        """Any near pair may border, so long as the bunch is in one piece."""
        places = [z + self._off(0.07) for z, _ in self._small_heap()]
        paths = [self._round(z, self.between(0.27, 0.45)) for z in places]
        near = {(a, b) for (a, y), (b, z) in combinations(enumerate(places), 2) if abs(y - z) < 1.4}
        return self._ink([*paths, self._line(places[1] - 0.5j, places[1] - 2j)], places, (), near)

    def signed_pyramid(self):
        grapes = [(row * HEX - n, 0.5) for row in range(6) for n in range(row + 1)]
        return self._each(grapes, extra=self._beside([z for z, _ in grapes], 0.5))

    def two_bunches(self):
        grapes = self._heap()
        return self._each(grapes, extra=[self._round(z + 8, r) for z, r in self._small_heap()])

    # Grids

    def signed_grid(self):
        paths, xs, ys = self._ruled_lines()
        return self._grid(paths + self._beside([0, xs[-1] + 1j * ys[-1]], 0), xs, ys)

    def grid_in_a_frame(self):
        paths, xs, ys = self._ruled_lines()
        return self._grid(paths + self._frame(paths), xs, ys)

    def grid_with_ink_against_it(self):
        """A title stands on the top line, a line runs below, and a flag flies from one side."""
        paths, xs, ys = self._ruled_lines()
        below, side = 1j * (ys[-1] + self.between(0.5, 1)), xs[-1] + 1j * self.between(0.3, 1.5)
        extras = [
            self._word(0.2 - 0.62j, 0.55),
            [self._line(below + 0.2, below + xs[-1] - 0.2)],
            [self._line(side, side + 1.5), side + np.array([1.5, 1.2 + 0.7j, 0.8])],
        ]
        chosen = self.random.permutation(3)[: self.random.integers(1, 4)]
        return self._grid(paths + [path for n in chosen for path in extras[n]], xs, ys)

    def grid_with_short_lines(self):
        """Some inner lines stop as much as a whole cell short of the frame."""
        paths, xs, ys = self._ruled_lines(5)
        for n in 4 + self.random.permutation(len(paths) - 4)[:3]:
            path = even(paths[n], 0.02)[:: self.random.choice((1, -1))]
            paths[n] = path[int(self.between(0.4, 1) / 0.02) :]
        return self._grid(paths, xs, ys)

    def coloured_grid(self):
        paths, xs, ys = self._ruled_lines()
        return self._grid(paths, xs, ys, lambda z: self._colouring([z], 0.36))

    def coloured_squares(self):
        xs, ys = (self._rules(n) for n in self.random.integers(3, 6, 2))
        corners = [(x, y) for x in pairwise(xs) for y in pairwise(ys)]
        paths = [self._box(complex(x[0], y[0]), complex(x[1], y[1])) for x, y in corners]
        return self._grid(
            [path for box in paths for path in box], xs, ys, lambda z: self._colouring([z], 0.3)
        )

    def dots(self):
        """The dots are taps, dashes or tiny circles, and a few lines of a game may be drawn."""
        xs, ys = (self._rules(n, 0.08) for n in self.random.integers(2, 8, 2))
        knots = (xs + 1j * ys[:, None]).ravel()
        knots += [self._off(0.06) for _ in knots]
        dot = (
            lambda z: np.array([z, z]),
            lambda z: np.array([z, z + self._off(0.04)]),
            lambda z: self._round(z, 0.06, self.between(1, 3)),
        )[self.random.integers(3)]
        played = self.random.permutation(len(knots) - len(xs))[: self.random.integers(3)]
        paths = [*map(dot, knots), *(self._line(knots[n], knots[n + len(xs)]) for n in played)]
        return self._grid(paths + self._beside(knots, 0.3), xs, ys)

    # Pictures

    def wheel(self):
        count, radius = self.random.choice((4, 4, 6, 8)), self.between(1.5, 2.5)
        spokes = radius * np.exp(1j * TAU * np.arange(count) / count)
        paths = [self._line(-tip, tip, 0.05, 0.01) for tip in spokes[: count // 2]]
        places = 0.6 * spokes * np.exp(0.5j * TAU / count)
        borders = {(n, (n + 1) % count) for n in range(count)}
        return self._ink([self._round(0, radius, 1.02, drift=0.01), *paths], places, borders, set())

    def house(self):
        """A house has a roof, a chimney, a door and two windows, and stands under a sun."""
        wide, high, eaves = self.between(4.5, 6), self.between(3, 4), self.between(0, 0.4)
        ridge = wide / 2 - 1j * self.between(1.6, 2.4)
        paths = self._box(0, wide + 1j * high)
        paths += self._corners([-eaves, ridge, wide + eaves] + [-eaves] * bool(eaves > 0.1))
        left, right = (ridge + share * (wide + eaves - ridge) for share in (0.35, 0.6))
        top = 1j * (left.imag - 0.8)
        paths += self._corners([left, left.real + top, right.real + top, right])
        sill, half = wide / 2 + 1j * high, self.between(0.35, 0.5)
        paths += self._corners(sill + np.array([-half, -half - 1.6j, half - 1.6j, half]))
        places = [wide / 2 + 0.4j, ridge + 1j, (left + right).real / 2 + top + 0.4j, sill - 0.8j]
        borders, either = {(0, 1), (1, 2), (0, 3)}, set()
        panes, size = self.random.random() < 0.5, self.between(0.45, 0.55)
        for middle in 1 + 1.15j, wide - 1 + 1.15j:
            paths += self._box(middle - size * (1 + 1j), middle + size * (1 + 1j))
            first = len(places)
            if panes:
                paths += [self._line(middle - d, middle + d) for d in (size, 1j * size)]
                places += [middle + size / 2 * (1 + 1j) * 1j**n for n in range(4)]
                borders |= {(first + n, first + (n + 1) % 4) for n in range(4)}
            else:
                places.append(middle)
            borders |= {(0, n) for n in range(first, len(places))}
        return self._ink(paths + self._sun(-2 - 2j, 0.6), places, borders, either)

    def cat(self):
        """A cat has a head with ears and whiskers, a striped body, four legs and a long tail."""
        body = shapely.Polygon(xy(np.exp(1j * np.linspace(0, TAU, 80)) * 1.3) * (1.9, 1))
        centre = -2.6 - 1.4j + self._off(0.1)
        head = shapely.Point(centre.real, centre.imag).buffer(1.15)
        paths = [self._round(centre, 1.15, 1.03, drift=0.01), *lines_of(body.exterior - head)]
        stripes = [shapely.LineString([(x, -2), (x + 0.2, 0), (x, 2)]) for x in (-0.9, 0.1, 1.1)]
        paths += [self._mistimed(path_of(stripe & body), 0.06) for stripe in stripes]
        parts = shapely.get_parts(body - head - shapely.union_all(stripes).buffer(1e-4))
        cells = [head, *parts]
        bend = self.between(0, 1.5)
        t = np.linspace(0, 1, 30)
        spine = 2 - 0.2j + 1.8 * np.sin(t * (1.2 + bend)) - 1j * self.between(2.2, 3.5) * t**2
        limbs = [shapely.LineString(xy(spine)).buffer(self.between(0.15, 0.25))]
        limbs += [shapely.box(x - 0.22, 0, x + 0.22, 2.7) for x in (-1.5, -0.4, 0.6, 1.6)]
        for way in np.exp(-1j * np.array([1.0, 2.1])):
            ear = centre + way * np.array([0.9 - 0.45j, 2, 0.9 + 0.45j])
            limbs.append(shapely.Polygon(xy(ear)))
        for limb in limbs:
            paths += [self._mistimed(line, 0.05) for line in lines_of(limb.exterior - body - head)]
            cells.append(limb - body - head)
        for side in -1, 1:
            cheek = centre + 0.45 * side + 0.3j
            paths += [self._line(cheek, cheek + side * 1.1 + 1j * y) for y in (-0.3, 0)]
            paths.append(self._round(centre + 0.4 * side - 0.3j, 0.05, 2))
        return self._regions(paths, cells)

    def map_with_names(self):
        paths, cells = self._cut_up(9)
        spokes = shapely.maximum_inscribed_circle(cells)
        for spoke in spokes[shapely.length(spokes) > 0.5][:4]:
            paths += self._word(path_of(spoke)[0] - 0.35 - 0.1j, 0.2)
        return self._regions(paths + self._beside([-2.6 - 2.6j, 2.6 + 2.6j], 0.2), cells)

    # What is drawn beside and inside a board

    def _small_heap(self):
        widths = ([3, 4, 3, 2, 1], [4, 5, 4, 3, 2, 1])[self.random.integers(2)]
        return [
            (n - w / 2 + 1j * row * HEX.imag, 0.5) for row, w in enumerate(widths) for n in range(w)
        ]

    def _foliage(self, grapes):
        """Return a stalk, a tendril, and a leaf that grows on the stalk or rests on the grapes."""
        (first, radius), (second, _) = grapes[:2]
        foot = second + self.random.choice((-1j * radius, 0.5 - 0.75j * radius))
        top, half = foot + self.between(-0.3, 0.3) - 1j * self.between(0.8, 1.8), 0.14
        stalk = [foot - half, top - half, top + half, foot + half]
        paths = (
            [self._line(foot, top)],
            self._corners(stalk),
            self._corners([*stalk, stalk[0]]),
        )[self.random.integers(3)]
        base = (foot + top) / 2 - half if self.random.random() < 0.6 else first - 1j * radius
        way = self.between(1.2, 1.9) * np.exp(-1j * self.between(2.2, 2.7))
        t = np.linspace(0, 1, 40)
        lobes = 1 + 0.35 * np.sin(3.5 * TAU * t) * (self.random.random() < 0.3)
        swell = self.between(0.7, 1.2) * 1j * t * (1 - t) * lobes
        edges = [base + way * (t + swell), (base + way * (t - swell))[::-1]]
        paths += edges if self.random.random() < 0.5 else [np.concatenate(edges)]
        veins = int(self.random.integers(3))
        paths += [self._line(base, base + way * self.between(0.5, 1))] * (veins > 0)
        for share in (0.3, 0.55) * (veins > 1):
            paths.append(base + way * (share + np.array([0.12 + 0.15j, 0, 0.12 - 0.15j])))
        curls = (foot + top) / 2 + half + (1.5 - 0.5j) * t + 0.15 * (np.exp(3j * TAU * t) - 1)
        return [*paths, curls]

    def _broad_leaves(self, grapes):
        """Return a stalk, and one or two plump or lobed leaves that rest on the top row."""
        top = [z for z, _ in grapes if z.imag == 0]
        row = shapely.multipoints(xy(np.array(top))).buffer(grapes[0][1])
        foot = np.mean(top) - 0.45j
        paths = [self._line(foot, foot - 1j * self.between(0.9, 1.6))]
        t = np.linspace(0, 1, 61)
        almond = t + 1j * self.between(1.1, 1.6) * t * (1 - t)
        heart = t - 0.25 * np.sin(np.pi * t) * (1 - t) + 1j * np.sin(np.pi * t) * (0.65 - 0.5 * t)
        vine = 0.5 - np.exp(-1j * np.pi * t) * (0.55 - 0.22 * abs(np.sin(2.5 * np.pi * (1 - t))))
        edge = (almond, almond, heart, vine)[self.random.integers(4)]
        edges = [edge, edge[::-1].conj()]
        leaf = edges if self.random.random() < 0.5 else [np.concatenate(edges)]
        veins = int(self.random.integers(3))
        leaf += [np.linspace(edge[0], self.between(0.6, 1), 9)] * (veins > 0)
        for share in (0.3, 0.55) * (veins > 1):
            leaf.append(share + np.array([0.14 + 0.2j, 0, 0.14 - 0.2j]))
        for side in self.random.permutation((-1, 1))[: self.random.integers(1, 3)]:
            way = -1j * self.between(1.1, 2) * np.exp(1j * side * self.between(0.7, 1.4))
            base = foot + 0.1 * side - 2j
            while shapely.LineString(xy(base + way * np.concatenate(edges))).distance(row) > 0.02:
                base += 0.02j
            paths += [base + way * path for path in leaf]
        return paths

    def _beside(self, places, margin):
        """Return a word under the places, and a doodle to their right."""
        left, _, right, bottom = shapely.multipoints(xy(np.array(places))).bounds
        word = self._word(
            left + 1j * (bottom + margin + self.between(0.35, 0.9)), self.between(0.5, 1.1)
        )
        doodle = (self._sun, self._flower, self._face)[self.random.integers(3)]
        return word + doodle(right + margin + self.between(1.4, 2) + 1j, self.between(0.4, 0.6))

    def _word(self, corner, height):
        word = self.random.choice(WORDS)[: 9 if height > 0.3 else 4]
        return [
            corner + height * (0.85 * n + np.array(path) + self._off(0.02))
            for n, letter in enumerate(word)
            for path in LETTERS[letter]
        ]

    def _sun(self, centre, radius):
        rays = radius * np.exp(1j * TAU * np.arange(8) / 8)
        return [self._round(centre, radius), *(centre + ray * np.array([1.2, 1.8]) for ray in rays)]

    def _flower(self, centre, radius):
        petals = centre + 0.9 * radius * np.exp(1j * TAU * np.arange(6) / 6)
        stem = self._line(centre + 1.3j * radius, centre + 4j * radius)
        return [stem, *(self._round(z, 0.45 * radius) for z in (centre, *petals))]

    def _face(self, centre, radius):
        eyes = [self._round(centre + radius * (x - 0.4j), 0.2 * radius) for x in (-0.5, 0.5)]
        return [self._round(centre, 1.5 * radius), *eyes, self._round(centre, radius, 0.3, 0.6)]

    def _frame(self, paths):
        left, top, right, bottom = shapely.multipoints(xy(np.concatenate(paths))).bounds
        margin = self.between(0.8, 1.5) * (1 + 1j)
        return self._box(complex(left, top) - margin, complex(right, bottom) + margin)

    def _colouring(self, places, radius):
        """Return spirals, shading, loops or a letter in about half of the places."""
        t = np.linspace(0, 1, 200)
        paths = []
        for z in places:
            turn = radius * np.exp(1j * self.between(0, TAU))
            rounds, across = self.between(2.5, 7), np.linspace(-0.9, 0.9, 11)
            spiral = (0.1 + 0.9 * t) * np.exp(1j * TAU * rounds * t)
            chords = across + 1j * np.sqrt(1 - across**2) * (-1) ** np.arange(11)
            letter = LETTERS[self.random.choice(list(LETTERS))]
            styles = (
                [z + turn * spiral[:: self.random.choice((1, -1))]],
                [z + turn * chords],
                [z + turn * np.array([chord, chord.conjugate()]) for chord in chords[1::2]],
                [z + turn * (0.7 * t - 0.35 + 0.6 * np.exp(1j * TAU * rounds * t))],
                [z + 1.3 * radius * (np.array(path) - 0.3 - 0.5j) for path in letter],
            )
            paths += styles[self.random.integers(5)] if self.random.random() < 0.5 else []
        return paths

    def _ruled_lines(self, least=3):
        """Return a grid's frame and then its inner lines, with where its columns and rows lie."""
        xs, ys = (self._rules(n) for n in self.random.integers(least, 9, 2))
        across = [(1j * y, xs[-1] + 1j * y) for y in ys]
        down = [(x, x + 1j * ys[-1]) for x in xs]
        lines = [across[0], across[-1], down[0], down[-1], *across[1:-1], *down[1:-1]]
        paths = [self._mistimed(self._line(*line, 0, 0.008), 0.2, -0.1) for line in lines]
        return paths, xs, ys

    def _box(self, first, last):
        return self._corners(
            [first, complex(last.real, first.imag), last, complex(first.real, last.imag), first]
        )

    def _corners(self, corners):
        """Return straight lines through the corners, in one stroke or in one each."""
        corners = [z + self._off(0.02) for z in corners]
        sides = [self._line(a, b, 0, 0.01) for a, b in pairwise(corners)]
        paths = sides if self.random.random() < 0.4 else [np.concatenate(sides)]
        return [self._mistimed(path, 0.05) for path in paths]


PAGES = {name.replace("_", " "): draw for name, draw in vars(Doodler).items() if name[0] != "_"}
