"""Strength, speed and the values of small grids in Sequencium."""

from itertools import product

from tests.benchmarks import points


def values(args):
    """The first player's margin from the corners, with both kinds of turns."""
    boards = args.board or [f"grid:{size}" for size in ("3x3", "3x4", "3x5", "4x4", "3x6", "4x5")]
    for board, turns in product(boards, ("double", "single")):
        points.solve_start("sequencium", board, {"turns": turns}, args.seconds or 5)


if __name__ == "__main__":
    points.main(__doc__, "sequencium", [values])
