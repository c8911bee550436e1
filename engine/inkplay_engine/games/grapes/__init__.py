"""Offers the rules of Bunch of Grapes. The modules in this folder are private."""

from inkplay_engine.games.grapes.rules import MIN_GRAPES, Bunch, Grapes

__all__ = ["MIN_GRAPES", "Bunch", "Grapes"]
