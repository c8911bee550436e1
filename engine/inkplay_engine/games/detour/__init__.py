"""Offers the rules of Detour. The modules in this folder are private."""

from inkplay_engine.games.detour.arrows import DIRECTIONS, MIN_TURNS, Arrow, Arrows, Field, Square
from inkplay_engine.games.detour.rules import (
    HAND_SIZES,
    HIDDEN,
    MOVE_LIMIT,
    SIZES,
    Cards,
    Detour,
    Table,
)

__all__ = [
    "DIRECTIONS",
    "HAND_SIZES",
    "HIDDEN",
    "MIN_TURNS",
    "MOVE_LIMIT",
    "SIZES",
    "Arrow",
    "Arrows",
    "Cards",
    "Detour",
    "Field",
    "Square",
    "Table",
]
