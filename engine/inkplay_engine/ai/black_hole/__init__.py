"""The computer player for Black Hole."""
