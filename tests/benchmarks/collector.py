"""Collector's strength, speed and memory, and its known values."""

from inkplay_engine.games import new_game
from tests.benchmarks import points

KNOWN = {"grid:3x3": 0, "grid:4x4": 1}  # the first player's margin


def known(args):
    """`solve` on the grids whose results were known before, within 5 s each."""
    for board, margin in KNOWN.items():
        assert points.solve_start(args.game, board, {}, 5) == margin


def check(args):
    """The margin of 4×4 again, by alpha-beta over the plain rules, without any kernel."""
    game, known = new_game("collector", options={"rows": 4, "columns": 4}), {}

    def reaches(state, goal):
        """Tells whether player 0 can force this lead."""
        key = goal, frozenset(game.marks(state, 0)), frozenset(game.marks(state, 1)), state.empty
        if key not in known:
            if moves := game.legal(state):
                after = [game.apply_legal(state, move) for move in moves]
                player = game.mover(state)
                after.sort(key=lambda each: -len(game.largest_group(each, player)))
                known[key] = (all if player else any)(reaches(each, goal) for each in after)
            else:
                first, second = game.running_scores(state)
                known[key] = first - second >= goal
        return known[key]

    for goal in (1, 2):
        print(f"The first player can force a lead of {goal}: {reaches(game.start(), goal)}")


if __name__ == "__main__":
    points.main(__doc__, "collector", (known, check))
