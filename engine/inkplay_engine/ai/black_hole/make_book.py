"""Solve the classic pyramid and write its opening book."""

import argparse
import sys
from functools import cache
from pathlib import Path

from inkplay_engine.ai.black_hole.book import (
    LETTERS,
    NAME,
    PYRAMID,
    TAKEN,
    TURNS,
    numberings,
    standard,
)
from inkplay_engine.ai.black_hole.position import DRAW, LOSS, WIN, Position
from inkplay_engine.ai.black_hole.proof_kernel import Prover
from inkplay_engine.games.black_hole import BlackHole, Written

_CIRCLES = range(len(PYRAMID))


@cache
def openings(turns: int) -> list[Written]:
    """Those that the book would list, in order."""
    if not turns:
        return [()]
    longer = (
        (*before, move) for before in openings(turns - 1) for move in _CIRCLES if move not in before
    )
    return [written for written in longer if standard(PYRAMID, written)[0] == written]


def solve_deepest(notes: Path) -> dict[Written, int]:
    """The mover's result after each longest opening. A stopped run carries on from its notes."""
    game = BlackHole(None, {})
    prover = Prover(PYRAMID, Position.of(game, ()).numbers(), lambda: False)
    # Positions with the same blanks share most of their proofs, so they are solved together.
    wanted = sorted(map(_lowest_image, openings(TURNS)), key=sorted)
    with notes.open("a+", buffering=1) as file:
        file.seek(0)
        rows = (tuple(map(int, line.split())) for line in file)
        results = {standard(PYRAMID, row[:-1])[0]: row[-1] for row in rows}
        for done, written in enumerate(wanted, 1):
            opening, _ = standard(PYRAMID, written)
            if opening not in results:
                leads = Position.of(game, written).leads
                goals = (goal for goal in (WIN, DRAW) if prover.reaches(leads, goal))
                results[opening] = next(goals, LOSS)
                print(*opening, results[opening], file=file)
                print(f"\r{done} of {len(wanted)}", end="", file=sys.stderr)
    return results


def _lowest_image(written: Written) -> Written:
    """The mirror image of an opening that fills the lowest circles, in whatever order."""
    return min((tuple(map(way.__getitem__, written)) for way in numberings(PYRAMID)), key=sorted)


def write_out(deepest: dict[Written, int]) -> str:
    @cache
    def result(written: Written) -> int:
        if len(written) == TURNS:
            return deepest[standard(PYRAMID, written)[0]]
        return max(-result((*written, move)) for move in _CIRCLES if move not in written)

    def line(written: Written) -> str:
        letters = (
            TAKEN if move in written else LETTERS[-result((*written, move))] for move in _CIRCLES
        )
        return " ".join([*map(str, written), "".join(letters)]) + "\n"

    return "".join(line(written) for turns in range(TURNS) for written in openings(turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to put the book")
    book = parser.parse_args().folder / NAME
    notes = book.with_suffix(".notes")
    book.write_text(write_out(solve_deepest(notes)), encoding="ascii", newline="\n")
    notes.unlink()


if __name__ == "__main__":
    main()
