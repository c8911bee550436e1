"""Turns a picture of a drawing into ordinary strokes."""
