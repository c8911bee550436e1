"""Positions of Dots and Boxes, and their values by trying every wall."""

from functools import cache
from random import Random

from hypothesis import strategies as st

from inkplay_engine.board import Board, grid
from inkplay_engine.boards.graphs import bunch, tangle
from inkplay_engine.games.dots_and_boxes.beginners import walls_by_effect
from inkplay_engine.games.dots_and_boxes.rules import DotsAndBoxes


def values(game):
    """Gives by how much the mover comes out ahead in the cells that a set of walls leaves."""
    around = [
        sum(1 << n for n, wall in enumerate(game.walls) if cell in wall.cells)
        for cell in range(game.board.size)
    ]

    @cache
    def value(drawn):
        worths = []
        for number, wall in enumerate(game.walls):
            if not drawn >> number & 1:
                after = drawn | 1 << number
                closed = sum(not around[cell] & ~after for cell in wall.cells)
                worths.append(closed + value(after) if closed else -value(after))
        return max(worths, default=0)

    return value


def final_leads(game):
    """Gives player 0's final lead in a state, with best play."""
    value = values(game)

    def lead(state):
        first, second = game.running_scores(state)
        return first - second + value(state.drawn) * (1 - 2 * state.player)

    return lead


def any_game(rng, players=2):
    """A game on a grid, a bunch, or borders at random with any rim."""
    size = rng.randint(3, 10)
    board = rng.choice(
        [grid(rng.randint(1, 3), rng.randint(2, 4)), bunch(size, rng), tangle(size, rng)]
    )
    rim = rng.sample(range(board.size), rng.randint(1, board.size))
    return DotsAndBoxes(
        Board(board.neighbours, grid=board.grid, rim=tuple(rim)), {"players": players}
    )


def late_state(game, rng, most_open):
    """Plays mostly safe walls, so that chains form, and leaves some of them open and untaken."""
    state = game.start()
    while len(game.legal(state)) > most_open:
        taking, safe, giving = walls_by_effect(game, state)
        likely = safe or (taking if rng.random() < 0.6 else giving)
        state = game.apply(state, rng.choice(likely or game.legal(state)))
    return state


@st.composite
def endgames(draw, most_open):
    rng = Random(draw(st.integers(0, 10**6)))
    game = any_game(rng)
    return game, late_state(game, rng, most_open - rng.randrange(4))


def with_only_open(game, texts, player=0):
    """The state in which all other walls are drawn, and nobody has scored."""
    drawn = sum(1 << n for n, wall in enumerate(game.walls) if game.write(wall) not in texts)
    return game.start()._replace(drawn=drawn, player=player)
