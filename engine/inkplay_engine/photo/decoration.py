"""This makes the drawing for one board of a sheet, in which the other ink is decoration."""

import numpy as np
import shapely
from msgspec.structs import replace

from inkplay_engine.drawing import Drawing
from inkplay_engine.ink.paths import Mask
from inkplay_engine.ink.reading import Reading
from inkplay_engine.photo.pens import BLACK
from inkplay_engine.photo.proposals import Proposal, Proposals, read_or_nothing


def drawing_for(proposals: Proposals, chosen: Proposal) -> tuple[Drawing, Reading]:
    """Return the drawing and its reading, in which the sheet's other boards are offered.

    As much ink as the board can bear is left plain, so that a correction can still count it in.
    """
    board = chosen.reading.board
    radius = float(np.median([cell.radius for cell in board.cells]))
    outlines = shapely.MultiLineString([cell.outline for cell in board.cells])
    walls = chosen.selection & proposals.near(outlines, 0.3 * radius)
    beside = proposals.main_pen(walls) & proposals.near(chosen.area, 2 * radius)
    plain = walls | beside | (np.array(proposals.lines.pens) == BLACK)
    drawing, reading = _coloured(proposals, plain), chosen.reading
    if (plain != chosen.selection).any():
        reading = read_or_nothing(drawing)
        if (reading.board.neighbours, reading.board.grid) != (board.neighbours, board.grid) or (
            not shapely.intersects_xy(chosen.area, *reading.board.cells[0].centre)
        ):
            drawing, reading = _coloured(proposals, chosen.selection), chosen.reading
    others = (each.reading.board.cells for each in proposals.boards if each is not chosen)
    return drawing, replace(reading, others=tuple(others))


def drawing_without_board(proposals: Proposals) -> tuple[Drawing, Reading]:
    """Return a drawing whose main pen is plain ink, so that it can be finished by hand."""
    if not proposals.strokes:
        return Drawing(), Reading()
    drawing = _coloured(proposals, proposals.main_pen(np.ones(len(proposals.strokes), bool)))
    return drawing, read_or_nothing(drawing)


def _coloured(proposals: Proposals, plain: Mask) -> Drawing:
    strokes = zip(proposals.strokes, proposals.lines.pens, plain, strict=True)
    return Drawing(tuple(s if is_plain else replace(s, colour=pen) for s, pen, is_plain in strokes))
