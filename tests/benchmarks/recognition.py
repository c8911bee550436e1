"""This measures how often drawings are read exactly as meant, and how long reading takes."""

import json
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen

import numpy as np

from inkplay_engine.ink.recognize import recognize
from inkplay_engine.text import InkplayError
from tests.engine.ink.edits import EDITS, distant_change
from tests.engine.ink.figures import ring, rules, size_of_grid
from tests.engine.ink.habits import HABITS, Scribbler
from tests.engine.ink.hands import KINDS, UnsteadyHand, drawing_of
from tests.engine.ink.untidy import PAGES, Doodler


def count_exact(kinds, hand, seeds):
    for name, draw in kinds.items():
        sketches = ((seed, draw(hand(seed))) for seed in seeds)
        wrong = [seed for seed, sketch in sketches if sketch.fault(recognize(sketch.drawing))]
        right = f"{len(seeds) - len(wrong)} of {len(seeds)}"
        print(f"{name}: {right}", f"(misread: {wrong[:5]})" * bool(wrong), flush=True)


def hands(args):
    seeds = range(args.seed, args.seed + (args.drawings or 100))
    count_exact(KINDS, lambda seed: UnsteadyHand(seed, args.shake), seeds)


def habits(args):
    count_exact(HABITS, Scribbler, range(args.seed, args.seed + (args.drawings or 25)))


def pages(args):
    count_exact(PAGES, Doodler, range(args.seed, args.seed + (args.drawings or 25)))


def locality(args):
    """Count the strokes and erasures that change the reading only near them."""
    draws = [(UnsteadyHand, draw) for draw in KINDS.values()]
    draws += [(Doodler, draw) for draw in (HABITS | PAGES).values()]
    trials = list(product(draws, EDITS, range(args.drawings or 2)))
    distant = sum(
        distant_change(draw(hand(seed)).drawing, edit, seed) is not None
        for seed, ((hand, draw), edit, _) in enumerate(trials, args.seed)
    )
    print(f"edits that changed nothing far away: {len(trials) - distant} of {len(trials)}")


def time_on_request():
    """Print the seconds that reading 60 circles takes, for each seed on standard input."""
    for seed in sys.stdin:
        print(seconds(UnsteadyHand(int(seed), 0.7).circles(60).drawing)[0], flush=True)


def against_baseline(args):
    """Time each drawing here and in the baseline's Python by turns, as a machine's speed drifts."""
    command = ["-c", f"import {__spec__.name} as benchmark; benchmark.time_on_request()"]
    start = partial(Popen, stdin=PIPE, stdout=PIPE, text=True)

    def ask(reader, seed):
        print(seed, file=reader.stdin, flush=True)
        return 1e3 * float(reader.stdout.readline())

    with start([sys.executable, *command]) as here, start([args.baseline, *command]) as baseline:
        seeds = range(args.seed, args.seed + 1 + (args.drawings or 300))
        # The first reading also loads the libraries, so it does not count.
        ours, theirs = np.array([(ask(here, seed), ask(baseline, seed)) for seed in seeds])[1:].T
    low, middle, high = np.quantile(ours / theirs, (0.25, 0.5, 0.75))
    print(
        f"60 circles: {median(ours):.1f} ms against {median(theirs):.1f} ms,",
        f"×{middle:.2f} (quartiles {low:.2f} and {high:.2f})",
    )


def seconds(drawing):
    start = time.process_time()
    try:
        outcome = f"{recognize(drawing).size} cells"
    except InkplayError as error:
        outcome = str(error)
    return time.process_time() - start, outcome


def timing(args):
    """Print the median time of five drawings, and its ratio to the time for the smallest."""
    bunches, grids = (
        [(50,), (60,), (125,), (250,), (500,)],
        [(5, 10), (6, 10), (5, 25), (10, 25), (20, 25)],
    )
    recognize(UnsteadyHand(0).circles().drawing)
    for draw, sizes in (
        (UnsteadyHand.circles, bunches),
        (UnsteadyHand.arcs, bunches),
        (UnsteadyHand.ruled_grid, grids),
        (UnsteadyHand.tiled_grid, grids),
    ):
        drawers = [[UnsteadyHand(args.seed + n, 0.7) for n in range(5)] for _ in sizes]
        times = [
            median(seconds(draw(hand, *size).drawing)[0] for hand in five)
            for size, five in zip(sizes, drawers, strict=True)
        ]
        figures = (
            f"{np.prod(s)}: {t * 1e3:.0f} ms (×{t / times[0]:.1f})"
            for s, t in zip(sizes, times, strict=True)
        )
        print(draw.__name__, *figures, sep="  ", flush=True)


def limits(args):
    def scattered(*shape):
        return np.random.default_rng(args.seed).uniform(-500, 500, (*shape, 2)) @ (1, 1j)

    for name, paths in {
        "5,000 long crossing strokes": scattered(5000, 100),
        "5,000 short doodles": scattered(5000, 1) + scattered(5000, 100).cumsum(axis=1) / 3000,
        "5,000 circles": [ring(complex(*divmod(n, 70)), points=100) for n in range(5000)],
        "5,000 coincident circles": [ring(points=100)] * 5000,
        "1,000 spokes": [[0.1 * tip, tip] for tip in ring(points=1000)],
        "a scribble of 500,000 points": [scattered(500_000)],
        "a ramble of 500,000 points": [scattered(500_000).cumsum()],
        "a 100×100 grid": rules(100, 100),
    }.items():
        print("{}: {:.2f} s, {}".format(name, *seconds(drawing_of(paths))), flush=True)


def distorted(paths, random):
    """Stretch, mirror, tilt and shake the strokes, and change their order and direction."""
    shake = 0.004 * np.ptp(np.concatenate(paths).real)
    wide = random.uniform(0.75, 1.33) * random.choice((-1, 1))
    turn = np.exp(1j * random.uniform(-0.35, 0.35)) * 10 ** random.uniform(-6, 9)
    for index in random.permutation(len(paths)):
        path = paths[index] + random.normal(0, shake, (len(paths[index]), 2)) @ (1, 1j)
        yield ((wide * path.real + 1j * path.imag) * turn)[:: random.choice((1, -1))]


def labelled(args):
    """labels.json gives each NAME.json either "grid": [rows, columns] or "cells": [least, most]."""
    random, right, total = np.random.default_rng(args.seed), Counter(), Counter()
    for name, label in json.loads((args.folder / "labels.json").read_text()).items():
        strokes = json.loads((args.folder / f"{name}.json").read_text())["strokes"]
        paths = [np.array(stroke) @ (1, 1j) for stroke in strokes]
        for copy in range(1 + (args.drawings or 20)):
            board = recognize(drawing_of(distorted(paths, random) if copy else paths))
            kind = name.split("-")[0] + (", distorted" if copy else "")
            total[kind] += 1
            if "grid" in label:
                right[kind] += size_of_grid(board) == tuple(label["grid"])
            else:
                right[kind] += label["cells"][0] <= board.size <= label["cells"][1]
    for kind, count in total.items():
        print(f"{kind}: {right[kind]} of {count}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (hands, habits, pages, locality, timing, limits)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="all of them, if left out")
    parser.add_argument("--folder", type=Path, help=f"read these instead: {labelled.__doc__}")
    parser.add_argument("--baseline", help="the Python of another checkout, to compare speed with")
    parser.add_argument("--drawings", type=int, help="of each kind")
    parser.add_argument("--seed", type=int, default=30_000)
    parser.add_argument("--shake", type=float, default=1.0, help="how unsteady the hands are")
    args = parser.parse_args()
    if args.folder:
        labelled(args)
    elif args.baseline:
        against_baseline(args)
    else:
        for part in [parts[args.part]] if args.part else parts.values():
            part(args)
