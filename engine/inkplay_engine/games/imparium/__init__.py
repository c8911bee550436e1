"""Offers the rules of Imparium. The modules in this folder are private."""

from inkplay_engine.games.imparium.rules import Imparium

__all__ = ["Imparium"]
