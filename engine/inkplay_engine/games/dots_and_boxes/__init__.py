"""Offers the rules of Dots and Boxes. The modules in this folder are private."""

from inkplay_engine.games.dots_and_boxes.rules import DotsAndBoxes

__all__ = ["DotsAndBoxes"]
