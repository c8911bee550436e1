"""Strength, speed and memory in Dots and Boxes. The section `spiel` needs `open-spiel`."""

import time
from random import Random

from inkplay_engine.board import grid
from inkplay_engine.boards.named import named_board
from inkplay_engine.clock import Clock
from inkplay_engine.game import Turn
from inkplay_engine.games.dots_and_boxes.beginners import walls_by_effect
from inkplay_engine.games.dots_and_boxes.rules import DotsAndBoxes, Wall
from inkplay_engine.search.loading import searcher_for
from tests.benchmarks import points

SIDE = 5


def known(args):
    """The published values: the first player wins 2×2 by 2, and loses 3×3 by 3."""
    for board, margin in ("grid:2x2", 2), ("grid:3x3", -3):
        assert points.solve_start(args.game, board, {}, args.seconds or 5) == margin


def careful(args):
    """Level 5 against one who takes every box, avoids third sides and gives the shortest chain."""
    for board in args.board or [f"grid:{SIDE}x{SIDE}"]:
        points.play(args, ("5", "careful"), board, args.seconds or 0.03)


def middle(args):
    """Moves and a hint on 500 cells, as the safe walls run out, which is when they take longest."""
    seconds = args.seconds or points.APP_SECONDS
    for board in args.board or ["grid:20x25", "bunch:500"]:
        rng = Random(args.seed)
        game = DotsAndBoxes(named_board(board, rng), {})
        state, slowest = game.start(), dict.fromkeys((3, 4, 5, "hint"), 0.0)
        for most_safe in 100, 0:
            while len(safe := walls_by_effect(game, state)[1]) > most_safe:
                state = game.apply(state, rng.choice(safe))
            for level in slowest:
                began, clock, searcher = time.perf_counter(), Clock(seconds), searcher_for(game)
                if level == "hint":
                    searcher.hint(state, clock, rng)
                else:
                    searcher.choose(state, level, clock, rng)
                slowest[level] = max(slowest[level], time.perf_counter() - began)
        times = ", ".join(f"{level}: {each:.2f} s" for level, each in slowest.items())
        print(f"{board}, {seconds} s allowed: {times}", flush=True)


def spiel_walls():
    """Lists the walls in the order of OpenSpiel's actions: the level ones, and then the upright."""

    def wall(line, along, sides, step, stride):
        cell = min(line, SIDE - 1) * step + along * stride
        return Wall(cell - step, cell) if 0 < line < SIDE else Wall(cell, sides[line > 0])

    lines, cells = range(SIDE + 1), range(SIDE)
    return [
        *(wall(row, column, ("top", "bottom"), SIDE, 1) for row in lines for column in cells),
        *(wall(column, row, ("left", "right"), 1, SIDE) for row in cells for column in lines),
    ]


def spiel(args):
    """Level 5 against OpenSpiel's MCTSBot on 5×5, with equal time. Both keep the score."""
    import pyspiel

    seconds, walls = args.seconds or 0.03, spiel_walls()
    ours = DotsAndBoxes(grid(SIDE, SIDE), {})
    theirs = pyspiel.load_game("dots_and_boxes", {"num_rows": SIDE, "num_cols": SIDE})
    won, spent, moves = 0, [0.0, 0.0], [0, 0]
    for number in range(args.count):
        seed, seat = args.seed + number, number % 2
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(
            theirs, rollouts, 2, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds
        )
        state, mirror, rng = ours.start(), theirs.new_initial_state(), Random(seed)
        while isinstance(status := ours.status(state), Turn):
            assert mirror.current_player() == status.player
            began, rival = time.perf_counter(), status.player != seat
            if rival:
                wall = walls[bot.step(mirror)]
            else:
                clock = Clock(seconds)
                wall = searcher_for(ours).choose(state, 5, clock, rng)
            spent[rival] += time.perf_counter() - began
            moves[rival] += 1
            state = ours.apply(state, wall)
            mirror.apply_action(walls.index(wall))
        assert mirror.returns()[status.winner] == 1
        won += status.winner == seat
    print(
        f"5 against MCTSBot: {won / args.count:.1%} ({won} of {args.count}); "
        f"mean moves {spent[0] / moves[0]:.3f} s and {spent[1] / moves[1]:.3f} s"
    )


if __name__ == "__main__":
    points.main(__doc__, DotsAndBoxes.name, [known, careful, middle, spiel])
