"""Grids that were drawn line by line, read from their lines whatever is written between them."""

from itertools import compress

import numpy as np
import shapely

from inkplay_engine.board import MAX_CELLS
from inkplay_engine.ink.paths import (
    HAIR,
    Path,
    Reals,
    Shapes,
    cut_where,
    enclosed,
    extents,
    line_strings,
    path_of,
    points_at,
    probed,
    simplified,
    typical,
    xy,
)

MOST_PIECES = 3 * MAX_CELLS
PROBES = np.linspace(0, 1, 5)


class Rule:
    """One line of the grid, from left to right. Those that run down are kept mirrored."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.inked = [(path[0].real, path[-1].real)]

    def level(self, x: Reals) -> Reals:
        return np.interp(x, self.path.real, self.path.imag)

    def offset(self, piece: Path) -> float:
        """How far aside the piece lies where they overlap, or else where it would run on."""
        start, end = max(piece[0].real, self.path[0].real), min(piece[-1].real, self.path[-1].real)
        x = start + PROBES * (end - start)
        aside = abs(self.level(x) - np.interp(x, piece.real, piece.imag)).mean()
        return float(aside - 0.05 * max(start - end, 0))

    def take(self, piece: Path) -> None:
        fresh = piece[~self._is_inked(piece.real)]
        self.path = np.sort(np.append(self.path, fresh))
        self.inked.append((piece[0].real, piece[-1].real))

    def cover(self, knots: Reals) -> Reals:
        """The share that was drawn of each cell's side."""
        x = knots[:-1, None] + np.diff(knots)[:, None] * np.linspace(0.05, 0.95, 10)
        return np.asarray(self._is_inked(x).mean(axis=1))

    def through(self, knots: Path) -> Path:
        """From the first knot to the last, by way of them all."""
        x, sides = self.path.real, np.diff(knots.real)
        clear = abs(x[:, None] - knots.real).min(axis=1) > 0.08 * sides.min()
        return np.sort(
            np.append(knots, self.path[clear & (x > knots[0].real) & (x < knots[-1].real)])
        )

    def _is_inked(self, x: Reals) -> np.ndarray:
        starts, ends = np.array(self.inked).T
        return np.asarray(((x[..., None] >= starts) & (x[..., None] <= ends)).any(axis=-1))


def ruled_grid(strokes: list[Path]) -> Shapes | None:
    """The cells in rows and columns, or None if the ink is anything but one whole grid."""
    right, pieces = _straight_pieces(strokes) if 0 < len(strokes) <= MOST_PIECES else (1, [])
    steep = _quarter(np.array([piece[-1] - piece[0] for piece in pieces])) % 2 == 1
    level, upright = list(compress(pieces, ~steep)), list(map(_mirrored, compress(pieces, steep)))
    (across, spare), (down, spare_down) = _rules(level), _rules(upright)
    if min(len(across), len(down)) < 2 or (len(across) - 1) * (len(down) - 1) > MAX_CELLS:
        return None
    _complete_frame(across, down)
    rows, columns = len(across) - 1, len(down) - 1
    spare += map(_mirrored, spare_down)
    # With more in it than writing could be, this is a frame round the real board.
    if not 1 < rows * columns <= MAX_CELLS or len(spare) > 16 * rows * columns:
        return None
    knots = _knots(across, down)
    if not _is_whole(across, down, knots):
        return None
    lines = list(map(Rule.through, across, knots))
    lines += map(_mirrored, map(Rule.through, down, _mirrored(knots.T)))
    if _makes_cells([stroke / right for stroke in strokes], spare, lines, knots):
        return None
    faces = enclosed([line * right for line in lines])
    if len(faces) != rows * columns:
        return None
    places = path_of(shapely.point_on_surface(faces)) / right
    row = np.sum([rule.level(places.real) < places.imag for rule in across], axis=0)
    column = np.sum([rule.level(places.imag) < places.real for rule in down], axis=0)
    return faces[np.lexsort((column, row))].reshape(rows, columns)


def _straight_pieces(strokes: list[Path]) -> tuple[complex, list[Path]]:
    """The way that rows run, and the ink turned level and cut wherever it changes direction."""
    rough = simplified(strokes, 0.015 * extents(strokes))
    steps = np.concatenate([np.diff(path) for path in rough])
    # Four times its angle is the same for a step in any of a grid's four directions.
    axis = (steps**2 * np.exp(2j * np.angle(steps))).sum()
    if abs(axis) < 0.4 * (abs(steps) ** 2).sum() or len(steps) > 2 * MOST_PIECES:
        return 1, []
    right = np.exp(1j * np.angle(axis) / 4)
    return right, [
        piece / right
        for stroke, path in zip(strokes, rough, strict=True)
        for piece in cut_where(stroke, path, np.diff(_quarter(np.diff(path) / right)) != 0)
    ]


def _quarter(steps: Path) -> Reals:
    return np.round(np.angle(steps) / (np.pi / 2)) % 4


def _mirrored(path: Path) -> Path:
    return 1j * path.conj()


def _rules(pieces: list[Path]) -> tuple[list[Rule], list[Path]]:
    """Lines from the top down, with second tries and later pieces joined on, and what is left."""
    if not pieces:
        return [], []
    pieces = [piece[:: 1 if piece[0].real < piece[-1].real else -1] for piece in pieces]
    pieces = [np.maximum.accumulate(piece.real) + 1j * piece.imag for piece in pieces]
    lengths = np.array([piece[-1].real - piece[0].real for piece in pieces])
    long = lengths > 0.45 * typical(lengths)
    if not long.any():
        return [], []
    width, height = np.ptp(xy(np.concatenate([pieces[n] for n in np.flatnonzero(long)])), axis=0)
    if typical(lengths) < 0.2 * width:
        return [], []
    tolerance = min(0.3 * width * height / lengths[long].sum(), 0.06 * height)
    rules: list[Rule] = []
    levels: list[float] = []
    spare = []
    for index in np.argsort(-lengths, kind="stable"):
        piece, level = pieces[index], pieces[index].imag.mean()
        nearest = np.argsort(abs(np.array(levels) - level))[:3]
        offset, rule = min(((rules[n].offset(piece), n) for n in nearest), default=(np.inf, 0))
        if offset < tolerance:
            rules[rule].take(piece)
        elif long[index]:
            rules.append(Rule(piece))
            levels.append(level)
        else:
            spare.append(piece)
    return [rules[n] for n in np.argsort(levels)], spare


def _knots(across: list[Rule], down: list[Rule]) -> Path:
    """Where the rules cross, found by stepping from each to the other in turn."""
    x = np.tile([rule.path.real.mean() for rule in across], (len(down), 1)).T
    for _ in range(6):
        y = np.array(list(map(Rule.level, across, x)))
        x = np.array(list(map(Rule.level, down, y.T))).T
    return np.asarray(x + 1j * y)


def _complete_frame(across: list[Rule], down: list[Rule]) -> None:
    """Add the sides where the lines all run on for another cell."""
    knots = _knots(across, down)
    sides = []
    for rules, others, x in (across, down, knots.real), (down, across, knots.imag.T):
        pitch = max(np.median(np.diff(x)), HAIR)
        for end, outward in (0, -1), (-1, 1):
            tips = np.array([rule.path[end] for rule in rules])
            sides.append((others, end, tips, outward * (tips.real - x[:, end]) / pitch))
    open_sides = [proud for *_, proud in sides if np.median(proud) > 0.4]
    noughts_and_crosses = knots.size == 4 and len(open_sides) == 4
    # Lines that stick out all round may only have overshot, unless they do so evenly.
    believable = len(open_sides) <= 2 or all(0.7 < p.min() <= p.max() < 1.4 for p in open_sides)
    for others, end, tips, proud in sides:
        usual = np.median(proud)
        level = np.quantile(proud, 0.2) > 0.5 and np.ptp(proud) < 0.9 * usual
        if noughts_and_crosses or (believable and usual > 0.65 and level):
            side = Rule(np.sort(_mirrored(tips)))
            side.inked = [(-np.inf, np.inf)]
            others.insert(len(others) if end else 0, side)


def _is_whole(across: list[Rule], down: list[Rule], knots: Path) -> bool:
    """Whether long lines drew at least a part of every wall, and led to every corner."""
    covers = []
    for rules, x in (across, knots.real), (down, knots.imag.T):
        sides = np.diff(x)
        if sides.min() <= 0:
            return False
        cover = np.array([rule.cover(row) for rule, row in zip(rules, x, strict=True)])
        drawn = (cover * sides).sum(axis=1) / sides.sum(axis=1)
        if (cover[1:-1] < 0.2).any() or (drawn[1:-1] < 0.6).any():
            return False
        # Squares drawn one by one have two lines between them, which may be far apart.
        longest = np.median([max(end - start for start, end in rule.inked) for rule in rules])
        if longest < min(1.3 * sides.max(), 0.7 * sides.sum(axis=1).mean()):
            return False
        covers.append(cover[np.ix_((0, -1), (0, -1))])
    return bool(np.maximum(covers[0], covers[1].T).min() >= 0.2)


def _makes_cells(strokes: list[Path], spare: list[Path], lines: list[Path], knots: Path) -> bool:
    """Whether other ink runs from wall to wall, or builds on outside the frame."""
    cell = min(float(np.median(abs(np.diff(knots, axis=axis)))) for axis in (0, 1))
    # Uneven shares, lest they all fall on the rules that a line crosses.
    marks = probed(spare + strokes, np.array([0, 0.23, 0.41, 0.5, 0.62, 0.8, 1]))
    away = shapely.distance(points_at(marks), shapely.multilinestrings(line_strings(lines)))
    start, middle, end = away[:, 0], np.median(away[:, 1:-1], axis=1), away[:, -1]
    chord = abs(marks[:, 0] - marks[:, -1])
    frame = shapely.MultiPoint(xy(knots.ravel())).convex_hull
    inside = shapely.contains(frame, points_at(marks[:, 3]))
    # A frame that was supplied by eye may pass some way from the pieces of it that were drawn.
    rim = [lines[0], lines[len(knots) - 1], lines[len(knots)], lines[-1]]
    framing = shapely.dwithin(
        points_at(marks), shapely.multilinestrings(line_strings(rim)), 0.4 * cell
    )
    wall = (
        ~framing.all(axis=1)
        & (chord > 0.6 * cell)
        & (start + end < 0.2 * chord)
        & (middle > 0.2 * cell)
    )
    outside = (~inside & (middle > 0.4 * cell))[: len(spare)]
    return bool(wall.any() or chord[: len(spare)][outside].sum() > 0.7 * cell)
