"""Boards to hold matches on."""

import math
import re
from pathlib import Path
from random import Random

import msgspec

from inkplay_engine.board import MAX_CELLS, Board, pyramid
from inkplay_engine.text import InkplayError, quoted

_AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_RAGGEDNESS = 1.5  # how far the rim may stray from a circle, in cells


class _BoardFile(msgspec.Struct):
    neighbours: tuple[tuple[int, ...], ...]


def bunch(size: int, rng: Random) -> Board:
    """A compact bunch of hexagons in one piece, with a random rim."""
    cells: dict[tuple[int, int], int] = {}
    rim = {(0, 0): 0.0}
    while len(cells) < size:
        q, r = min(rim, key=rim.__getitem__)
        del rim[q, r]
        cells[q, r] = len(cells)
        for x, y in ((q + dq, r + dr) for dq, dr in _AROUND):
            if (x, y) not in cells and (x, y) not in rim:
                rim[x, y] = math.sqrt(x * x + x * y + y * y) + _RAGGEDNESS * rng.random()
    borders = [
        (cell, cells[q + dq, r + dr])
        for (q, r), cell in cells.items()
        for dq, dr in _AROUND
        if (q + dq, r + dr) in cells
    ]
    return Board.of(size, borders)


def named_board(name: str, rng: Random) -> Board:
    """`bunch:CELLS`, `pyramid:ROWS`, or the path of a JSON file with `neighbours`."""
    kind, colon, count = name.partition(":")
    if not colon or kind not in ("bunch", "pyramid"):
        return _read(name)
    if not re.fullmatch(r"[0-9]{1,9}", count):
        raise InkplayError("The board {name} needs a whole number after ':'.", name=quoted(name))
    number = int(count)
    if (number if kind == "bunch" else math.comb(number + 1, 2)) > MAX_CELLS:
        raise InkplayError("A board may have {limit} cells at most.", limit=MAX_CELLS)
    return bunch(number, rng) if kind == "bunch" else pyramid(number)


def _read(path: str) -> Board:
    try:
        board = Board(msgspec.json.decode(Path(path).read_bytes(), type=_BoardFile).neighbours)
    except (OSError, ValueError, RecursionError) as error:
        raise InkplayError(
            "The board file {path} cannot be read: {cause}.",
            path=quoted(path, 200),
            cause=error.strerror if isinstance(error, OSError) else error,
        ) from None
    board.check()
    return board
