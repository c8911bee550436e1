"""Offers the rules of Collector. The modules in this folder are private."""

from inkplay_engine.games.collector.rules import Collector

__all__ = ["Collector"]
