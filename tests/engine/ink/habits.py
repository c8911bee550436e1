"""This generator shares no shapes with the one in `hands`, and draws one habit at a time.

Points are complex numbers, and a cell is about 1 across until the pen puts it on the paper.
"""

from itertools import combinations, pairwise

import numpy as np
import shapely

from tests.engine.ink.hands import HEX, TAU, Sketch, drawing_of


def xy(path):
    return np.column_stack((np.real(path), np.imag(path)))


def path_of(shape):
    return shapely.get_coordinates(shape) @ (1, 1j)


def even(path, step):
    path = np.asarray(path, complex)
    miles = np.append(0, abs(np.diff(path)).cumsum())
    return np.interp(np.linspace(0, miles[-1], max(2, int(miles[-1] / step))), miles, path)


def lines_of(shape):
    return [path_of(part) for part in shapely.get_parts(shapely.line_merge(shape)) if part.length]


class Scribbler:
    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.between = self.random.uniform

    # Bunches

    def open_loops(self):
        return self._each(self._heap(), lambda z, r: [self._round(z, r, self.between(0.78, 1))])

    def spirals(self):
        return self._each(self._heap(), lambda z, r: [self._round(z, r, self.between(1.1, 2.4))])

    def double_outlines(self):
        def twice(z, r):
            return [self._round(z, r * self.between(0.88, 1)) for _ in range(2)]

        return self._each(self._heap(), twice)

    def halves(self):
        def two_strokes(z, r):
            start, share = self.between(0, TAU), self.between(0.4, 0.6)
            return [
                self._round(z, r, t + self.between(-0.04, 0.04), start) for t in (share, share - 1)
            ]

        return self._each(self._heap(), two_strokes)

    def overlapping(self):
        return self._each(self._heap(), lambda z, r: [self._round(z, r * self.between(1.1, 1.3))])

    def spaced_out(self):
        return self._each(self._heap(), lambda z, r: [self._round(z, r * self.between(0.86, 0.92))])

    def ovals(self):
        return self._each(self._heap(), stretch=self.between(1.3, 1.9))

    def mixed_sizes(self):
        return self._each(self._pile(0.28, 0.72))

    def in_columns(self):
        return self._each([(complex(x, y), 0.5) for x, y in np.ndindex(5, 5)])

    def with_shine(self):
        def shiny(z, r):
            return [self._round(z, r), self._round(z, 0.62 * r, self.between(0.12, 0.3), 3.4)]

        return self._each(self._heap(), shiny)

    def with_stems(self):
        """A stalk, twigs that end on or in the top grapes, and a tendril."""
        grapes = self._heap()
        top = sorted((z for z, _ in grapes), key=lambda z: z.imag)[:3]
        fork = np.mean(top) - 1.5j
        twigs = [self._line(fork, z - 1j * self.between(0.2, 0.55), 0.05, 0.06) for z in top]
        t = np.linspace(0, 1, 80)
        tendril = fork - 0.5j - 1.6 * t + 0.13 * (np.exp(3j * TAU * t) - 1)
        return self._each(grapes, extra=[self._line(fork, fork + 0.3 - 1j), *twigs, tendril])

    def with_leaves(self):
        """A stalk drawn in outline, and a leaf with a midrib on either side."""
        grapes = self._heap()
        foot = grapes[1][0] + 0.5 - 0.4j
        paths = [foot + np.array([-0.12, -0.05 - 1.5j, 0.25 - 1.5j, 0.12])]
        for side in -1, 1:
            base, t = foot + 0.2 * side - 0.8j, np.linspace(0, 1, 20)
            way, swell = (
                side * self.between(1, 1.7) - 0.5j,
                self.between(0.7, 1.1) * 1j * t * (1 - t),
            )
            edges = [base + way * (t + swell), (base + way * (t - swell))[::-1]]
            paths += edges if self.random.random() < 0.5 else [np.concatenate(edges)]
            paths.append(self._line(base, base + way * self.between(0.75, 1)))
        return self._each(grapes, extra=paths)

    def rows_in_one_stroke(self):
        """Round each grape and on to the next, the same way round or as figures of eight."""
        grapes, eights = self._heap(), self.random.random() < 0.5
        paths = []
        for row in self._rows(grapes):
            turns = [1.5 * (-1) ** n if eights else 1 for n in range(len(row))]
            start = TAU / 2 if eights else -TAU / 4
            loops = [self._round(z, 0.49, t, start) for z, t in zip(row, turns, strict=True)]
            paths.append(np.concatenate(loops))
        return self._bunch(paths, grapes)

    def scallops(self):
        """A row of circles, and each row below as one string of cups hung from the last."""
        count = int(self.between(4, 8))
        grapes = [(n + row * HEX, 0.5) for row in range(count) for n in range(count - row)]
        first, *rows = self._rows(grapes)
        paths = [self._round(z, 0.5) for z in first]
        cup = np.array([-0.5 - 0.37j, *0.5 * np.exp(1j * np.linspace(TAU / 2, 0, 20)), 0.5 - 0.37j])
        paths += [np.concatenate([z + cup + self._off(0.03) for z in row]) for row in rows]
        return self._bunch(paths, grapes)

    def tucked(self, grapes=None, extra=()):
        """Each grape is drawn only where those before it leave it in view."""
        grapes, swell = grapes or self._heap(), self.between(1.1, 1.35)
        paths, front, shown = [], shapely.Polygon(), []
        for z, r in grapes:
            disc = shapely.Polygon(xy(self._round(z, r * swell, 1, drift=0)[:-1]))
            arcs = lines_of(disc.exterior - front.buffer(self.between(-0.04, 0.06)))
            paths += [arc for arc in arcs if abs(np.diff(arc)).sum() > 0.1]
            shown.append(disc - front)
            front |= disc
        return self._regions([*paths, *extra], shown)

    def tucked_at_random(self):
        grapes = self._heap()
        return self.tucked([grapes[n] for n in self.random.permutation(len(grapes))])

    def tucked_mixed_sizes(self):
        return self.tucked(self._pile(0.38, 0.62))

    def outline_and_walls(self):
        """A round outline, and then straight walls that meet in threes."""
        seeds = np.array([z + self._off(0.2) for z, _ in self._heap()])
        points = shapely.multipoints(xy(seeds))
        outline = points.convex_hull.buffer(0.45)
        cells = shapely.get_parts(shapely.voronoi_polygons(points, extend_to=outline)) & outline
        walls = lines_of(
            shapely.voronoi_polygons(points, only_edges=True, extend_to=outline.buffer(9)) & outline
        )
        paths = [
            self._line(wall[0], wall[-1], 0.05, 0.03)
            for wall in walls
            if abs(wall[0] - wall[-1]) > 0.06
        ]
        return self._regions([path_of(outline.exterior), *paths], cells)

    def outline_cut_up(self):
        """An outline, and then again and again a curve across the largest region."""
        return self._regions(*self._cut_up(19))

    # Grids

    def ruled(self, early=-0.1, late=0.15, sides=4, size=None, marks=None, retrace=0):
        rows, columns = size or self.random.integers(3, 11, 2)
        xs, ys = self._rules(columns), self._rules(rows)
        across = [(xs[0] + 1j * y, xs[-1] + 1j * y) for y in ys]
        down = [(x + 1j * ys[0], x + 1j * ys[-1]) for x in xs]
        frame = [across[0], across[-1], down[0], down[-1]]
        lines = [frame[n] for n in self.random.permutation(4)[:sides]] + across[1:-1] + down[1:-1]
        lines += [line for line in lines if self.random.random() < retrace]
        paths = [self._mistimed(self._line(*line, 0, 0.012), late, early) for line in lines]
        return self._grid(paths, xs, ys, marks)

    def overshooting(self):
        return self.ruled(0, 0.55)

    def stopping_short(self):
        return self.ruled(-0.3, 0.05)

    def partly_framed(self):
        return self.ruled(sides=self.random.integers(2, 4))

    def noughts_and_crosses(self):
        return self.ruled(-0.2, 0.2, sides=0, size=(3, 3))

    def retraced(self):
        return self.ruled(retrace=0.25)

    def written_in(self):
        def mark(z):
            zigzag = z + np.linspace(-0.28, 0.28, 7) + 0.13j * (-1) ** np.arange(7)
            cross = [self._line(z - d, z + d) for d in (0.22 + 0.22j, 0.22 - 0.22j)]
            dash, nought = self._line(z - 0.25, z + 0.25), self._round(z, 0.25)
            return [[zigzag], cross, [dash], [nought], [], []][self.random.integers(6)]

        return self.ruled(marks=mark)

    def in_pieces(self):
        """Long lines in two or three strokes each."""
        xs, ys = (self._rules(n) for n in self.random.integers(3, 11, 2))
        lines = [(xs[0] + 1j * y, xs[-1] + 1j * y) for y in ys]
        lines += [(x + 1j * ys[0], x + 1j * ys[-1]) for x in xs]
        paths = []
        for start, end in lines:
            cuts = [0, self.between(0.2, 0.4), self.between(0.6, 0.8), 1]
            paths += [
                self._line(*start + (end - start) * np.array(piece), 0.12, 0.012)
                for piece in pairwise(cuts)
            ]
        return self._grid(paths, xs, ys)

    def side_by_side(self):
        """Every side of every square is a stroke."""
        xs, ys = (self._rules(n) for n in self.random.integers(3, 9, 2))
        knots = xs + 1j * ys[:, None]
        paths = [self._line(a, b, 0.1) for line in (*knots, *knots.T) for a, b in pairwise(line)]
        return self._grid(paths, xs, ys)

    def boxes(self):
        """Whole squares with rounded corners, a little apart or overlapping."""
        xs, ys = (self._rules(n) for n in self.random.integers(3, 9, 2))
        inset, paths = self.between(-0.02, 0.06), []
        for x, y in ((x, y) for x in pairwise(xs) for y in pairwise(ys)):
            box = shapely.box(x[0], y[0], x[1], y[1]).buffer(-inset - 0.1).buffer(0.1)
            paths.append(self._mistimed(path_of(box.exterior), 0.15) + self._off(0.04))
        return self._grid(paths, xs, ys)

    def spreadsheet(self):
        """A hasty frame in one stroke, and a few hasty lines that make wide cells."""
        rows, columns = self.random.integers(2, 7), self.random.integers(1, 6)
        xs, ys = self._rules(columns, 0.3), self._rules(rows, 0.3)
        xs, ys = xs * self.between(4, 6) / xs[-1], ys * self.between(3.5, 5) / ys[-1]
        corners = [z + self._off(0.12) for z in (0, 1j * ys[-1], xs[-1] + 1j * ys[-1], xs[-1], 0)]
        frame = np.concatenate([self._line(a, b, 0, 0.02) for a, b in pairwise(corners)])
        lines = [(1j * y, xs[-1] + 1j * y) for y in ys[1:-1]]
        lines += [(x, x + 1j * ys[-1]) for x in xs[1:-1]]
        paths = [self._mistimed(self._line(*line, 0.06, 0.015), 0.45, -0.4) for line in lines]
        return self._grid([self._mistimed(frame, 0.4), *paths], xs, ys, coarse=True)

    # Layouts

    def _heap(self):
        """Rows that nest, wide at the shoulders and narrow at the tip."""
        widths = [4, 5, 6, 5, 4, 3, 2, 1] if self.random.random() < 0.5 else [5, 6, 5, 4, 3, 2]
        return [
            (n - w / 2 + 1j * row * HEX.imag, 0.5) for row, w in enumerate(widths) for n in range(w)
        ]

    def _pile(self, least, most):
        """Each grape rolls in until it rests against the others."""
        places, radii = np.zeros(1, complex), np.array([0.5])
        for radius in self.between(least, most, 24):
            spots = (places + (radii + radius) * np.exp(1j * self.between(0, TAU, (90, 1)))).ravel()
            spots = spots[(abs(spots[:, None] - places) > radii + radius - 0.01).all(axis=1)]
            places, radii = np.append(places, spots[abs(spots).argmin()]), np.append(radii, radius)
        return list(zip(places, radii, strict=True))

    def _cut_up(self, cuts):
        cells = [shapely.Polygon(xy(self._round(0, 2.6, 1, drift=0)[:-1]))]
        paths = [path_of(cells[0].exterior)]
        for _ in range(cuts):
            cell = max(cells, key=lambda cell: cell.area)
            sides = np.diff(path_of(shapely.oriented_envelope(cell)))
            across = min(sides, key=abs) * np.exp(1j * self.between(-0.4, 0.4))
            t = np.linspace(-2, 2, 120)
            curve = (
                path_of(cell.centroid)
                + self._off(0.1)
                + across * (t + 1j * self.between(-0.5, 0.5) * t**2)
            )
            wall = max(lines_of(shapely.LineString(xy(curve)) & cell.buffer(1e-6)), key=len)
            halves = shapely.get_parts(cell - shapely.LineString(xy(wall)).buffer(1e-5))
            cells = [other for other in cells if other is not cell] + list(halves)
            paths.append(self._mistimed(wall, 0.08))
        return paths, cells

    def _rows(self, grapes):
        return [[z for z, _ in grapes if z.imag == y] for y in sorted({z.imag for z, _ in grapes})]

    def _rules(self, count, uneven=0.15):
        return np.append(0, self.between(1 - uneven, 1 + uneven, count).cumsum())

    # Strokes

    def _off(self, most):
        return complex(*self.between(-most, most, 2))

    def _round(self, centre, radius, turns=None, start=None, drift=0.05):
        turns = turns or self.between(0.93, 1.12) * self.random.choice((-1, 1))
        start = self.between(0, TAU) if start is None else start
        t = np.linspace(0, 1, int(40 * abs(turns)) + 3)
        spin = np.exp(1j * (start + TAU * turns * t))
        shape = spin + self._off(0.035) / spin + self._off(0.015) * spin**3
        return (
            centre
            + self._off(0.025)
            + radius * shape * (1 + self.between(-drift, drift) * turns * (2 * t - 1))
        )

    def _line(self, start, end, miss=0.03, bow=0.04):
        t = np.linspace(0, 1, 30)
        start, end = start + self._off(miss), end + self._off(miss)
        return start + (end - start) * (t + 4j * self.between(-bow, bow) * t * (1 - t))

    def _mistimed(self, path, late, early=None):
        """The pen comes down and lifts up to `late` past each end, or before it."""
        for _ in range(2):
            path, more = (
                even(path, 0.02)[::-1],
                self.between(-late if early is None else early, late),
            )
            heading = path[-1] - path[-4]
            path = (
                np.append(path, path[-1] + more * heading / abs(heading))
                if more > 0
                else path[: len(path) + int(more / 0.02)]
            )
        return path

    # What was meant

    def _each(self, grapes, draw=None, stretch=1, extra=()):
        draw = draw or (lambda z, r: [self._round(z, r)])
        return self._bunch(
            [*(path for z, r in grapes for path in draw(z, r)), *extra], grapes, stretch
        )

    def _bunch(self, paths, grapes, stretch=1):
        gaps = {
            (a, b): (abs(y - z) - r - s) / min(r, s, 0.5)
            for (a, (y, r)), (b, (z, s)) in combinations(enumerate(grapes), 2)
        }
        borders = {pair for pair, gap in gaps.items() if gap < 0.05}
        either = {pair for pair, gap in gaps.items() if 0.05 <= gap < 0.8}
        return self._ink(paths, [z for z, _ in grapes], borders, either, stretch=stretch)

    def _regions(self, paths, cells):
        """A wall under a quarter of a cell long may be read either way."""
        places = path_of(shapely.get_point(shapely.maximum_inscribed_circle(cells), 0))
        near = [
            (a, b)
            for a, b in combinations(range(len(cells)), 2)
            if cells[a].distance(cells[b]) < 0.3
        ]
        borders = {
            (a, b) for a, b in near if (cells[a].boundary & cells[b].buffer(0.01)).length > 0.3
        }
        return self._ink(paths, places, borders, set(near) - borders)

    def _grid(self, paths, xs, ys, marks=None, coarse=False):
        places = (xs[1:] + xs[:-1]) / 2 + 0.5j * (ys[1:] + ys[:-1])[:, None]
        number = np.arange(places.size).reshape(places.shape)
        borders = {pair for line in (*number, *number.T) for pair in pairwise(line)}
        paths += [path for z in places.flat for path in marks(z)] if marks else []
        return self._ink(paths, places.ravel(), borders, set(), places.shape, coarse=coarse)

    def _ink(self, paths, places, borders, either, grid=None, stretch=1, coarse=False):
        """On a warped and tilted sheet, by a slow mouse, a quick one or a trembling pen."""
        scale = self.between(35, 110) * np.exp(1j * self.between(-0.35, 0.35))
        sway, lean = self._off(0.2), self._off(0.008)

        def put(z):
            z = z + sway * np.sin((z.real + z.imag) / 3) + lean * z * z
            return (z.real + 1j * stretch * z.imag) * scale

        device = 1 if coarse else self.random.integers(3)
        paths = [put(even(path, (0.015, 0.03, 0.06)[device])) for path in paths]
        if device == 1:
            paths = [
                path_of(shapely.LineString(xy(path)).simplify(0.035 * abs(scale))) for path in paths
            ]
        if device == 2:
            paths = [
                path + self.random.normal(0, 0.01 * abs(scale), (len(path), 2)) @ (1, 1j)
                for path in paths
            ]
        drawing = drawing_of(np.round(path, 2 * (device == 2)) for path in paths)
        return Sketch(drawing, put(np.array(places)), borders, grid, either)


HABITS = {name.replace("_", " "): draw for name, draw in vars(Scribbler).items() if name[0] != "_"}
