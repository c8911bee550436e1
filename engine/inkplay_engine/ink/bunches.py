"""A bunch is made of like shapes: loose ones are joined to it, and unlike ones are left out."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import shapely

from inkplay_engine.board import Board, Border
from inkplay_engine.ink.borders import SHORTEST, Contact
from inkplay_engine.ink.paths import (
    Indices,
    Mask,
    Reals,
    Shapes,
    end_to_end,
    grown_boxes,
    hull_of,
    path_of,
    paths_of,
)
from inkplay_engine.ink.rims import rim_errors
from inkplay_engine.ink.segments import overlapping
from inkplay_engine.ink.writing import are_letters

LIKE_SIZE = 2.5  # the greatest ratio between the widths of shapes that are alike
SMALLEST_BOARD = 3  # cells in a structure that makes lone shapes decoration
SMALLEST_BUNCH = 4
MOST_UNDER_FOLIAGE = 4  # what touches more grapes than this is another part of a picture
DIRECTIONS = np.exp(1j * np.pi * np.arange(16) / 16)  # in which a shape's length is measured

# Both in widths of the two shapes.
ATTACHED = 0.1
WIDEST_JOIN = 3.0

# The usual errors of grapes' rims.
CAREFUL = 0.025
HASTY = 0.085


class Forms:
    """These are the measures by which shapes are like or unlike each other."""

    def __init__(self, shapes: Shapes, rounded: Mask, lines: Shapes) -> None:
        self.shapes = shapes
        self.rounded = rounded
        self.lines = lines
        self.width: Reals = np.sqrt(shapely.area(shapes))
        self.stretch = _stretch(shapes)
        self._level = path_of(shapely.centroid(shapes)).imag

    def strangeness(self, cells: Indices, grapes: Indices) -> Reals:
        """Return how unlike the grapes each cell is in size or form, where over 1 is unlike."""
        usual = np.median(self.width[grapes])
        spread = np.quantile(abs(np.log(self.width[grapes] / usual)), 0.75)
        sizes = np.log(self.width[cells] / usual)
        sizes = (abs(sizes) - spread) / np.log(np.where(sizes > 0, 2.4, 2.1))
        above = self.are_above(cells, grapes)
        veined = above.copy()
        veined[above] = [self._is_veined(cell) for cell in cells[above]]
        roundest, most = np.quantile(self.stretch[grapes], (0.15, 0.7))
        stretches = self.stretch[cells] / np.where(veined, min(most, 1.25 * roundest), most)
        # A hasty hand draws the odd grape much longer than the rest.
        leeway = 1.65 * max(most / 1.3, 1)
        unlike = np.maximum(sizes, np.log(stretches) / np.log(leeway)).clip(0)
        unlike *= np.select((veined, above), (1.9, 1.3), 0.85)
        # A plump leaf can have a grape's size and stretch, but its rim is no arc.
        if (suspect := above & (self.stretch[cells] > 1.15)).any():
            errors = np.nan_to_num(self._rim_errors[cells]) / (3 * self.usual_rim_error(grapes))
            unlike = np.hypot(unlike, errors * suspect * np.where(veined, 1.6, 1))
        return np.asarray(unlike)

    def usual_rim_error(self, cells: Indices) -> float:
        """Return how far these cells' rims usually stray from arcs, which shows the hand's care."""
        errors = self._rim_errors[cells]
        errors = errors[self.rounded[cells] & ~np.isnan(errors)]
        return max(float(np.median(errors)), CAREFUL) if len(errors) else HASTY

    def are_above(self, cells: Indices, grapes: Indices) -> Mask:
        """Tell which cells stand above the bunch, where its stalk and leaves are."""
        shoulders = np.sort(self._level[grapes])[len(grapes) // 6 + 1]
        return np.asarray(self._level[cells] < shoulders - 0.5 * np.median(self.width[grapes]))

    def are_alike(self, cells: Indices) -> bool:
        """Tell whether the cells are of one kind, as in a bunch, rather than parts of a picture."""
        sizes = abs(np.log(self.width[cells] / np.median(self.width[cells])))
        if self.rounded[cells].mean() > 0.6:
            return bool(np.quantile(sizes, 0.75) < np.log(1.8))
        return bool(np.quantile(sizes, 0.85) < np.log(1.25))

    @cached_property
    def _rim_errors(self) -> Reals:
        return rim_errors(self.shapes)

    def _is_veined(self, cell: int) -> bool:
        shape, width = self.shapes[cell], self.width[cell]
        if self.stretch[cell] < 1.3:
            return False  # what is written in a round grape is no vein
        core = shape.buffer(-0.15 * width, quad_segs=1)
        veins = shapely.intersection(self.lines[shapely.intersects(core, self.lines)], core)
        return bool(shapely.length(veins).sum() > 0.5 * width)


def _stretch(shapes: Shapes) -> Reals:
    """Return how far each shape is from a disc: 1 for a circle, and 2 for a 2 by 1 ellipse."""
    points, firsts, _ = end_to_end(paths_of(shapes))
    along = (points * DIRECTIONS[:, None]).real
    spans = np.maximum.reduceat(along, firsts, axis=1) - np.minimum.reduceat(along, firsts, axis=1)
    return np.asarray(np.pi / 4 * spans.max(axis=0) ** 2 / shapely.area(shapes))


def find_foliage(forms: Forms, contacts: dict[Border, Contact], piece: set[int]) -> set[int]:
    """Return the stalks and leaves of a piece that is a bunch: unlike shapes that stick out."""
    cells = np.array(sorted(piece))
    grapes = cells[forms.rounded[cells]]
    if len(grapes) <= max(SMALLEST_BUNCH, len(cells) / 2):
        return set()
    unlike = np.zeros(len(forms.shapes))
    unlike[cells] = forms.strangeness(cells, grapes) * np.where(forms.rounded[cells], 1, 2)
    odd = np.flatnonzero(unlike > 1)
    alike = np.setdiff1d(cells, odd)
    area = forms.width**2
    if not len(odd) or len(alike) <= SMALLEST_BUNCH or area[odd].sum() > 0.8 * area[alike].sum():
        return set()
    if area[cells].sum() > 0.94 * hull_of(forms.shapes[cells]).area:
        return set()  # a divided outline, from which nothing sticks out
    suspects = set(odd.tolist())
    touching = [p for p, c in contacts.items() if suspects.issuperset(p) and c.length > SHORTEST]
    foliage = set()
    for clump in Board.of(len(forms.shapes), touching).pieces():
        if clump <= suspects:
            foliage |= _sticking_out(forms, np.array(sorted(clump)), alike, unlike)
    return foliage


def _sticking_out(forms: Forms, clump: Indices, grapes: Indices, unlike: Reals) -> set[int]:
    """Return the shapes of the clump that the grapes do not hold between them."""
    shapes, width = forms.shapes[clump], np.median(forms.width[grapes])
    whole = np.array([hull_of(shapes)])
    halves = len(clump) > 1 and 0.7 < np.sqrt(whole[0].area) / width < 1.4
    if halves and _stretch(whole)[0] < 1.25 * np.quantile(forms.stretch[grapes], 0.15):
        return set()  # one grape with a line across it
    rims = shapely.get_exterior_ring(shapes)[:, None]
    probes = shapely.line_interpolate_point(rims, np.arange(20) / 20, normalized=True)
    near, met = shapely.STRtree(forms.shapes[grapes]).query(probes.ravel(), "dwithin", 0.12 * width)
    above = forms.are_above(clump, grapes)
    if len(set(met)) > MOST_UNDER_FOLIAGE and above.mean() < 0.5:
        return set()
    held = np.isin(np.arange(probes.size), near).reshape(probes.shape).mean(axis=1)
    most = np.where(forms.rounded[clump], 0.4, 0.6) + 0.2 * (above & (unlike[clump] > 2))
    return set(clump[held < most].tolist())


def join_loose_pieces(forms: Forms, pieces: list[set[int]]) -> tuple[list[set[int]], set[Border]]:
    """Return the groups that near pieces of like shapes make, largest first, and the joins.

    The nearest pieces are joined first. A large, tight piece takes in only what is very near it,
    while a few scattered grapes show a hand that leaves wide gaps.
    """
    if len(pieces) == 1:
        return pieces, set()
    group_of = {cell: n for n, piece in enumerate(pieces) for cell in piece}
    groups, slack = dict(enumerate(map(set, pieces))), [0.0] * len(pieces)
    sample = pieces[0] if len(pieces[0]) >= SMALLEST_BUNCH else group_of
    hasty = forms.usual_rim_error(np.array([*sample])) > HASTY
    # The scraps and odd grapes of a hasty bunch can look like a word.
    letters = set() if hasty else set(np.flatnonzero(are_letters(forms.shapes, forms.lines)))
    pairs = _near_pairs(forms, [p for p in pieces if len(p) >= SMALLEST_BUNCH or not p & letters])
    between: dict[tuple[int, int], list[tuple[float, Border]]] = defaultdict(list)
    for gap, (a, b) in pairs:
        between[min(group_of[a], group_of[b]), max(group_of[a], group_of[b])].append((gap, (a, b)))
    joins: set[Border] = set()
    for ways in between.values():
        gap, (a, b) = ways[0]
        large, small = sorted((group_of[a], group_of[b]), key=lambda n: -len(groups[n]))
        others = len(groups[large]) + len(pieces[small]) - 1
        if large == small or gap > 0.6 + (2.4 + 2 * slack[large]) / others:
            continue
        loose = hasty or slack[large] > 1
        if not _belongs(forms, groups[small], groups[large], (a, b), gap, loose):
            continue
        joins.update(pair for other, pair in ways if other < 1.3 * gap + 0.05)
        slack[large] += slack[small] + gap
        group_of |= dict.fromkeys(groups[small], large)
        groups[large] |= groups.pop(small)
    # Two or three shapes far apart are no bunch yet.
    bunches = [group for group in groups.values() if len(group) >= SMALLEST_BUNCH]
    joined = set().union(*bunches)
    apart = [piece for piece in pieces if joined.isdisjoint(piece)]
    return sorted(bunches + apart, key=len, reverse=True), {p for p in joins if p[0] in joined}


def _belongs(
    forms: Forms, piece: set[int], group: set[int], pair: Border, gap: float, loose: bool
) -> bool:
    """Tell whether the piece is more of the same as the group, or is a picture's attached part."""
    cells, members, widths = np.array([*piece]), np.array([*group]), forms.width[list(pair)]
    if len(group) >= SMALLEST_BOARD and not forms.are_alike(members):
        return gap < ATTACHED
    if not forms.rounded[members].any() and gap < ATTACHED:
        return True
    if forms.rounded[cells].all() and not forms.rounded[members].any() and len(group) > 1:
        return False
    if len(group) < SMALLEST_BUNCH:
        return bool(widths.max() < LIKE_SIZE * widths.min())
    if len(piece) > 2 and forms.rounded[cells].mean() < 0.5 < forms.rounded[members].mean():
        return False
    # Leaves grow above the bunch, and a loose or hasty bunch has odd grapes.
    on_top, elsewhere = (1.0, 2.0) if loose else (0.5, 1.0)
    most = on_top if forms.are_above(cells, members).all() else elsewhere
    return bool(np.median(forms.strangeness(cells, members)) < most)


def _near_pairs(forms: Forms, pieces: list[set[int]]) -> list[tuple[float, Border]]:
    """Return the gaps between shapes of different pieces that see each other, least first."""
    shapes, width = forms.shapes, forms.width
    piece_of = np.full(len(shapes), -1)
    for n, piece in enumerate(pieces):
        piece_of[list(piece)] = n
    free = np.flatnonzero(piece_of > 0)
    tree = shapely.STRtree(shapes)
    a, b = overlapping(tree, grown_boxes(shapes[free], WIDEST_JOIN * width[free]))
    a, b = np.unique(np.sort((free[a], b), axis=0), axis=1)
    apart = (piece_of[a] != piece_of[b]) & (np.minimum(piece_of[a], piece_of[b]) >= 0)
    a, b = a[apart], b[apart]
    ways = shapely.shortest_line(shapes[a], shapes[b])
    way, met = tree.query(ways, "intersects")
    blocked = np.isin(np.arange(len(a)), way[(met != a[way]) & (met != b[way])])
    gaps = shapely.length(ways) / np.sqrt(width[a] * width[b])
    pairs = zip(a[~blocked].tolist(), b[~blocked].tolist(), strict=True)
    return sorted(zip(gaps[~blocked].tolist(), pairs, strict=True))
