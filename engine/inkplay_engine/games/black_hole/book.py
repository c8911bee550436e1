"""Looks up the margin and a best line for every opening of up to four turns on the pyramid.

A line of the book holds the circles written so far, a colon, the first player's final lead with
best play, and the circles that best play then writes in. Each circle is a letter. Of openings that
mirror each other only the least is listed.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from inkplay_engine.board import pyramid
from inkplay_engine.games.black_hole.rules import BlackHole, Written

NAME = "pyramid-book.txt"
TURNS = 4
CIRCLES = "ABCDEFGHIJKLMNOPQRSTU"

Neighbours = tuple[tuple[int, ...], ...]
PYRAMID = pyramid().neighbours


class Solution(NamedTuple):
    """A solution is a position's proved margin, with a line of best play to the end."""

    margin: int  # for the player to move
    line: tuple[int, ...]


def look_up(game: BlackHole, written: Written) -> Solution | None:
    """Gives a position's solution, or None if the book does not have it."""
    if len(written) > TURNS or not numberings(game.board.neighbours):
        return None
    opening, numbering = standard(game.board.neighbours, written)
    margin, letters = _entries()[spelt(opening)].split()
    # A head start changes every ending alike, and so leaves best play as it is.
    lead = int(margin) + game.head_start
    line = tuple(numbering.index(CIRCLES.index(letter)) for letter in letters)
    return Solution(-lead if len(written) % 2 else lead, line)


def spelt(circles: Written) -> str:
    """Writes circles as the book's letters."""
    return "".join(CIRCLES[circle] for circle in circles)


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
def _entries() -> dict[str, str]:
    return dict(line.split(":") for line in text().splitlines())
