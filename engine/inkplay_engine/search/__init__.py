"""Holds what all computer players share, and the general one that can play any game."""
