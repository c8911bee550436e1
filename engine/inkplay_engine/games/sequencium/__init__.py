"""Offers the rules of Sequencium. The modules in this folder are private."""

from inkplay_engine.games.sequencium.rules import Sequencium

__all__ = ["Sequencium"]
