"""Offers the rules of Black Hole. The modules in this folder are private."""

from inkplay_engine.games.black_hole.rules import MIN_CIRCLES, BlackHole, Written, number

__all__ = ["MIN_CIRCLES", "BlackHole", "Written", "number"]
