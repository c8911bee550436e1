"""A reading is what the recogniser made of a page. This module needs neither NumPy nor Shapely."""

from msgspec import Struct

from inkplay_engine.board import Board, Cell


class Reading(Struct, frozen=True):
    """A reading holds the board, and what one correction could bring into it.

    `left_out` has the closed shapes that were taken for decoration or were crossed out. A `cell`
    correction at the centre of one counts it in. Such a shape may lie inside a cell of the board,
    as a written O does, and counting it in then cuts it out of that cell.

    `others` has the other large structures on the page, largest first. At the centre of any of
    a structure's cells, a `board` correction takes it instead of the board, and an `add-board`
    correction adds it.
    """

    board: Board = Board()
    left_out: tuple[Cell, ...] = ()
    others: tuple[tuple[Cell, ...], ...] = ()
