from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inkplay_engine.board import Board, pyramid
from inkplay_engine.clock import Clock
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.search.symmetry import evened, orbits
from tests.engine.boards import boards, row


def keeps(board, colours, way):
    borders = {frozenset(border) for border in board.borders()}
    moved = {frozenset((way[a], way[b])) for a, b in borders}
    return moved == borders and [colours[cell] for cell in way] == colours


@given(boards([4, 5, 6]), st.integers(0, 2))
def test_orbits_agree_with_trying_every_renumbering(board, marked):
    cells = range(board.size)
    colours = [int(cell < marked) for cell in cells]
    ways = [way for way in permutations(cells) if keeps(board, colours, way)]
    found = orbits(board.neighbours, colours, Clock())
    assert set(map(frozenset, found)) == {frozenset(way[cell] for way in ways) for cell in cells}
    for orbit in found:
        for cell, way in orbit.items():
            assert way[min(orbit)] == cell and tuple(way) in ways


@pytest.mark.parametrize(
    ("board", "sizes"),
    [
        (pyramid(), [3, 3, 3, 6, 6]),
        (Board.of(40, combinations(range(40), 2)), [40]),
        # Every cell has two neighbours, but a ring of six is not two rings of three.
        (
            Board.of(12, [(n, n - n % k + (n + 1) % k) for n, k in enumerate([6] * 6 + [3] * 6)]),
            [6, 6],
        ),
    ],
)
def test_known_orbits(board, sizes):
    assert sorted(map(len, orbits(board.neighbours, [0] * board.size, Clock()))) == sizes


def test_without_time_every_cell_stays_alone():
    assert [list(orbit) for orbit in orbits(row(3).neighbours, [0] * 3, Clock(0))] == [
        [0],
        [1],
        [2],
    ]


def test_a_proof_is_mirrored_with_its_line_and_estimates_are_averaged():
    listed = [
        Judgement(0, 0.2),
        Judgement(1, 0.1),
        Judgement(2, 0.5),
        Judgement(3, 1.0, "win", (3, 4, 2), 2),
        Judgement(4, 0.4),
    ]
    found = evened(listed, orbits(row(5).neighbours, [0] * 5, Clock()))
    assert [(each.move, round(each.expected, 6), each.line, each.margin) for each in found] == [
        (1, 1.0, (1, 0, 2), 2),
        (3, 1.0, (3, 4, 2), 2),
        (2, 0.5, (), None),
        (0, 0.3, (), None),
        (4, 0.3, (), None),
    ]
