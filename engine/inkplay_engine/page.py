"""A page of the sketchbook, and the `.inkplay` file that holds it."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from inkplay_engine.board import Board
from inkplay_engine.decoding import MAX_BYTES, decode, too_big
from inkplay_engine.drawing import Drawing, Point, check_on_paper
from inkplay_engine.match import Match
from inkplay_engine.record import Record
from inkplay_engine.text import InkplayError

SUFFIX = ".inkplay"
VERSION = 1
MAX_TITLE = 100
MAX_MOVE_TEXT = 500_000  # characters in all, which bounds the time that checking takes

_ENCODER = msgspec.json.Encoder(enc_hook=lambda number: number.item())  # NumPy's numbers


class NewerVersionError(InkplayError):
    """The file is not damaged, and must be left as it is."""


class Viewport(Struct, frozen=True):
    centre: Point
    zoom: Annotated[float, Meta(gt=0)]


class Page(Struct, frozen=True):
    format: Literal["inkplay"] = "inkplay"
    version: int = VERSION
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    drawing: Drawing = Drawing()
    board: Board | None = None  # None until the drawing has been read
    game: Record | None = None
    viewport: Viewport | None = None  # stays last: the sketchbook compares files up to here

    @property
    def blank(self) -> bool:
        return not (self.drawing.strokes or self.game)


class _Header(Struct):
    format: str = ""
    version: int = 0


def encode_page(page: Page) -> bytes:
    # Stroke by stroke, so that other threads get their turns during a large drawing.
    strokes = tuple(Raw(_ENCODER.encode(stroke)) for stroke in page.drawing.strokes)
    data = _ENCODER.encode(replace(page, drawing=replace(page.drawing, strokes=strokes)))
    if len(data) > MAX_BYTES:
        raise too_big()
    return data


def decode_page(data: bytes) -> Page:
    """Checks everything, down to each move."""
    header = decode(data, _Header)
    if header.format != "inkplay" or header.version < 1:
        raise InkplayError("This is not an inkplay file: it has no format and version.")
    if header.version > VERSION:
        raise NewerVersionError(
            "This file was saved by a newer version of inkplay (format {version}); "
            "update inkplay to open it.",
            version=header.version,
        )
    page = decode(data, Page)
    page.drawing.check()
    if page.board:
        page.board.check()
        page.board.check_drawn()
    if page.viewport:
        check_on_paper([page.viewport.centre])
    if page.game:
        if not page.board:
            raise InkplayError("The file holds a game without a board.")
        if sum(len(move) for _, move in page.game.moves) > MAX_MOVE_TEXT:
            raise InkplayError("The moves are over {limit:,} characters long.", limit=MAX_MOVE_TEXT)
        Match(page.game, page.board)
    return page
