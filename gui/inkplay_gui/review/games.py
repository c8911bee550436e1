"""The games in which a move's name needs its position too."""

from collections.abc import Callable
from typing import Any

from inkplay_engine.games.black_hole.rules import BlackHole, Written, number
from inkplay_gui.words import tr


def _writing(state: Written, place: str) -> str:
    return tr("the {number} in {place}", number=number(len(state)), place=place)


FULL_NAMES: dict[str, Callable[[Any, str], str]] = {BlackHole.name: _writing}
