"""These test that the board is found on a page that has other ink too."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.ink.recognize import read as read_page
from inkplay_engine.ink.recognize import recognize
from tests.engine.ink.edits import EDITS, distant_change, traced
from tests.engine.ink.figures import (
    assert_sound,
    box,
    cell_at,
    fix,
    heap,
    read,
    ring,
    rules,
    shapes_of,
    size_of_grid,
)
from tests.engine.ink.habits import HABITS
from tests.engine.ink.hands import KINDS, TAU, UnsteadyHand, drawing_of
from tests.engine.ink.untidy import PAGES, Doodler

SPIRAL = np.linspace(0.04, 0.4, 200) * np.exp(1j * TAU * np.linspace(0, 5, 200))
HOUSE = [box(0, 5, 4), np.array([0, 2.5 - 2j, 5]), box(1 + 1j), ring(3.6 + 1.5j)]


@pytest.mark.parametrize("kind", PAGES)
def test_each_kind_of_page_is_read_exactly(kind):
    for seed in 500, 501:
        sketch = PAGES[kind](Doodler(seed))
        board = recognize(sketch.drawing)
        assert sketch.fault(board) is None
        assert board.dotted == (kind == "dots")
    assert_sound(board)


@pytest.mark.parametrize("kind", ["signed pyramid", "signed grid", "coloured bunch", "cat"])
def test_lines_broken_at_junctions_and_shuffled_are_read_alike(kind):
    sketch = PAGES[kind](Doodler(500))
    assert sketch.fault(recognize(traced(sketch.drawing, seed=0))) is None


_sketches = st.one_of(
    st.builds(
        lambda draw, seed, hand=hand: draw(hand(seed)), st.sampled_from(draws), st.integers(0, 99)
    )
    for hand, draws in (
        (UnsteadyHand, list(KINDS.values())),
        (Doodler, [HABITS[name] for name in ("tucked", "side by side", "partly framed")]),
        (Doodler, [PAGES[name] for name in ("signed pyramid", "coloured grid", "dots")]),
    )
)


@settings(max_examples=40)
@given(_sketches, st.sampled_from(EDITS), st.integers(0, 999))
def test_a_stroke_or_an_erasure_changes_the_reading_only_near_it(sketch, edit, seed):
    assert distant_change(sketch.drawing, edit, seed) is None


def test_a_window_borders_the_wall_and_the_wall_does_not_cover_it():
    board = read(HOUSE)
    wall = cell_at(board, 2.5 + 3j)
    assert (board.size, len(board.neighbours[wall])) == (4, 3)
    for place in 1.5 + 1.5j, 3.6 + 1.5j:
        assert shapely.contains_xy(shapes_of(board), place.real, place.imag).sum() == 1
        assert board.neighbours[cell_at(board, place)] == (wall,)
    assert shapes_of(board)[wall].area == pytest.approx(20 - 1 - np.pi / 4, abs=0.1)


def test_a_wall_with_windows_can_be_split_and_merged():
    assert read(HOUSE, fix("split", 2.5 + 0.1j, 2.5 + 4.5j)).size == 5
    board = read(HOUSE, fix("merge", 2.5 + 3j, 1.5 + 1.5j))
    assert (board.size, len(board.neighbours[cell_at(board, 1.5 + 1.5j)])) == (3, 2)


def test_a_circle_in_a_grape_is_writing_until_it_is_counted_in():
    paths = [*heap(0, 3), ring(1, 0.2)]
    reading = read_page(drawing_of(paths))
    assert (reading.board.size, len(reading.left_out)) == (6, 1)
    board = read(paths, fix("cell", complex(*reading.left_out[0].centre)))
    assert board.neighbours[cell_at(board, 1 + 0j)] == (cell_at(board, 1.35 + 0j),)


def test_a_spiral_is_a_grape_where_it_is_in_no_cell():
    assert read([*heap(0, 3), 1 + SPIRAL]).size == 6
    assert read([*heap(0, 3), 3 + 1.2 * SPIRAL]).size == 7


def test_a_coloured_cell_is_crossed_out_at_its_centre_but_not_by_its_colouring():
    paths = [*heap(0, 3), 1 + SPIRAL]
    centre = read(paths).cells[1].centre
    assert read(paths, fix("no-cell", complex(*centre))).size == 5
    assert read(paths, fix("no-cell", 1.15)).size == 6


def test_an_x_from_corner_to_corner_is_writing():
    assert size_of_grid(read([*rules(3, 3), [1 + 1j, 2 + 2j], [2 + 1j, 1 + 2j]])) == (3, 3)


def test_a_roof_makes_a_grid_a_picture():
    board = read([*rules(3, 3), [0, 1.5 - 1.5j, 3]])
    assert (board.size, board.grid) == (10, None)


def test_a_stalk_and_a_leaf_are_left_out_and_can_be_counted_in():
    t = np.linspace(0, 1, 20)
    leaf = -0.5j - (1 + 1j) * np.append(t + 1j * t * (1 - t), (t - 1j * t * (1 - t))[::-1])
    paths = [*heap(0, 4), box(0.9 - 2j, 0.2, 1.5), leaf]
    reading = read_page(drawing_of(paths))
    assert (reading.board.size, len(reading.left_out)) == (10, 2)
    for cell in reading.left_out:
        assert read(paths, fix("cell", complex(*cell.centre))).size == 11


def test_a_lattice_may_lack_a_dot_but_dots_in_cells_are_writing():
    dots = [[complex(x, y)] for x, y in np.ndindex(5, 4)]
    for paths in dots, dots[:6] + dots[7:]:
        board = read(paths)
        assert (size_of_grid(board), board.dotted) == ((3, 4), True)
    board = read([*rules(4, 5), *np.array(dots) + 0.5 + 0.5j])
    assert (size_of_grid(board), board.dotted) == ((4, 5), False)
    assert read([*(ring(dot) for (dot,) in dots), *dots]).size == 20


def test_scattered_dots_are_no_lattice():
    assert read(np.random.default_rng(0).uniform(0, 9, (60, 1, 2)) @ (1, 1j)).size == 0


def test_a_chimney_a_roof_a_wall_and_a_door_in_line_are_no_grid():
    for seed in 9001, 9004:
        sketch = Doodler(seed).house()
        assert sketch.fault(recognize(sketch.drawing)) is None


def test_a_petal_with_a_round_end_is_a_cell_all_the_way_in():
    cap = ring(0, 0.5, 0.54, 0.48)
    board = read([cap, [cap[0], -0.3 + 1.5j], [cap[-1], 0.3 + 1.5j], ring(1.9j)])
    assert cell_at(board, 1.1j) == cell_at(board, 0j) is not None


def test_a_grid_without_a_frame_may_end_raggedly():
    across = [np.array([-0.8 - 0.3 * y, 4 - 0.1 * y]) + 1j * y for y in range(3)]
    down = [x + 1j * np.array([-1.8 + 0.2 * x, 2.8 + 0.35 * x]) for x in range(4)]
    assert size_of_grid(read(across + down)) == (4, 5)


@pytest.mark.parametrize("ridge", [[2 - 2.2j], [2 - 1.2j], [1.2 - 1.5j, 2.8 - 1.5j]])
@pytest.mark.parametrize("tree", [[], [ring(6, 1.2), box(5.7 + 1.2j, 0.6, 2.3)]])
def test_a_wall_that_runs_on_from_a_house_divides_its_roof(ridge, tree):
    roof = np.array([-0.3, *ridge, 4.3, -0.3])
    walls = [np.array([1.75j, 4 + 1.75j]), np.array([2 + 1j * ridge[0].imag, 2 + 3.5j])]
    board = read([box(0, 4, 3.5), roof, *walls, *tree])
    rooms = {cell_at(board, x + 1j * y) for x in (1.5, 2.5) for y in (-0.5, 1, 3)}
    assert len(rooms - {None}) == 6


@pytest.mark.parametrize("eaves", [0, 0.3])
def test_a_house_under_a_pointed_roof_is_no_grid(eaves):
    roof = np.array([-eaves, 2 - 1.8j, 4 + eaves, -eaves])
    board = read([box(0, 4, 3.5), roof, np.array([0, 4]) + 1.75j, np.array([-1.8j, 3.5j]) + 2])
    assert (board.size, board.grid) == (6, None)
