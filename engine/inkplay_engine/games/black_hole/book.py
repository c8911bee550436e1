"""Looks up the value of every move in the first four turns on the pyramid, and a best reply.

A line of the book is the circles written so far, then two words with a letter for each of the 21
circles: what writing there is worth to the mover, and where the opponent should then write. Of
openings that mirror each other only the least is listed.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from inkplay_engine.board import pyramid
from inkplay_engine.games.black_hole.position import DRAW, LOSS, WIN
from inkplay_engine.games.black_hole.rules import BlackHole, Written

NAME = "pyramid-book.txt"
TURNS = 4
LETTERS = {WIN: "w", DRAW: "d", LOSS: "l"}
CIRCLES = "ABCDEFGHIJKLMNOPQRSTU"
TAKEN = "."
_RESULTS = {letter: result for result, letter in LETTERS.items()}

Neighbours = tuple[tuple[int, ...], ...]
PYRAMID = pyramid().neighbours


class Solution(NamedTuple):
    """A solution is a position's proved result, with a move that achieves it."""

    result: int  # for the player to move, with best play
    move: int  # one that keeps it


def look_up(game: BlackHole, written: Written) -> Solution | None:
    """Gives a position's solution, or None if the book does not have it."""
    if not 0 < len(written) <= TURNS or game.head_start or not numberings(game.board.neighbours):
        return None
    (*before, last), numbering = standard(game.board.neighbours, written)
    results, replies = _lines()[" ".join(map(str, before))].split()
    return Solution(-_RESULTS[results[last]], numbering.index(CIRCLES.index(replies[last])))


def standard(neighbours: Neighbours, written: Written) -> tuple[Written, tuple[int, ...]]:
    """Gives an opening as the book lists it, and the numbering that makes it so."""
    return min(
        (tuple(numbering[circle] for circle in written), numbering)
        for numbering in numberings(neighbours)
    )


@lru_cache(maxsize=8)
def numberings(neighbours: Neighbours) -> list[tuple[int, ...]]:
    """Lists the ways to match the cells with the pyramid's, keeping all borders: six, or none."""

    def extend(cells: list[int]) -> Iterator[tuple[int, ...]]:
        circle = len(cells)
        if circle == len(PYRAMID):
            yield tuple(map(cells.index, range(circle)))
            return
        earlier = {cells[other] for other in PYRAMID[circle] if other < circle}
        for cell, around in enumerate(neighbours):
            alike = len(around) == len(PYRAMID[circle])
            if alike and cell not in cells and earlier == set(around).intersection(cells):
                yield from extend([*cells, cell])

    return list(extend([])) if len(neighbours) == len(PYRAMID) else []


def text() -> str:
    """Reads the book's file."""
    return (files(__package__) / NAME).read_text(encoding="ascii")


@cache
def _lines() -> dict[str, str]:
    words = 2 * len(PYRAMID) + 1
    return {line[:-words].strip(): line[-words:] for line in text().splitlines()}
