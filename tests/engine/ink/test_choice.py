import pickle
import subprocess
import sys

from inkplay_engine.ink.recognize import read as read_page
from tests.engine.ink.figures import assert_sound, cell_at, fix, heap, read, ring
from tests.engine.ink.hands import drawing_of

LARGE, SMALL, SUN = heap(0, 4), heap(9, 3), ring(-5 - 5j)
PAGE = [*LARGE, *SMALL, SUN]


def sizes(paths, *corrections):
    reading = read_page(drawing_of(paths, corrections))
    assert_sound(reading.board)
    return reading.board.size, [len(other) for other in reading.others], len(reading.left_out)


def test_the_largest_structure_is_the_board_and_the_rest_is_offered():
    assert sizes(PAGE) == (10, [6], 1)


def test_a_structure_that_is_tiny_beside_the_board_and_its_cells_is_not_offered():
    assert sizes([*LARGE, *(9 + 0.25 * loop for loop in heap(0, 3))]) == (10, [], 6)
    assert sizes([*heap(-20, 14), *SMALL]) == (105, [6], 0)


def test_one_click_takes_or_adds_another_structure():
    assert sizes(PAGE, fix("board", 9)) == (6, [10], 1)
    assert sizes(PAGE, fix("add-board", 9)) == (16, [], 1)
    assert sizes(PAGE, fix("add-board", 9), fix("board", 0)) == (10, [6], 1)


def test_the_choice_survives_further_strokes_and_erasures():
    assert sizes([*PAGE, ring(12)], fix("board", 9)) == (7, [10], 1)
    assert sizes([*LARGE, *SMALL[:1], *SMALL[2:]], fix("board", 10)) == (5, [10], 0)
    assert sizes([*LARGE, *heap(9, 5)], fix("add-board", 9)) == (25, [], 0)
    assert sizes(LARGE, fix("board", 9)) == (10, [], 0)


def test_a_shape_that_is_left_out_is_counted_in_at_its_centre():
    drawing = drawing_of(PAGE, [fix("no-cell", 1)])
    left_out = [complex(*cell.centre) for cell in read_page(drawing).left_out]
    assert len(left_out) == 2
    for centre in left_out:
        board = read(PAGE, fix("no-cell", 1), fix("cell", centre))
        assert (board.size, cell_at(board, centre) is None) == (10, False)


def test_what_is_counted_in_comes_and_goes_with_its_structure():
    words = fix("cell", -5 - 5j), fix("board", 9)
    assert sizes(PAGE, *words) == (6, [11], 0)


def test_crossing_out_a_link_leaves_out_the_shape_that_hung_by_it():
    assert sizes([*LARGE, ring(-1), ring(-2)], fix("no-cell", -1)) == (10, [], 2)


def test_a_board_that_is_only_begun_is_seen():
    assert sizes([ring(0)]) == (1, [], 0)
    assert read([ring(0), ring(3, 0.7), ring(9j)]).neighbours == ((), (), ())
    assert sizes([ring(0), ring(1), ring(5j)]) == (3, [], 0)


def test_a_reading_is_unpickled_without_heavy_libraries():
    code = (
        "import pickle, sys; assert pickle.loads(sys.stdin.buffer.read()).others; "
        "sys.exit('numpy' in sys.modules or 'shapely' in sys.modules)"
    )
    pickled = pickle.dumps(read_page(drawing_of(PAGE)))
    subprocess.run([sys.executable, "-c", code], input=pickled, check=True)
