"""A bunch is made of like shapes: loose ones are joined to it, and unlike ones are left out."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import shapely

from inkplay_engine.board import Board, Border
from inkplay_engine.ink.borders import SHORTEST, Contact
from inkplay_engine.ink.paths import HAIR, Indices, Mask, Reals, Shapes, holders, path_of

LIKE_SIZE = 2.5  # the greatest ratio between the widths of shapes that are alike
SMALLEST_BUNCH = 4
WIDEST_JOIN = 3.0  # in widths of the two shapes


class Forms:
    """These are the measures by which shapes are like or unlike each other."""

    def __init__(self, shapes: Shapes, rounded: Mask) -> None:
        self.shapes = shapes
        self.rounded = rounded
        self.width: Reals = np.sqrt(shapely.area(shapes))
        self.middle = path_of(shapely.centroid(shapes))

    @cached_property
    def stretch(self) -> Reals:
        return _stretch(self.shapes)

    def strangeness(self, cells: Indices, grapes: Indices) -> Reals:
        """Return how unlike the grapes each cell is in size or form, where over 1 is unlike."""
        usual = np.median(self.width[grapes])
        sizes = abs(np.log(self.width[cells] / usual))
        spread = np.quantile(abs(np.log(self.width[grapes] / usual)), 0.75)
        stretches = np.log(self.stretch[cells] / np.quantile(self.stretch[grapes], 0.7))
        unlike = np.maximum((sizes - spread) / np.log(2.1), stretches / np.log(1.65))
        # A bunch hangs from its stalk, so what stands above it has less benefit of the doubt.
        others = np.where(cells[:, None] == grapes, np.inf, self.middle[grapes].imag)
        above = self.middle[cells].imag < np.quantile(others, 0.15, axis=1, method="lower") - (
            0.3 * usual
        )
        return np.asarray(unlike * np.where(above, 1.7, 1))


def _stretch(shapes: Shapes) -> Reals:
    """Return how far each shape is from a disc: 1 for a circle, and 2 for a 2 by 1 ellipse."""
    return np.asarray(np.pi * shapely.minimum_bounding_radius(shapes) ** 2 / shapely.area(shapes))


def find_foliage(forms: Forms, contacts: dict[Border, Contact], piece: set[int]) -> set[int]:
    """Return the stalks and leaves of a piece that is a bunch: unlike shapes that stick out."""
    cells = np.array(sorted(piece))
    grapes = cells[forms.rounded[cells]]
    if len(grapes) <= SMALLEST_BUNCH:
        return set()
    odd = cells[(forms.strangeness(cells, grapes) > 1) | ~forms.rounded[cells]]
    alike = np.setdiff1d(cells, odd)
    if (
        len(alike) <= SMALLEST_BUNCH
        or (forms.width[odd] ** 2).sum() > 0.8 * (forms.width[alike] ** 2).sum()
    ):
        return set()
    suspects = set(odd.tolist())
    touching = [p for p, c in contacts.items() if suspects.issuperset(p) and c.length > SHORTEST]
    foliage = set()
    for clump in Board.of(len(forms.shapes), touching).pieces() if suspects else ():
        if clump <= suspects:
            foliage |= _sticking_out(forms, np.array(sorted(clump)), alike)
    return foliage


def _sticking_out(forms: Forms, clump: Indices, grapes: Indices) -> set[int]:
    """Return the shapes of the clump that the grapes do not hold between them."""
    shapes, width = forms.shapes[clump], np.median(forms.width[grapes])
    whole = np.array([shapely.convex_hull(shapely.multipolygons(shapes))])
    halves = len(clump) > 1 and 0.7 < np.sqrt(whole[0].area) / width < 1.4
    if halves and _stretch(whole)[0] < 1.15 * np.median(forms.stretch[grapes]):
        return set()  # one grape with a line across it
    rims = shapely.get_exterior_ring(shapes)[:, None]
    probes = shapely.line_interpolate_point(rims, np.arange(20) / 20, normalized=True)
    near = shapely.STRtree(forms.shapes[grapes]).query(probes.ravel(), "dwithin", 0.12 * width)[0]
    held = np.isin(np.arange(probes.size), near).reshape(probes.shape).mean(axis=1)
    return set(clump[held < np.where(forms.rounded[clump], 0.4, 0.6)].tolist())


def join_loose_pieces(
    forms: Forms, pieces: list[set[int]], marks: Shapes
) -> tuple[list[set[int]], set[Border]]:
    """Return the groups that near pieces of like shapes make, largest first, and the joins.

    The nearest pieces are joined first. A large, tight piece takes in only what is very near it,
    while a few scattered grapes show a hand that leaves wide gaps.
    """
    if len(pieces) == 1:
        return pieces, set()
    group_of = {cell: n for n, piece in enumerate(pieces) for cell in piece}
    groups, slack = dict(enumerate(map(set, pieces))), [0.0] * len(pieces)
    pairs = _near_pairs(forms, pieces, marks)
    between: dict[tuple[int, int], list[tuple[float, Border]]] = defaultdict(list)
    for gap, (a, b) in pairs:
        between[min(group_of[a], group_of[b]), max(group_of[a], group_of[b])].append((gap, (a, b)))
    joins: set[Border] = set()
    for ways in between.values():
        gap, (a, b) = ways[0]
        large, small = sorted((group_of[a], group_of[b]), key=lambda n: -len(groups[n]))
        count = len(groups[large])
        if large == small or gap > 0.6 + (2.4 + 2 * slack[large]) / count:
            continue
        if count >= SMALLEST_BUNCH:
            strange = forms.strangeness(np.array([*groups[small]]), np.array([*groups[large]]))
            if np.median(strange) > 1:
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


def _near_pairs(forms: Forms, pieces: list[set[int]], marks: Shapes) -> list[tuple[float, Border]]:
    """Return the gaps between like shapes of different pieces that see each other, least first."""
    shapes, width = forms.shapes, forms.width
    piece_of = np.full(len(shapes), -1)
    letters = _find_letters(forms, marks)
    for n, piece in enumerate(pieces):
        if len(piece) >= SMALLEST_BUNCH or letters.isdisjoint(piece):
            piece_of[list(piece)] = n
    free = np.flatnonzero(piece_of > 0)
    tree = shapely.STRtree(shapes)
    reach = shapely.buffer(shapely.envelope(shapes[free]), WIDEST_JOIN * width[free], quad_segs=1)
    a, b = tree.query(reach)
    a, b = np.unique(np.sort((free[a], b), axis=0), axis=1)
    alike = np.maximum(width[a] / width[b], width[b] / width[a]) < LIKE_SIZE
    alike &= (piece_of[a] != piece_of[b]) & (np.minimum(piece_of[a], piece_of[b]) >= 0)
    a, b = a[alike], b[alike]
    ways = shapely.shortest_line(shapes[a], shapes[b])
    way, met = tree.query(ways, "intersects")
    blocked = np.isin(np.arange(len(a)), way[(met != a[way]) & (met != b[way])])
    gaps = shapely.length(ways) / np.sqrt(width[a] * width[b])
    # Boxes that meet only at a corner are not loosely drawn neighbours.
    wanted = ~blocked & ((gaps > 0.1) | forms.rounded[a] | forms.rounded[b]) & (gaps > HAIR)
    pairs = zip(a[wanted].tolist(), b[wanted].tolist(), strict=True)
    return sorted(zip(gaps[wanted].tolist(), pairs, strict=True))


def _find_letters(forms: Forms, marks: Shapes) -> set[int]:
    """Return the shapes that stand in a line with a separate mark of their own height."""
    left, top, right, bottom = shapely.bounds(forms.shapes).T
    height = bottom - top
    marks = np.delete(marks, shapely.STRtree(forms.shapes).query(marks, "dwithin", HAIR)[0])
    marks = marks[holders(forms.shapes, path_of(shapely.centroid(marks))) < 0]
    beside = shapely.box(left - 0.7 * height, top, right + 0.7 * height, bottom)
    shape, mark = shapely.STRtree(marks).query(beside)
    _, mark_top, _, mark_bottom = shapely.bounds(marks[mark]).T
    misses = abs(np.stack((mark_top - top[shape], mark_bottom - bottom[shape]))) / height[shape]
    return set(shape[(misses.min(axis=0) < 0.25) & (misses.max(axis=0) < 1.1)].tolist())
