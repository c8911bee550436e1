"""Games and positions of Imparium to test with, and their values by the plain rules."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from inkplay_engine.board import Board, grid
from inkplay_engine.games import new_game
from inkplay_engine.games.imparium.rules import Land


@st.composite
def games(draw, sizes, players=(2,)):
    """Grids, some of them with a border missing, and sparse boards that may be in pieces."""
    size, rng = draw(st.sampled_from(sizes)), Random(draw(st.integers(0, 10**6)))
    if size > 5 and draw(st.booleans()):
        rows = rng.choice([2, int(size**0.5)])
        whole = grid(rows, size // rows)
        borders = rng.sample(whole.borders(), len(whole.borders()) - rng.randrange(2))
        board = Board(Board.of(whole.size, borders).neighbours, grid=whole.grid)
    else:
        count = rng.randint(size // 2, 3 * size // 2)
        board = Board.of(size, (rng.sample(range(size), 2) for _ in range(count)))
    return new_game("imparium", board, {"players": draw(st.sampled_from(players))})


def states(game, rng):
    """Yields each state of a random game in which there is a move."""
    state = game.start()
    while moves := game.legal(state):
        yield state
        state = game.apply(state, rng.choice(moves))


def worths(game):
    """Gives a move's worth over so many moves, by minimax."""

    def worth(state, move, depth=99):
        after = game.apply(state, move)
        return sum(after.scores) - sum(state.scores) - best(after.empty, depth - 1)

    @cache
    def best(empty, depth):
        state = Land(empty, (0, 0))
        return max((worth(state, move, depth) for move in game.legal(state) if depth), default=0)

    return worth


def final_leads(game):
    """Gives player 0's final lead with best play. Unlike the shared one, it meets a set once."""
    worth = worths(game)

    def lead(state):
        to_come = max((worth(state, move) for move in game.legal(state)), default=0)
        return state.scores[0] - state.scores[1] + (-to_come if game.mover(state) else to_come)

    return lead
