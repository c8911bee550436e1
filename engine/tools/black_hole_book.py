"""Solves the classic Black Hole pyramid, and writes its opening book.

python -m engine.tools.black_hole_book
"""

import argparse
import inspect
import sys
from functools import cache
from itertools import product
from pathlib import Path

from inkplay_engine.games.black_hole.book import (
    CIRCLES,
    LETTERS,
    NAME,
    PYRAMID,
    TAKEN,
    TURNS,
    Solution,
    numberings,
    standard,
)
from inkplay_engine.games.black_hole.estimates import worths
from inkplay_engine.games.black_hole.position import DRAW, LOSS, WIN, LeadPosition
from inkplay_engine.games.black_hole.proof_kernel import Prover
from inkplay_engine.games.black_hole.rules import BlackHole, Written

_GAME = BlackHole(None, {})


@cache
def openings(turns: int) -> list[Written]:
    """Lists the openings of so many turns that the book would hold, in order."""
    if not turns:
        return [()]
    longer = ((*before, move) for before in openings(turns - 1) for move in _GAME.legal(before))
    return [written for written in longer if standard(PYRAMID, written)[0] == written]


def solve_deepest(notes: Path) -> dict[Written, Solution]:
    """Solves what follows each longest opening. A stopped run carries on from its notes."""
    prover = Prover(PYRAMID, LeadPosition.of(_GAME, ()).numbers(), lambda: False)
    # Positions with the same blanks share most of their proofs, so they are solved together.
    wanted = sorted(map(_lowest_image, openings(TURNS)), key=sorted)
    with notes.open("a+", buffering=1) as file:
        file.seek(0)
        rows = (map(int, line.split()) for line in file)
        solved = {tuple(opening): Solution(result, move) for *opening, result, move in rows}
        move = 0
        for done, written in enumerate(wanted, 1):
            opening, numbering = standard(PYRAMID, written)
            if opening not in solved:
                result, move = _solve(prover, LeadPosition.of(_GAME, written), hunch=move)
                solved[opening] = Solution(result, numbering[move])
                print(*opening, *solved[opening], file=file)
                print(f"\r{done} of {len(wanted)}", end="", file=sys.stderr)
            move = numbering.index(solved[opening].move)
    return solved


def _solve(prover: Prover, position: LeadPosition, hunch: int) -> Solution:
    """Solves a position. The move that worked last is tried first, as much of its proof fits."""
    worth = worths(position)
    moves = sorted(worth, key=lambda move: (move != hunch, -worth[move]))
    for goal, move in product((WIN, DRAW), moves):
        if not prover.reaches(position.after(move).leads, 1 - goal):
            return Solution(goal, move)
    return Solution(LOSS, moves[0])


def _lowest_image(written: Written) -> Written:
    """Gives the mirror image of an opening that fills the lowest circles, in whatever order."""
    return min((tuple(map(way.__getitem__, written)) for way in numberings(PYRAMID)), key=sorted)


def write_out(deepest: dict[Written, Solution]) -> str:
    """Gives the book's text, working back from the solutions of its deepest positions."""

    @cache
    def solution(written: Written) -> Solution:
        if len(written) == TURNS:
            opening, numbering = standard(PYRAMID, written)
            result, move = deepest[opening]
            return Solution(result, numbering.index(move))
        return max(Solution(-solution((*written, m)).result, m) for m in _GAME.legal(written))

    def line(written: Written) -> str:
        results, replies = [TAKEN] * len(PYRAMID), [TAKEN] * len(PYRAMID)
        for move in _GAME.legal(written):
            result, reply = solution((*written, move))
            results[move], replies[move] = LETTERS[-result], CIRCLES[reply]
        return " ".join([*map(str, written), "".join(results), "".join(replies)]) + "\n"

    return "".join(line(written) for turns in range(TURNS) for written in openings(turns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    usual = Path(inspect.getfile(BlackHole)).parent
    parser.add_argument("folder", nargs="?", type=Path, default=usual, help="where to put the book")
    book = parser.parse_args().folder / NAME
    notes = book.with_suffix(".notes")
    book.write_text(write_out(solve_deepest(notes)), encoding="ascii", newline="\n")
    notes.unlink()


if __name__ == "__main__":
    main()
