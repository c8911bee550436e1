from pathlib import Path

import numpy as np
import pytest

from inkplay_engine.board import pyramid
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import decode_page
from tests.engine.ink.figures import cell_at, fix, read, ring, rules, shapes_of, size_of_grid
from tests.engine.ink.hands import HEX

ROW = [ring(0), ring(1), ring(2)]
RING_ABOVE = ring(5 - 1j)  # drawn later, it renumbers every cell


def test_crossing_out_a_square_leaves_the_other_borders_alone():
    board = read(rules(3, 3), fix("no-cell", 1.5 + 1.5j))
    assert (board.size, board.grid, board.doubtful) == (8, None, ())
    assert all(len(around) == 2 for around in board.neighbours)


def test_a_crossed_out_cell_comes_back_as_it_was():
    for paths in ROW, rules(3, 3):
        undone = read(paths, fix("no-cell", 1.2 + 0.2j), fix("cell", 1.3 + 0.1j))
        assert undone == read(paths)


def test_crossing_out_a_spare_circle_reveals_the_pyramid():
    circles = [ring(row * HEX - n) for row in range(4) for n in range(row + 1)]
    assert read([*circles, ring(1)], fix("no-cell", 1)).neighbours == pyramid(4).neighbours


@pytest.mark.parametrize("radius", [0.48, 0.5, 0.53])
def test_the_gap_between_circles_can_be_made_a_cell(radius):
    board = read([ring(z, radius) for z in (0, 1, 1j, 1 + 1j)], fix("cell", 0.5 + 0.5j))
    assert len(board.neighbours[cell_at(board, 0.5 + 0.5j)]) == 4


def test_an_arc_too_open_to_be_read_can_be_made_a_cell():
    paths = [*ROW, ring(3, turns=0.45, start=0.275)]
    assert read(paths).size == 3
    board = read(paths, fix("cell", 2.8))
    assert board.neighbours[3] == (2,)


def test_a_click_on_blank_paper_makes_nothing():
    assert read(ROW, fix("cell", 9 + 9j), fix("cell", 1 + 0.8j)).size == 3
    assert read([], fix("cell", 0), fix("split", 0, 1), fix("merge", 0, 1)).size == 0


def test_a_cell_made_round_others_leaves_them_their_room():
    board = read([*ROW, ring(1, 2.2)], fix("cell", 1 + 1.5j))
    assert len(board.neighbours[cell_at(board, 1 + 1.5j)]) == 3


def test_the_last_word_on_a_border_stands_and_settles_the_doubt():
    paths = [*ROW, ring(3.22)]
    assert read(paths).doubtful == ((2, 3),)
    yes, no = fix("border", 2, 3.2), fix("no-border", 3.3, 1.9)
    for words, joined in ((no, yes), (2,)), ((yes, no), ()):
        board = read(paths, *words)
        assert (board.neighbours[3], board.doubtful) == (joined, ())


def test_merged_cells_border_what_either_did():
    board = read(rules(3, 3), fix("merge", 1.5 + 1.5j, 2.5 + 1.5j))
    merged = cell_at(board, 2 + 1.5j)
    assert (board.size, len(board.neighbours[merged])) == (8, 5)
    assert shapes_of(board)[merged].area == pytest.approx(2, abs=0.02)


def test_circles_merge_across_a_gap_but_not_across_another_cell():
    assert read([ring(0), ring(1.6)], fix("merge", 0, 1.6)).size == 1
    assert read(ROW, fix("merge", 0, 2)).size == 3


@pytest.mark.parametrize(
    "cut", [(1 - 1j, 1 + 1j), (1 - 0.2j, 1 + 0.2j), 1 + 1j * np.linspace(-0.4, 0.7, 99)]
)
def test_a_cut_splits_its_cell_even_if_it_falls_short(cut):
    assert read(ROW, fix("split", *cut)).neighbours == ((1,), (0, 2), (1, 3), (2,))


def test_a_cut_along_a_row_gives_the_grid_another():
    assert size_of_grid(read(rules(2, 3), fix("split", -0.1 + 0.5j, 3.1 + 0.5j))) == (3, 3)


def test_corrections_survive_further_strokes():
    paths = [ring(x) for x in range(6)]
    fixes = fix("no-cell", 0), fix("merge", 1, 2), fix("split", 4 - 1j, 4 + 1j)
    fixes += fix("no-border", 2, 3), fix("border", 1, 5)
    board = read([*paths, RING_ABOVE], *fixes)
    merged, third, last = (cell_at(board, complex(x)) for x in (1, 3, 5))
    assert (board.size, cell_at(board, 0j), cell_at(board, 2 + 0j)) == (6, None, merged)
    assert board.neighbours[merged] == (last,)
    assert board.neighbours[third] == (cell_at(board, 3.8 + 0j),)


def test_a_correction_whose_cells_were_erased_is_ignored():
    fixes = [fix(kind, 5, 1) for kind in ("border", "no-border", "merge")]
    assert read(ROW, *fixes, fix("no-cell", 5), fix("split", 5, 6)) == read(ROW)


HERE = Path(__file__).parent
SAVED = sorted([*HERE.glob("corrected/*"), *HERE.parent.glob("files/version1/*.inkplay")])


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.stem)
def test_a_page_saved_by_the_first_release_is_read_again_as_it_was_corrected(file):
    page = decode_page(file.read_bytes())
    board = recognize(page.drawing)
    now = [cell_at(board, complex(*cell.centre)) for cell in page.board.cells]
    assert sorted(now) == list(range(board.size))
    assert {tuple(sorted((now[a], now[b]))) for a, b in page.board.borders()} == {*board.borders()}


def test_a_border_to_a_lone_shape_or_another_structure_brings_it_in():
    bunch = [*ROW, ring(3), ring(4)]
    assert read([*bunch, ring(9j)], fix("border", 0, 9j)).size == 6
    assert read([*bunch, *(path + 9j for path in ROW)], fix("border", 0, 9j)).size == 8
