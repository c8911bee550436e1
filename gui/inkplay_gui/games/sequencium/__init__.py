"""Sequencium in the window."""
