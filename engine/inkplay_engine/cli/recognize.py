"""`inkplay-engine recognize` prints the board in a file of strokes, a saved page or a picture."""

import argparse
import json

from msgspec import to_builtins

from inkplay_engine.board import Board
from inkplay_engine.cli.board_files import drawn_board
from inkplay_engine.photo.formats import read_picture_bytes


def run(args: argparse.Namespace) -> None:
    """Prints the cells, borders and grid of the file's board as one line of JSON."""
    found = drawn_board(read_picture_bytes(args.file))
    board = found if isinstance(found, Board) else found.board or Board()
    cells = [{"centre": cell.centre, "outline": cell.outline} for cell in board.cells]
    reply = {"cells": cells, "neighbours": board.neighbours, "grid": to_builtins(board.grid)}
    print(json.dumps(reply))
