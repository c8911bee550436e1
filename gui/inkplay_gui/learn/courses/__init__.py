"""What is taught of each game."""
