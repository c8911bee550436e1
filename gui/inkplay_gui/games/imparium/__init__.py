"""Imparium in the window."""
