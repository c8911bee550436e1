import subprocess
import sys
from itertools import combinations
from math import dist

import pytest

from inkplay_engine.board import pyramid
from inkplay_engine.boards import templates
from inkplay_engine.boards.samples import all_samples
from inkplay_engine.games import GAMES
from inkplay_engine.ink.recognize import recognize
from tests.engine.ink.figures import assert_sound, size_of_grid


def check_bunch(size, seed):
    board = recognize(templates.bunch(size, seed))
    centres = [cell.centre for cell in board.cells]
    pairs = combinations(range(size), 2)
    assert (board.size, board.grid, board.doubtful) == (size, None, ())
    assert board.borders() == [(a, b) for a, b in pairs if dist(centres[a], centres[b]) < 110]
    assert len(board.pieces()) == 1
    places = [(round((y - centres[0][1]) / templates.ROW), x) for x, y in centres]
    assert places == sorted(places)


@pytest.mark.parametrize("size", [1, 2, 3, 4, 6, 10, 21, 30, 77, 500])
def test_a_bunch_has_its_grapes_in_reading_order(size):
    check_bunch(size, seed=size)


@pytest.mark.parametrize("rows", [1, 2, 3, 6, 9, 31])
def test_a_pyramid_has_the_classic_borders(rows):
    assert recognize(templates.pyramid(rows, rows)).neighbours == pyramid(rows).neighbours


@pytest.mark.parametrize(
    "size", [(1, 2), (1, 22), (22, 1), (2, 2), (3, 3), (8, 8), (4, 9), (22, 22)]
)
def test_a_grid_has_its_rows_and_columns(size):
    board = recognize(templates.grid(*size, seed=sum(size)))
    assert size_of_grid(board) == size


def test_the_seed_decides_the_ink():
    assert templates.bunch(9, 1) == templates.bunch(9, 1) != templates.bunch(9, 2)


CELLS_AND_BORDERS = {
    "Vineyard": (24, 53),
    "Pyramid": (21, 45),
    "Cottage": (9, 12),
    "Town": (64, 112),
    "Fish": (25, 57),
    "Honeycomb": (19, 42),
    "Turtle": (24, 55),
    "Castle": (36, 60),
    "Flower": (17, 40),
    "Stained glass": (22, 50),
    "Present": (9, 12),
    "Balloons": (27, 63),
}


@pytest.mark.parametrize("sample", all_samples(), ids=lambda sample: str(sample.title))
def test_a_sample_is_ready_to_play(sample):
    drawing = sample.draw()
    drawing.check()
    board = recognize(drawing)
    assert_sound(board)
    if str(sample.title) in CELLS_AND_BORDERS:  # the others are counted in their games' own tests
        assert (board.size, len(board.borders())) == CELLS_AND_BORDERS[str(sample.title)]
    assert (board.doubtful, len(board.pieces())) == ((), 1)
    GAMES[sample.game](board, {})  # refuses a board that does not suit it


def test_every_game_that_names_samples_has_some():
    named = {name for name, rules in GAMES.items() if rules.samples}
    assert {sample.game for sample in all_samples()} == named


def test_drawing_them_needs_no_heavy_library():
    code = "import sys, inkplay_engine.boards.samples; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
