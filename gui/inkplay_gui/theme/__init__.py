"""Colours, fonts, icons, motion and sound."""
