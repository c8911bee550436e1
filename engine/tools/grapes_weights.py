"""Makes the weights of the Grapes network again, from nothing but self-play.

python -m engine.tools.grapes_weights
"""

import math
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from inkplay_engine.board import Board
from inkplay_engine.boards.graphs import compact, squares, tangle
from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes import weights
from inkplay_engine.games.grapes.narrow_kernel import NarrowEvaluator
from inkplay_engine.games.grapes.position import ODDS, UNPLACED, BitPosition
from inkplay_engine.games.grapes.ranking import Ranking
from inkplay_engine.games.grapes.rules import Bunch

GENERATIONS = [(300, 300), (500, 600), (800, 1500)]  # boards, and positions searched a move
GAMES_A_BOARD = 12
COUNTS, UNITS = 24, 32
SCALE = 1024  # the kernel's whole numbers for a weight of 1

Network = Sequence[Sequence[int]]  # the inner layer's weights, and the outer layer's
Examples = NDArray[np.float32]  # each row is a position's counts, then the chance of winning


def any_board(rng: Random) -> Board:
    """Makes a board to train on, which is usually a compact bunch."""
    size, kind = rng.randint(20, 64), rng.random()
    if kind < 0.1:
        return squares(size, rng) if kind < 0.06 else tangle(size, rng, rng.uniform(2.5, 4.5))
    board = compact(size, rng)
    if kind > 0.85:
        return Board.of(size, [border for border in board.borders() if rng.random() < 0.8])
    return board


def play_game(
    evaluator: NarrowEvaluator, position: BitPosition, nodes: int, rng: Random
) -> Iterator[tuple[float, ...]]:
    """Yields the counts of each position of one game, with the mover's chance of winning."""
    line = []
    slips = rng.choice([0.05, 0.15, 0.4])  # searches meet poor moves too
    while position.moves() and not position.apart():
        ranking = Ranking(evaluator, position)
        ranking.find_best(nodes)
        best = move = ranking.moves[0]
        if position.me == UNPLACED:
            move = ranking.moves[int(len(ranking.moves) * rng.random() ** 4)]
        else:
            if rng.random() < (0.5 if ranking.decided() else slips):
                move = rng.choice(ranking.moves)
            score = ranking.scores.get(best, 0)
            chance = ranking.proved.get(best, 0.5 + 0.5 * math.tanh(score / ODDS / 2))
            line.append((position, chance, move == best and not ranking.decided()))
        position = position.after(move)
    later: float | None = None
    for position, chance, learns_from_later in reversed(line):
        if later is not None and learns_from_later:
            chance = 0.3 * chance + 0.7 * (1 - later)
        later = chance
        yield *evaluator.seen(position), chance


def examples(network: Network, boards: int, nodes: int, rng: Random) -> Examples:
    """Collects the positions of games that the network plays against itself."""
    found: list[tuple[float, ...]] = []
    for _ in range(boards):
        first = BitPosition.of(any_board(rng), Bunch())
        evaluator = NarrowEvaluator(first, Clock().expired, network)
        for _ in range(GAMES_A_BOARD):
            found += play_game(evaluator, first, nodes, rng)
    return np.array(found, np.float32)


def fit(data: Examples, rounds: int = 40_000, batch: int = 512) -> Network:
    """Trains a network by Adam on the cross-entropy, with the very similar counts whitened."""
    rng = np.random.default_rng(0)
    counts, bias, chances = data[:, :-2], data[0, -2], data[:, -1]
    mean = counts.mean(0, dtype=np.float64)
    variances, axes = np.linalg.eigh(np.cov(counts.T))
    whiten = axes / np.sqrt(variances + 0.5)
    inputs = np.c_[(counts - mean) @ whiten, np.ones(len(data))].astype(np.float32)
    inner = rng.normal(0, 0.15, (COUNTS, UNITS)).astype(np.float32)
    outer = rng.normal(0, 0.2, UNITS).astype(np.float32)
    moments = [np.zeros((2, *layer.shape), np.float32) for layer in (inner, outer)]
    for done in range(rounds):
        rows = rng.integers(len(data), size=batch)
        seen = inputs[rows]
        signals = np.maximum(seen @ inner, 0)
        errors = (0.5 + 0.5 * np.tanh(signals @ outer / 2) - chances[rows]) / batch
        slopes = seen.T @ (np.outer(errors, outer) * (signals > 0)), signals.T @ errors
        for layer, slope, moment in zip((inner, outer), slopes, moments, strict=True):
            slope += 2e-5 * layer
            moment[0] += 0.1 * (slope - moment[0])
            moment[1] += 0.01 * (slope**2 - moment[1])
            layer -= 0.01 * (1 - done / rounds) * moment[0] / (np.sqrt(moment[1]) + 1e-8)
    plain = whiten @ inner[:-1]
    inner = np.c_[plain.T, (inner[-1] - mean @ plain) / bias]
    return [[round(SCALE * float(weight)) for weight in layer.flat] for layer in (inner, outer)]


def first_network() -> Network:
    """Gives the network to start from, which only compares the two flies' room."""
    lead = [256, *[0] * 10, -256, *[0] * 11, -48]
    inner = lead + [-weight for weight in lead] + [0] * COUNTS * (UNITS - 2)
    return inner, [1500, -1500] + [0] * (UNITS - 2)


def write(network: Network) -> None:
    lines = [f'"""{weights.__doc__}"""', "", "# fmt: off"]
    for name, layer in zip(("INNER", "OUTER"), network, strict=True):
        numbers = textwrap.wrap(", ".join(map(str, layer)), 96)
        lines += [f"{name} = (", *(f"    {row}" for row in numbers), ")"]
    Path(weights.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    network, rng, data = first_network(), Random(0), list[Examples]()
    for boards, nodes in GENERATIONS:
        data = [*data[-1:], examples(network, boards, nodes, rng)]
        network = fit(np.concatenate(data))
        write(network)
        print(f"{len(data[-1]):,} positions at {nodes:,} nodes a move", flush=True)


if __name__ == "__main__":
    main()
