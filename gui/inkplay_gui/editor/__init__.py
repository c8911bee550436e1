"""Drawing a board, and setting up a game on it."""
