import cmath
import math
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.board import Board, Cell
from inkplay_engine.boards import templates
from inkplay_engine.cell_names import cell_names
from inkplay_engine.game import Over
from inkplay_engine.games import new_game
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.notation import Notation
from inkplay_engine.text import InkplayError
from tests.engine.outside_games import Fences

QUICK = settings(max_examples=40, derandomize=True, deadline=None)


def circles(centres):
    cells = tuple(Cell((z.real, z.imag), 1.0, ()) for z in centres)
    pairs = [(a, b) for a in range(len(cells)) for b in range(a)]
    touching = [(a, b) for a, b in pairs if abs(centres[a] - centres[b]) < 2.4]
    return Board(Board.of(len(cells), touching).neighbours, cells)


def pyramid(rows):
    return {
        (row, place): complex(2 * place - row, 1.74 * row)
        for row in range(rows)
        for place in range(row + 1)
    }


@cache
def table(name):
    board = circles(list(pyramid(5).values()))
    if name in ("detour", "magical-squares", "fences"):
        size = 5 if name == "detour" else 3
        board = recognize(templates.grid(size, size, 1))
    game = Fences(board, {}) if name == "fences" else new_game(name, board, {})
    return game, Notation(game, board)


@QUICK
@given(st.integers(2, 9), st.floats(-18, 18), st.integers(0, 99))
def test_a_slanted_and_uneven_pyramid_is_named_row_by_row(rows, degrees, seed):
    rng, places = Random(seed), list(pyramid(rows).items())
    rng.shuffle(places)
    turn = cmath.rect(1, math.radians(degrees))
    board = circles([z * turn + cmath.rect(0.1, rng.uniform(0, 7)) for _, z in places])
    assert cell_names(board) == tuple(f"{'ABCDEFGHI'[row]}{n + 1}" for (row, n), _ in places)


@QUICK
@given(st.lists(st.complex_numbers(max_magnitude=60), max_size=60))
def test_no_two_cells_share_a_name(centres):
    assert len(set(cell_names(circles(centres)))) == len(centres)


def test_a_grid_is_named_by_its_rows_and_a_tall_board_goes_on_after_z():
    board = recognize(templates.grid(2, 3, 1))
    names = cell_names(board)
    assert [[names[cell] for cell in row] for row in board.grid.cells] == [
        ["A1", "A2", "A3"],
        ["B1", "B2", "B3"],
    ]
    assert cell_names(circles([2j * n for n in range(28)]))[25:] == ("Z1", "AA1", "AB1")


@pytest.mark.parametrize("name", ["grapes", "black-hole", "magical-squares", "detour", "fences"])
@QUICK
@given(st.integers(0, 999), st.integers(1, 30), st.text(max_size=12))
def test_a_list_reads_back_whatever_the_players_are_called(name, seed, length, player):
    (game, notation), rng = table(name), Random(seed)
    state, moves = game.start(), []
    while len(moves) < length and not isinstance(game.status(state), Over):
        move = rng.choice(game.candidates(state, rng))
        state = game.apply(state, move)
        moves.append(game.write(move))
    text = notation.write(moves, (player, "No 2. Bo: a, b; (c)", "3"))
    assert notation.read(text) == notation.read(text.replace("\n", " ")) == moves


def test_a_list_is_readable():
    players = ("Ann", "Bo")
    assert table("grapes")[1].write(["0", "4", "7"], players) == "1. Ann: A1\n2. Bo: C2\n3. Bo: D2"
    moves = ["1", "2", "3", "1-2 up", "4", "4", "5"]
    assert table("detour")[1].write(moves, players) == "1. Ann: (1 2 3) 1-2 up\n2. Bo: (4 4 5)"


@pytest.mark.parametrize("text", ["a1 c2 d2", "A1,C2, D2", "1.A1 2.C2\r\n\r\n3.\tD2;"])
def test_a_list_may_be_typed_loosely(text):
    assert table("grapes")[1].read(text) == ["0", "4", "7"]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("grapes", " \n", "There is no list of moves"),
        (
            "grapes",
            "A1 C9",
            "Move 2, 'C9', is illegal: This board has no 'C9'. That row ends with C3",
        ),
        ("grapes", "11", "Its names run from A1 to E5."),
        ("grapes", "A1 A1", "Move 2, 'A1', is illegal: The other fly is sitting"),
        (
            "grapes",
            "hello there",
            "Move 1, 'hello', is illegal: A move of this game is written like A1.",
        ),
        ("grapes", "A1 " * 200_000, "too long"),
        ("detour", "1. 4-5 up", "Move 1, '4-5', is illegal: The cards or dice must stand"),
        ("detour", "(1 2 3) 1-2 up (1 2 3) 4-5 up", "Move 2, '4-5 up', is illegal: Your cards"),
        ("magical-squares", "1. 1 2 3\n", "Move 1, '1 2 3', is illegal: Four numbers"),
        ("fences", "A1 A2, A1 B1, C1 C2", "Move 3, 'C1 C2', is illegal: The game is already over."),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_list_is_refused_with_its_place_and_cause(name, text, fault):
    with pytest.raises(InkplayError) as refusal:
        table(name)[1].read(text)
    assert fault in str(refusal.value)


@pytest.mark.parametrize("name", ["grapes", "magical-squares", "detour", "fences"])
@QUICK
@given(st.text("AaBC123-.:,;() \nup/٣é"))
def test_any_text_gives_legal_moves_or_a_refusal(name, text):
    game, notation = table(name)
    try:
        moves = notation.read(text)
    except InkplayError as error:
        assert str(error).endswith(".")
    else:
        assert game.after(moves) != game.start()


def test_a_deal_that_comes_before_the_first_move_is_not_counted():
    board = recognize(templates.grid(5, 5, 1))
    notation = Notation(new_game("detour", board, {"hands": "open"}), board)
    text = notation.write(["1", "2", "3", "4", "4", "5", "1-2 up"], ("Ann", "Bo"))
    assert text.splitlines()[-1] == "1. Ann: 1-2 up"
