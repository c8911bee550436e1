"""This turns a picture into a drawing. docs/photos.md explains the method."""

from functools import cached_property

import shapely
from PIL import Image, ImageOps

from inkplay_engine.drawing import Point
from inkplay_engine.photo.darkness import Darkness, is_light_on_dark
from inkplay_engine.photo.decoration import drawing_for, drawing_without_board
from inkplay_engine.photo.flattening import flattened
from inkplay_engine.photo.lines import follow_ink, usual_width
from inkplay_engine.photo.proposals import CLEARLY_BETTER, Proposals
from inkplay_engine.photo.sheet import find_corners
from inkplay_engine.photo.strokes import scale_for
from inkplay_engine.photo.tracing import WHOLE_PICTURE, Adjustment, Corners, Tracing

_USUAL_FAINTNESS = Adjustment().faintness
_SLIDER_RANGE = 8  # by which the darkness of the faintest line differs between the two extremes


class Tracer:
    """A tracer traces one RGB picture, and remembers its work so that adjustments are quick."""

    def __init__(self, picture: Image.Image) -> None:
        self._picture = picture
        self._last: tuple[tuple[Corners, int], _Sheet] | None = None

    @cached_property
    def corners(self) -> Corners:
        """These are the corners of the sheet, or of the picture if only that shows a board."""
        found = find_corners(self._picture)
        if found == WHOLE_PICTURE or self._sheet(found, 0).usual.boards:
            return found
        return WHOLE_PICTURE if self._sheet(WHOLE_PICTURE, 0).usual.boards else found

    def sheet(self, adjustment: Adjustment) -> Image.Image:
        """Return the flattened sheet."""
        return self._sheet(adjustment.corners or self.corners, adjustment.quarter_turns).image

    def trace(self, adjustment: Adjustment) -> Tracing:
        """Return the drawing on the sheet, and its reading."""
        sheet = self._sheet(adjustment.corners or self.corners, adjustment.quarter_turns)
        return sheet.trace(adjustment.faintness, adjustment.board_at)

    def _sheet(self, corners: Corners, quarter_turns: int) -> "_Sheet":
        key = corners, quarter_turns % 4
        if not self._last or self._last[0] != key:
            self._last = key, _Sheet(flattened(self._picture, *key))
        return self._last[1]


class _Sheet:
    """This is one flattening of the picture, with what has been measured of it."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @cached_property
    def _darkness(self) -> Darkness:
        return Darkness(ImageOps.invert(self.image) if is_light_on_dark(self.image) else self.image)

    @cached_property
    def _best(self) -> tuple[float, Proposals]:
        """This is the threshold of darkness that gives the best board, with its boards."""
        thresholds = self._darkness.thresholds()
        scale = scale_for(usual_width(self._darkness.ink(thresholds[0])))
        tries = [(t, Proposals(follow_ink(self._darkness, t, 1), scale)) for t in thresholds]
        most = max(proposals.merit for _, proposals in tries)
        return next(each for each in tries if CLEARLY_BETTER * each[1].merit >= most)

    @property
    def usual(self) -> Proposals:
        """These are the boards at the usual faintness."""
        return self._best[1]

    def trace(self, faintness: float, board_at: Point | None) -> Tracing:
        threshold, proposals = self._best
        if faintness != _USUAL_FAINTNESS:
            eagerness = _SLIDER_RANGE ** (faintness - _USUAL_FAINTNESS)
            lines = follow_ink(self._darkness, threshold / eagerness, eagerness)
            proposals = Proposals(lines, proposals.scale)
        size = self.image.width * proposals.scale, self.image.height * proposals.scale
        if not proposals.boards:
            return Tracing(*drawing_without_board(proposals), size)
        chosen = proposals.boards[0]
        if board_at:
            place = shapely.Point(board_at)
            chosen = min(proposals.boards, key=lambda each: each.area.distance(place))
        return Tracing(*drawing_for(proposals, chosen), size)
