from itertools import combinations

from hypothesis import strategies as st

from inkplay_engine.board import Board


@st.composite
def boards(draw, sizes):
    """Any borders at all: in pieces, dense, or impossible to draw."""
    size = draw(st.sampled_from(sizes))
    return Board.of(size, draw(st.sets(st.sampled_from(list(combinations(range(size), 2))))))


def row(size):
    return Board.of(size, zip(range(size - 1), range(1, size), strict=True))
