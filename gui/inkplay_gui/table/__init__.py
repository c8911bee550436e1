"""What screens share to show any registered game: its screen, seats, pictures and names."""
