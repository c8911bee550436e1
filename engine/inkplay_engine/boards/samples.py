"""Collects the sample boards, which each game draws in its own folder."""

from collections.abc import Callable
from itertools import zip_longest
from pkgutil import resolve_name
from typing import NamedTuple

from inkplay_engine.drawing import Drawing
from inkplay_engine.games import GAMES
from inkplay_engine.text import Text


class Sample(NamedTuple):
    """A sample is a picture that comes with the app, and names the game it was drawn for."""

    title: Text
    game: str
    draw: Callable[[], Drawing]


def all_samples() -> list[Sample]:
    """Lists every game's samples, taking one from each game in turn."""
    by_game = [resolve_name(rules.samples) for rules in GAMES.values() if rules.samples]
    return [sample for turn in zip_longest(*by_game) for sample in turn if sample]
