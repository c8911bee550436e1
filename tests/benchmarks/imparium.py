"""Imparium's strength, speed and known values, and the value of the 6×6 grid by two methods."""

import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games import new_game
from inkplay_engine.search.loading import searcher_for
from tests.benchmarks import points

KNOWN = {"grid:4x4": 8, "grid:5x5": 1}


def known(args):
    """`solve` on the grids whose margins are known, with 5 s for each."""
    for board, margin in KNOWN.items():
        assert points.solve_start(args.game, board, {}, 5) == margin


def by_minimax(rows, columns):
    """Gives each first move's margin, from a C program that visits every position."""
    table_bits = max(12, rows * columns - 11)
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "minimax"), Path(__file__).with_name("imparium_minimax.c")
        subprocess.run(["cc", "-O3", source, "-o", program], check=True)
        command = [program, *map(str, (rows, columns, table_bits))]
        *lines, positions = subprocess.check_output(command, text=True).splitlines()
    print(f"minimax: {int(positions):,} positions", flush=True)
    numbers = (map(int, line.split()) for line in lines)
    return {(first, second): margin for first, second, margin in numbers}


def value(args):
    """Every first move's margin on a grid, by the engine and by plain minimax, which must agree."""
    for board in args.board or ["grid:6x6"]:
        rows, columns = map(int, board.removeprefix("grid:").split("x"))
        expected = by_minimax(rows, columns)
        game = new_game(args.game, None, {"rows": rows, "columns": columns})
        searcher, began = searcher_for(game), time.process_time()
        best = searcher.solve(game.start(), Clock())
        line, seconds = ", ".join(map(game.write, best.line)), time.process_time() - began
        print(f"{board}: margin {best.margin} in {seconds:.1f} s of CPU, by {line}", flush=True)
        listed = searcher.analyse(game.start(), Clock(), Random(0))
        found = {each.move: each.margin for each in listed}
        print(f"every first move in {time.process_time() - began:.1f} s of CPU")
        for margin in sorted(set(found.values()), reverse=True):
            moves = [game.write(move) for move in sorted(found) if found[move] == margin]
            print(f"{margin:+} after {len(moves)} moves: {', '.join(moves)}")
        assert found == expected and best.margin == max(expected.values())
        print("The two methods agree.", flush=True)


if __name__ == "__main__":
    points.main(__doc__, "imparium", [known, value])
