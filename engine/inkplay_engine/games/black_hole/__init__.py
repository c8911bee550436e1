"""Black Hole, by Walter Joris. Only its rules are offered here."""

from inkplay_engine.games.black_hole.rules import MIN_CIRCLES, BlackHole, Written, number

__all__ = ["MIN_CIRCLES", "BlackHole", "Written", "number"]
