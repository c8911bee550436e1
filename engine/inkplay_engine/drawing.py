"""What a person put on the paper. The y axis grows downward."""

from typing import Literal

from msgspec import Struct

from inkplay_engine.text import InkplayError

MAX_STROKES = 5_000
MAX_POINTS = 500_000

Point = tuple[float, float]


class Stroke(Struct, frozen=True, omit_defaults=True):
    points: tuple[Point, ...]
    pressures: tuple[float, ...] = ()  # from 0 to 1 for each point, or none for a mouse
    colour: str | None = None  # coloured ink is decoration and never makes cells


class Correction(Struct, frozen=True):
    """The person's word against the recogniser's.

    It names places rather than cell numbers, so that it survives further strokes: one point for
    `cell` and `no-cell`, a point in each cell for `border`, `no-border` and `merge`, and the
    line of the cut for `split`.
    """

    kind: Literal["cell", "no-cell", "border", "no-border", "merge", "split"]
    points: tuple[Point, ...]


class Drawing(Struct, frozen=True, omit_defaults=True):
    strokes: tuple[Stroke, ...] = ()
    corrections: tuple[Correction, ...] = ()

    def check_size(self) -> None:
        if len(self.strokes) > MAX_STROKES:
            raise InkplayError(
                "The drawing has {count:,} strokes, and the limit is {limit:,}.",
                count=len(self.strokes),
                limit=MAX_STROKES,
            )
        points = sum(len(stroke.points) for stroke in self.strokes)
        if points > MAX_POINTS:
            raise InkplayError(
                "The drawing has {count:,} points, and the limit is {limit:,}.",
                count=points,
                limit=MAX_POINTS,
            )
