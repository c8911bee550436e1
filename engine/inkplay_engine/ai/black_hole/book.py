"""The value of every move in the first four turns on the classic pyramid.

A line of the book is the circles written so far, then a letter for each of the 21 circles: what
writing there is worth to the mover. Of openings that mirror each other only the least is listed.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

from inkplay_engine.ai.black_hole.position import DRAW, LOSS, WIN
from inkplay_engine.board import pyramid
from inkplay_engine.games.black_hole import BlackHole, Written

NAME = "black-hole-pyramid.txt"
TURNS = 4
LETTERS = {WIN: "w", DRAW: "d", LOSS: "l"}
TAKEN = "."
_RESULTS = {letter: result for result, letter in LETTERS.items()}

Neighbours = tuple[tuple[int, ...], ...]
PYRAMID = pyramid().neighbours


def covers(game: BlackHole, written: Written) -> bool:
    return len(written) < TURNS and not game.head_start and bool(numberings(game.board.neighbours))


def look_up(game: BlackHole, written: Written, move: int) -> int:
    """The mover's result with best play after this move, in a position that the book covers."""
    opening, numbering = standard(game.board.neighbours, written)
    return _RESULTS[_lines()[opening][numbering[move]]]


def standard(neighbours: Neighbours, written: Written) -> tuple[Written, tuple[int, ...]]:
    """An opening as the book lists it, and the numbering that makes it so."""
    return min(
        (tuple(numbering[circle] for circle in written), numbering)
        for numbering in numberings(neighbours)
    )


@lru_cache(maxsize=8)
def numberings(neighbours: Neighbours) -> list[tuple[int, ...]]:
    """The ways to give each cell a circle of the pyramid, keeping all borders: six, or none."""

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
    return (files("inkplay_resources") / "books" / NAME).read_text(encoding="ascii")


@cache
def _lines() -> dict[Written, str]:
    return {
        tuple(map(int, opening)): letters
        for *opening, letters in map(str.split, text().splitlines())
    }
