"""Tells how long each variant usually lasts, as `python -m engine.tools.detour_lengths` found."""

import json
from functools import cache
from importlib.resources import files

from inkplay_engine.games.detour.rules import Detour

NAME = "lengths.json"


def usual_length(game: Detour) -> int:
    """Gives the median number of moves, of both sides together, between players of level 3."""
    return _lengths()[variant(game)][str(game.size)]


def variant(game: Detour) -> str:
    """Names the game's options, apart from its size, as the file of lengths does."""
    path = "jumping" if game.field.jumping else "bordering"
    return f"{game.deal} {path}" + (" one-suit" if game.one_suit else "")


@cache
def _lengths() -> dict[str, dict[str, int]]:
    text = (files(__package__) / NAME).read_text(encoding="utf-8")
    lengths: dict[str, dict[str, int]] = json.loads(text)
    return lengths
