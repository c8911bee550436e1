"""Detour, by Sid Sackson. Only its rules are offered here."""

from inkplay_engine.games.detour.rules import (
    HAND_SIZES,
    HIDDEN,
    MOVE_LIMIT,
    SIZES,
    Cards,
    Detour,
    Table,
)

__all__ = ["HAND_SIZES", "HIDDEN", "MOVE_LIMIT", "SIZES", "Cards", "Detour", "Table"]
