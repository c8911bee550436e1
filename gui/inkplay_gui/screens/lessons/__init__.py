"""The choice of lessons, and the lesson in a game."""
