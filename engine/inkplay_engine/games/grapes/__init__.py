"""Bunch of Grapes, by Walter Joris. Only its rules are offered here."""

from inkplay_engine.games.grapes.rules import MIN_GRAPES, Bunch, Grapes

__all__ = ["MIN_GRAPES", "Bunch", "Grapes"]
