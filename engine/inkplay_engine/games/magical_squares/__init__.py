"""Offers the rules of Magical Squares. The modules in this folder are private."""

from inkplay_engine.games.magical_squares.rules import (
    CENTRE,
    CENTRE_DIGITS,
    CORNER_DIGITS,
    CORNERS,
    EDGES,
    LINES,
    MagicalSquares,
    Numbers,
    Sheets,
    score,
    square,
    sums,
)

__all__ = [
    "CENTRE",
    "CENTRE_DIGITS",
    "CORNERS",
    "CORNER_DIGITS",
    "EDGES",
    "LINES",
    "MagicalSquares",
    "Numbers",
    "Sheets",
    "score",
    "square",
    "sums",
]
