"""A game as the people at one screen play it."""
