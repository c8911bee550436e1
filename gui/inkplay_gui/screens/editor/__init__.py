"""The screen for drawing a board and setting up a game on it."""
