"""Plain search by the rules alone, to hold the puzzles against."""

from functools import cache
from itertools import permutations

from inkplay_engine.game import Over
from inkplay_engine.games.magical_squares.rules import LINES, square


def winning_moves(game, state):
    """Those with which player 0, who is to move, wins against any defence."""

    @cache
    def wins(state):
        status = game.status(state)
        if isinstance(status, Over):
            return status.winner == 0
        results = (wins(game.apply(state, move)) for move in game.legal(state))
        return all(results) if status.player else any(results)

    return [move for move in game.legal(state) if wins(game.apply(state, move))]


def best_scores(corners, theirs):
    """For each of the 24 orders. With small whole numbers, no other centre matches anything."""
    corners, theirs = tuple(map(int, corners)), tuple(map(int, theirs))
    top = max(*corners, *theirs)

    def score(numbers):
        return len(LINES) - len({sum(numbers[place] for place in line) for line in LINES})

    return [
        max(score(square(corners, (*edges, c))) for c in range(-2 * top, 3 * top))
        for edges in permutations(theirs)
    ]
