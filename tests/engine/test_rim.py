import cmath
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from inkplay_engine.board import Board, Cell, grid
from inkplay_engine.boards import pages
from inkplay_engine.boards.named import named_board, named_page
from inkplay_engine.rim import rim_of


def moved(board, scale, shift):
    def place(point):
        spot = complex(*point) * scale + shift
        return spot.real, spot.imag

    cells = (
        Cell(place(cell.centre), cell.radius * abs(scale), tuple(map(place, cell.outline)))
        for cell in board.cells
    )
    return replace(board, cells=tuple(cells), rim=None)


def squares_but(side, missing):
    """Squares that are not known for a grid, and the numbers that they had in it."""
    whole = pages.squares(side).board
    kept = [cell for cell in range(whole.size) if cell not in missing]
    borders = [(kept.index(a), kept.index(b)) for a, b in whole.borders() if {a, b} <= {*kept}]
    return Board(Board.of(len(kept), borders).neighbours, tuple(whole.cells[n] for n in kept)), kept


@settings(max_examples=25)
@given(
    st.integers(1, 45), st.floats(0.01, 50), st.floats(0, 7), st.complex_numbers(max_magnitude=1e4)
)
def test_the_rim_of_a_bunch_is_found_at_any_scale_and_slant(size, scale, turn, shift):
    board = named_page(f"bunch:{size}", "1").board
    outer = tuple(cell for cell, around in enumerate(board.neighbours) if len(around) < 6)
    assert board.rim == rim_of(moved(board, cmath.rect(scale, turn), shift)) == outer


@pytest.mark.parametrize(
    ("side", "missing", "inner"),
    [
        (3, {0}, {4}),  # the middle square touches the outside only at a corner
        (3, {1}, set()),
        (5, {12}, {6, 7, 8, 11, 13, 16, 17, 18}),  # a hole is not the outside
    ],
)
def test_only_a_stretch_of_outline_on_the_outside_counts(side, missing, inner):
    board, kept = squares_but(side, missing)
    assert set(kept) - {kept[cell] for cell in rim_of(board)} == inner


def test_the_outside_does_not_pass_between_cells_that_border_across_a_gap():
    board = pages.circles((2, 3, 2)).board
    shrunk = (
        moved(Board(cells=(cell,)), 0.6, 0.4 * complex(*cell.centre)).cells[0]
        for cell in board.cells
    )
    assert rim_of(replace(board, cells=tuple(shrunk))) == (0, 1, 2, 4, 5, 6)


def test_a_board_without_outlines_has_only_the_rim_that_it_is_given():
    assert rim_of(Board(grid(2, 2).neighbours)) == ()
    assert rim_of(named_board("pyramid:4", Random(0))) == (0, 1, 2, 3, 5, 6, 7, 8, 9)


def test_cells_without_size_do_no_harm():
    speck = Cell((5, 5), 0, ((5, 5),) * 3)
    assert set(rim_of(Board(((1,), (0,)), (speck, speck)))) <= {0, 1}
