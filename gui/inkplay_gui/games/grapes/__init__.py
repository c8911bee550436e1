"""Bunch of Grapes on the screen."""
