"""`inkplay-engine recognize` prints the board in a file of strokes, a saved page or a picture."""

import argparse
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct, to_builtins

from inkplay_engine.board import Board
from inkplay_engine.decoding import decode
from inkplay_engine.drawing import Drawing, Point, Stroke, check_stroke_count
from inkplay_engine.photo.formats import is_picture, read_picture_bytes, unknown_format
from inkplay_engine.photo.tracing import Adjustment
from inkplay_engine.sharing import NoPageError, read_page
from inkplay_engine.text import InkplayError


class _Strokes(Struct):
    strokes: tuple[tuple[Point, ...], ...]


def run(args: argparse.Namespace) -> None:
    """Prints the cells, borders and grid of the file's board as one line of JSON."""
    board = _board_in(read_picture_bytes(args.file))
    cells = [{"centre": cell.centre, "outline": cell.outline} for cell in board.cells]
    reply = {"cells": cells, "neighbours": board.neighbours, "grid": to_builtins(board.grid)}
    print(json.dumps(reply))


def _board_in(data: bytes) -> Board:
    try:
        strokes = decode(data, _Strokes).strokes
    except InkplayError as not_strokes:
        return _board_in_page_or_picture(data, not_strokes)
    check_stroke_count(len(strokes))
    return _read(Drawing(tuple(map(Stroke, strokes))))


def _board_in_page_or_picture(data: bytes, not_strokes: InkplayError) -> Board:
    try:
        page = read_page(data)
    except NoPageError:
        return _traced(data)
    except InkplayError:
        # Every form of a page has the app's name in it, and UTF-16 only adds zeros.
        if is_picture(data) or b"inkplay" in data.replace(b"\0", b""):
            raise
        raise not_strokes from None
    return page.board or _read(page.drawing)


def _read(drawing: Drawing) -> Board:
    from inkplay_engine.ink.recognize import recognize  # NumPy is slow to import

    return recognize(drawing)


def _traced(data: bytes) -> Board:
    if not is_picture(data):
        raise unknown_format()
    from inkplay_engine.photo.opening import open_picture

    with _decoders_silenced():
        picture = open_picture(data)  # before the tracer is loaded, so that a refusal is quick
    from inkplay_engine.photo.tracer import Tracer

    return Tracer(picture).trace(Adjustment()).reading.board


@contextmanager
def _decoders_silenced() -> Iterator[None]:
    """Keeps an error to one line: libtiff writes its own straight to the standard error."""
    standard_error, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)
