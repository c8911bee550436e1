"""Dots and Boxes on the screen."""
