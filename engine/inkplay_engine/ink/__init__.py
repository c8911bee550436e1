"""This package reads the strokes of a drawing as a board."""
