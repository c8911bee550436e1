"""Looking back over a game."""
