"""Decide what each loop and line was for, and so which cells the drawing has."""

from itertools import compress

import numpy as np
import shapely

from inkplay_engine.ink.faces import meant_faces
from inkplay_engine.ink.loops import CLOSED, WIDE_OPEN, Loop, find_loops
from inkplay_engine.ink.paths import (
    Mask,
    Path,
    Shapes,
    extents,
    largest_piece,
    line_strings,
    mean_radii,
    points_at,
    roundness,
    typical,
)
from inkplay_engine.ink.segments import too_tangled

MOST_PAIRS = 25_000  # of shapes that meet


def find_cells(strokes: list[Path]) -> tuple[Shapes, Mask, list[Path]]:
    """Cells that do not overlap, and the lines that were added to the ink to close them."""
    loops, lines = find_loops(strokes)
    chords = [loop.ink[[0, -1]] for loop in loops]
    tucked = _are_tucked(loops, lines)
    arcs = [loop.ink for loop, behind in zip(loops, tucked, strict=True) if behind]
    grapes: list[Loop] = []
    cups: list[Loop] = []
    for loop, behind, divided in zip(loops, tucked, _are_divided(loops, lines + arcs), strict=True):
        if divided:
            lines += (
                [loop.with_tails()] if behind else [np.append(loop.ink, loop.ink[0]), *loop.tails]
            )
        else:
            (cups if behind else grapes).append(loop)
    shapes = _grape_shapes(grapes)
    faces, links = meant_faces(lines + [cup.with_tails() for cup in cups], shapes)
    held = _are_held(cups, faces)
    if not held.all():
        shapes = _grape_shapes([*grapes, *compress(cups, ~held)])
        lines += [cup.with_tails() for cup in compress(cups, held)]
        faces, links = meant_faces(lines, shapes)
    cells = np.concatenate((shapes, _filled(faces)))
    kept = _unnested(cells, 0.999) & _are_sizeable(cells, 0.2)
    return cells[kept], (np.arange(len(cells)) < len(shapes))[kept], chords + links


def _shapes(loops: list[Loop]) -> Shapes:
    return np.array([loop.shape for loop in loops], object)


def _filled(shapes: Shapes) -> Shapes:
    return np.asarray(shapely.polygons(shapely.get_exterior_ring(shapes)))


def _are_tucked(loops: list[Loop], lines: list[Path]) -> list[bool]:
    """Whether each loop is wide open, with both ends on other ink: a grape behind others."""
    ink = shapely.STRtree(line_strings([loop.ink for loop in loops] + lines))
    sizes = extents([loop.ink for loop in loops])

    def is_tucked(index: int, loop: Loop) -> bool:
        ends = points_at(np.append(loop.ink[[0, -1]], loop.with_tails()[[0, -1]]))
        end, other = ink.query(ends, "dwithin", 0.15 * sizes[index])
        first, last = (set(other[end % 2 == which]) - {index} for which in (0, 1))
        # It takes a wide mouth to reach from one grape to another.
        return bool(first and last if loop.opening > WIDE_OPEN else first & last)

    return [loop.opening > CLOSED and is_tucked(index, loop) for index, loop in enumerate(loops)]


def _are_divided(loops: list[Loop], lines: list[Path]) -> Mask:
    """Whether each loop is a frame with lines across it, rather than a grape on a stem."""
    shapes, ink = _shapes(loops), line_strings(lines)
    loop, line = shapely.STRtree(ink).query(shapes, "intersects")
    if len(loop) > MOST_PAIRS:
        raise too_tangled()
    if not len(loop):
        return np.zeros(len(loops), bool)
    area, width = shapely.area(shapes), 2 * mean_radii(shapes)
    boxy = area > 0.87 * shapely.area(shapely.oriented_envelope(shapes))
    # One of several round loops is a grape unless a line plainly cuts it in two.
    one_of_many = ~boxy & (len(area) - np.searchsorted(np.sort(area), area / 2.5) > 2)
    least = np.select((boxy, one_of_many), (0, 0.8), 0.55)  # boxes have no stems
    within = shapely.length(shapely.intersection(ink[line], shapes[loop]))
    chosen = within > least[loop] * shapely.length(ink[line])
    chosen &= (np.bincount(loop, within * chosen, len(loops)) > 0.55 * width)[loop]
    loop, near = loop[chosen], ink[line[chosen]]
    cores, some = shapes.copy(), np.unique(loop)
    cores[some] = shapely.buffer(shapes[some], -0.12 * width[some], quad_segs=2)
    across = np.bincount(loop, shapely.length(shapely.intersection(near, cores[loop])), len(loops))
    to_the_rim = np.bincount(loop, ~shapely.contains(cores[loop], near), len(loops)) > 0
    return np.asarray((across > 0.55 * width) & (to_the_rim | ~one_of_many))


def _grape_shapes(loops: list[Loop]) -> Shapes:
    """Where loops overlap, the more closed is in front, and then the earlier."""
    loops = sorted(_without_stalks(loops), key=lambda loop: loop.opening > CLOSED)
    shapes = _shapes(loops)
    kept = _unnested(shapes, 0.72)
    least = np.array([0.2 if loop.alone else 0.45 for loop in loops])
    shapes = shapes[kept][_are_sizeable(shapes[kept], least[kept])]
    visible = shapes.copy()
    for back, front in shapely.STRtree(shapes).query(shapes, "intersects").T:
        if front < back:
            visible[back] = largest_piece(visible[back].difference(shapes[front]))
    visible = _filled(visible)
    return np.asarray(visible[shapely.area(visible) > 0.15 * shapely.area(shapes)])


def _are_sizeable(shapes: Shapes, least: np.ndarray | float) -> np.ndarray:
    size = np.sqrt(shapely.area(shapes))
    return size > least * (typical(size) if len(size) else 0)


def _without_stalks(loops: list[Loop]) -> list[Loop]:
    """A stalk in outline is long and thin among the round."""
    hulls = shapely.convex_hull(line_strings([loop.with_tails() for loop in loops]))
    if len(loops) < 4 or np.median(roundness(hulls)) < 0.75:
        return loops
    girth = shapely.length(hulls)
    return list(compress(loops, (roundness(hulls) > 0.5) | (girth < 0.85 * np.median(girth))))


def _unnested(shapes: Shapes, share: float) -> np.ndarray:
    """Which shapes stay, where one has this share of its area inside another.

    A shape round several is the outline of a bunch. Anything else inside a shape is a second try
    at it, a highlight or writing.
    """
    area = shapely.area(shapes)
    rank = np.argsort(np.argsort(-area, kind="stable"))
    inner, outer = shapely.STRtree(shapes).query(shapely.point_on_surface(shapes), "within")
    if len(inner) > MOST_PAIRS:
        raise too_tangled()
    inner, outer = inner[rank[inner] > rank[outer]], outer[rank[inner] > rank[outer]]
    nested = shapely.area(shapely.intersection(shapes[inner], shapes[outer])) > share * area[inner]
    inner, outer = inner[nested], outer[nested]
    small = area[inner] < 0.45 * area[outer]
    count = np.bincount(outer[small], minlength=len(shapes))
    held = np.bincount(outer[small], area[inner[small]], len(shapes))
    kept = (count < 2) | (count * held < 0.4 * area)
    kept[inner[kept[outer]]] = False
    return kept


def _are_held(cups: list[Loop], faces: Shapes) -> Mask:
    """Whether the ink across each cup's mouth gave it a region of its own."""
    shapes = _shapes(cups)
    cup, face = shapely.STRtree(faces).query(shapely.point_on_surface(shapes), "within")
    own = np.bincount(face)[face] == 1
    held = cup[own & (shapely.area(faces[face]) < 3 * shapely.area(shapes[cup]))]
    return np.isin(np.arange(len(cups)), held)
