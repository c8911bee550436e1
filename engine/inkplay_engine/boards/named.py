"""Makes the board that a name such as `bunch:30` stands for."""

import math
import re
from random import Random

from inkplay_engine.board import MAX_CELLS, Board, grid, pyramid
from inkplay_engine.boards.graphs import bunch, bunch_places
from inkplay_engine.boards.sketches import circles, sketch
from inkplay_engine.boards.templates import CELL, ROW, nested
from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError, PluralText, quoted

_SURROUNDED = 6  # the neighbours of a circle that is not on the outside of a bunch or a pyramid


def is_board_name(text: str) -> bool:
    """Tells the name of a board, even one with a wrong size, from that of a file."""
    return text.startswith(("bunch:", "pyramid:", "grid:"))


def named_board(name: str, rng: Random) -> Board:
    """Gives `bunch:CELLS`, `pyramid:ROWS` or `grid:ROWSxCOLUMNS`."""
    if not is_board_name(name):
        raise InkplayError(
            "The board {name} is none of bunch:CELLS, pyramid:ROWS and grid:ROWSxCOLUMNS.",
            name=quoted(name),
        )
    kind, _, size = name.partition(":")
    if kind == "grid":
        if not (found := re.fullmatch(r"([1-9][0-9]{0,8})[xX×]([1-9][0-9]{0,8})", size)):
            raise InkplayError("The board {name} needs a size such as 3x4.", name=quoted(name))
        rows, columns = map(int, found.groups())
        _check_size(rows * columns)
        return grid(rows, columns)
    if not re.fullmatch(r"[0-9]{1,9}", size):
        raise InkplayError("The board {name} needs a whole number after ':'.", name=quoted(name))
    number = int(size)
    _check_size(number if kind == "bunch" else math.comb(number + 1, 2))
    board = bunch(number, rng) if kind == "bunch" else pyramid(number)
    rim = (cell for cell, around in enumerate(board.neighbours) if len(around) < _SURROUNDED)
    return Board(board.neighbours, rim=tuple(rim))


def named_page(name: str, seed: str) -> Page:
    """Draws the board that `named_board` gives for `Random(seed)`."""
    board = named_board(name, Random(seed))
    kind, _, size = name.partition(":")
    if kind == "bunch":
        places = bunch_places(board.size, Random(seed))
        return circles(board, [((x + y / 2) * CELL, y * ROW) for x, y in places])
    return circles(board, nested(range(1, int(size) + 1))) if kind == "pyramid" else sketch(board)


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InkplayError(
            PluralText(
                "A board may have {count} cell at most.",
                "A board may have {count} cells at most.",
                MAX_CELLS,
            )
        )
