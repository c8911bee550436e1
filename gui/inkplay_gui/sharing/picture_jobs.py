"""What the tracing worker does with a picture. Only that process loads Pillow and the tracer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from inkplay_engine.clock import Clock
from inkplay_engine.page import MAX_TITLE, Page
from inkplay_engine.photo.formats import is_picture, read_picture_bytes, unknown_format
from inkplay_engine.photo.tracing import Adjustment, Corners, Tracing

if TYPE_CHECKING:
    from PIL.Image import Image

    from inkplay_engine.photo.tracer import Tracer

_CAMERA_NUMBER = re.compile(r"\d{4}")


@dataclass(frozen=True)
class PictureSource:
    """A picture that was opened, dropped or pasted: its file, or else its bytes."""

    content: Path | bytes = field(compare=False, repr=False)
    # The worker knows the picture again by this, and so never mistakes a file that has changed.
    identity: str = field(default_factory=lambda: uuid4().hex)

    @property
    def name(self) -> str:
        return self.content.name if isinstance(self.content, Path) else ""

    def page(self, tracing: Tracing) -> Page:
        """Makes the page of a tracing. It has the file's name, unless a camera made that up."""
        stem = "".join(filter(str.isprintable, Path(self.name).stem))[:MAX_TITLE]
        title = "" if _CAMERA_NUMBER.search(stem) else stem
        return Page(title=title, drawing=tracing.drawing, board=tracing.reading.board)


class Pixels(NamedTuple):
    """An image on its way to the window, as rows of RGB bytes."""

    width: int
    height: int
    rgb: bytes


class Photo(NamedTuple):
    """A decoded picture, and whether it seems to be an export that has lost its page."""

    pixels: Pixels
    was_exported: bool


class SheetFound(NamedTuple):
    """The corners that the tracer chose, as fractions of the picture."""

    corners: Corners


class Traced(NamedTuple):
    """A tracing, and the flattened sheet that it lies on."""

    tracing: Tracing
    sheet: Pixels


def decode(source: PictureSource, clock: Clock) -> Photo:
    """Decodes a picture, or refuses it."""
    from inkplay_engine.photo.exports import looks_exported

    picture = _picture(source)
    return Photo(_pixels(picture), looks_exported(picture))


def trace(
    source: PictureSource, adjustment: Adjustment, clock: Clock
) -> Iterator[SheetFound | Traced]:
    """Gives the sheet's corners first, so that they can be moved even if the tracing is refused."""
    tracer = _tracer(source)
    yield SheetFound(tracer.corners)
    yield Traced(tracer.trace(adjustment), _pixels(tracer.sheet(adjustment)))


def trace_to_page(source: PictureSource, clock: Clock) -> Page:
    """Traces a picture as it is, with no adjustment."""
    return source.page(_tracer(source).trace(Adjustment()))


@lru_cache(maxsize=1)
def _picture(source: PictureSource) -> "Image":
    from inkplay_engine.photo.opening import open_picture

    content = source.content
    data = read_picture_bytes(content) if isinstance(content, Path) else content
    if not is_picture(data):
        if b"<svg" not in data.replace(b"\0", b""):  # which finds it in UTF-16 too
            raise unknown_format()
        from inkplay_gui.sharing.svg_drawing import draw_svg

        data = draw_svg(data)
    return open_picture(data)


@lru_cache(maxsize=1)
def _tracer(source: PictureSource) -> "Tracer":
    from inkplay_engine.photo.tracer import Tracer

    return Tracer(_picture(source))


def _pixels(picture: "Image") -> Pixels:
    return Pixels(*picture.size, picture.convert("RGB").tobytes())
