"""Boards that come with the app."""

from collections.abc import Callable
from typing import NamedTuple

from inkplay_engine.drawing import Drawing
from inkplay_engine.ink import templates


class Sample(NamedTuple):
    title: str
    game: str
    draw: Callable[[], Drawing]


SAMPLES = (
    Sample("Vineyard", "grapes", lambda: templates.bunch(24, 1)),
    Sample("Pyramid", "black-hole", lambda: templates.pyramid(6, 1)),
    Sample("Window", "magical-squares", lambda: templates.grid(3, 3, 1)),
    Sample("Town", "detour", lambda: templates.grid(8, 8, 1)),
)
