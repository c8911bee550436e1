"""Small games of Sequencium, and plain answers to hold the clever ones against."""

from itertools import combinations

from hypothesis import strategies as st

from inkplay_engine.board import Board, grid
from inkplay_engine.games.sequencium import Sequencium


@st.composite
def boards(draw, most):
    """A grid, or any cells with any borders, perhaps in several pieces."""
    if draw(st.booleans()):
        rows = draw(st.integers(1, 4))
        return grid(rows, draw(st.integers(-(-5 // rows), most // rows)))
    size = draw(st.integers(5, most))
    pairs = st.sampled_from(list(combinations(range(size), 2)))
    return Board.of(size, draw(st.sets(pairs, min_size=size - 1, max_size=2 * size)))


@st.composite
def positions(draw, most_cells=16, most_empty=16, players=(2, 3, 4)):
    """A game and a state of it, which may be its last."""
    options = {
        "players": draw(st.sampled_from(players)),
        "turns": draw(st.sampled_from(["double", "single"])),
        "start": draw(st.sampled_from([None, "free"])),
    }
    game = Sequencium(draw(boards(most_cells)), options)
    state, empty = game.start(), min(most_empty, game.board.size - draw(st.integers(0, 6)))
    while state.numbers.count(0) > empty and game.legal(state):
        state = game.apply(state, draw(st.sampled_from(game.legal(state))))
    return game, state


def highest_alone(neighbours, offers):
    """The highest number on any path, given -1 for a barred cell and else its number on offer."""

    def longest(path):
        onward = (c for c in neighbours[path[-1]] if offers[c] >= 0 and c not in path)
        return max((longest([*path, cell]) for cell in onward), default=len(path))

    return max((n - 1 + longest([cell]) for cell, n in enumerate(offers) if n > 0), default=0)
