"""Makes or reads the board that a name such as `bunch:30` stands for."""

import math
import re
from pathlib import Path
from random import Random

import msgspec

from inkplay_engine.board import MAX_CELLS, Board, Grid, pyramid
from inkplay_engine.boards.graphs import bunch, grid
from inkplay_engine.text import InkplayError, PluralText, quoted


class _BoardFile(msgspec.Struct):
    neighbours: tuple[tuple[int, ...], ...]
    grid: Grid | None = None


def named_board(name: str, rng: Random) -> Board:
    """Gives `bunch:CELLS`, `pyramid:ROWS`, `grid:ROWSxCOLUMNS`, or the board in a JSON file."""
    kind, colon, size = name.partition(":")
    if not colon or kind not in ("bunch", "pyramid", "grid"):
        return _read(name)
    if kind == "grid":
        if not re.fullmatch(r"[1-9][0-9]{0,8}x[1-9][0-9]{0,8}", size):
            raise InkplayError("The board {name} needs a size such as 3x4.", name=quoted(name))
        rows, columns = map(int, size.split("x"))
        _check_size(rows * columns)
        return grid(rows, columns)
    if not re.fullmatch(r"[0-9]{1,9}", size):
        raise InkplayError("The board {name} needs a whole number after ':'.", name=quoted(name))
    number = int(size)
    _check_size(number if kind == "bunch" else math.comb(number + 1, 2))
    return bunch(number, rng) if kind == "bunch" else pyramid(number)


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InkplayError(
            PluralText(
                "A board may have {count} cell at most.",
                "A board may have {count} cells at most.",
                MAX_CELLS,
            )
        )


def _read(path: str) -> Board:
    try:
        file = msgspec.json.decode(Path(path).read_bytes(), type=_BoardFile)
    except (OSError, ValueError, RecursionError) as error:
        raise InkplayError(
            "The board file {path} cannot be read: {cause}.",
            path=quoted(path, 200),
            cause=error.strerror if isinstance(error, OSError) else error,
        ) from None
    board = Board(file.neighbours, grid=file.grid)
    board.check()
    board.check_grid()
    return board
