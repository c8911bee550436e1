"""Magical Squares on the screen."""
