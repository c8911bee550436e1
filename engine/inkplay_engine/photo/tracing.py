"""These are what a tracer is asked and what it answers. This module needs no library to load."""

from msgspec import Struct

from inkplay_engine.drawing import Drawing, Point
from inkplay_engine.ink.reading import Reading

Corners = tuple[Point, Point, Point, Point]  # in shares of the picture, clockwise from top left
WHOLE_PICTURE: Corners = ((0, 0), (1, 0), (1, 1), (0, 1))


class Adjustment(Struct, frozen=True):
    """An adjustment holds what a person changed about how a picture is traced."""

    corners: Corners | None = None  # of the sheet, or None for those that were found
    quarter_turns: int = 0  # clockwise
    faintness: float = 0.5  # from 0, for only the boldest lines, to 1, for the faintest too
    board_at: Point | None = None  # a place in the drawing, to choose one of several boards


class Tracing(Struct, frozen=True):
    """A tracing is the drawing that was made from a picture, with the board that it shows."""

    drawing: Drawing
    reading: Reading
    size: tuple[float, float]  # of the sheet in the drawing, in which it starts at (0, 0)
