"""Solves the classic Black Hole pyramid, and writes its opening book.

python -m engine.tools.black_hole_book
"""

import argparse
import inspect
import sys
from functools import cache
from pathlib import Path

from inkplay_engine.games.black_hole.book import (
    NAME,
    PYRAMID,
    TURNS,
    Solution,
    numberings,
    spelt,
    standard,
)
from inkplay_engine.games.black_hole.exact_search import ExactSearch
from inkplay_engine.games.black_hole.position import LeadPosition
from inkplay_engine.games.black_hole.rules import BlackHole, Written

_GAME = BlackHole(None, {})
_USUAL_MARGIN = 1
_ROOM = 1 << 29  # 3.5 GB in all, as each position reuses the proofs of those before it


@cache
def openings(turns: int) -> list[Written]:
    """Lists the openings of so many turns that the book would hold, in order."""
    if not turns:
        return [()]
    longer = ((*before, move) for before in openings(turns - 1) for move in _GAME.legal(before))
    return [written for written in longer if standard(PYRAMID, written)[0] == written]


def solve_deepest(notes: Path) -> dict[Written, Solution]:
    """Solves what follows each longest opening. A stopped run carries on from its notes."""
    search = ExactSearch(LeadPosition.of(_GAME, ()), lambda: False, _ROOM)
    # Positions with the same blanks share most of their proofs, so they are solved together.
    wanted = sorted(map(_lowest_image, openings(TURNS)), key=sorted)
    with notes.open("a+", buffering=1) as file:
        file.seek(0)
        rows = (tuple(map(int, line.split())) for line in file)
        solved = {row[:TURNS]: Solution(row[TURNS], row[TURNS + 1 :]) for row in rows}
        for done, written in enumerate(wanted, 1):
            opening, numbering = standard(PYRAMID, written)
            if opening not in solved:
                position = LeadPosition.of(_GAME, written)
                margin = search.margin(position, guess=_USUAL_MARGIN)
                line = tuple(numbering[move] for move in search.line(position, margin, margin))
                solved[opening] = Solution(margin, line)
                print(*opening, margin, *line, file=file)
                print(f"\r{done} of {len(wanted)}", end="", file=sys.stderr)
    return solved


def _lowest_image(written: Written) -> Written:
    """Gives the mirror image of an opening that fills the lowest circles, in whatever order."""
    return min((tuple(map(way.__getitem__, written)) for way in numberings(PYRAMID)), key=sorted)


def write_out(deepest: dict[Written, Solution]) -> str:
    """Gives the book's text, working back from the solutions of its deepest positions."""

    @cache
    def solution(written: Written) -> Solution:
        if len(written) == TURNS:
            opening, numbering = standard(PYRAMID, written)
            margin, line = deepest[opening]
            return Solution(margin, tuple(map(numbering.index, line)))
        move = min(_GAME.legal(written), key=lambda move: solution((*written, move)).margin)
        margin, line = solution((*written, move))
        return Solution(-margin, (move, *line))

    def entry(written: Written) -> str:
        margin, line = solution(written)
        return f"{spelt(written)}:{-margin if len(written) % 2 else margin} {spelt(line)}\n"

    return "".join(entry(written) for turns in range(TURNS + 1) for written in openings(turns))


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
