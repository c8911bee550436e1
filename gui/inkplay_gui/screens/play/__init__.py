"""The screen on which the open page's game is played."""
