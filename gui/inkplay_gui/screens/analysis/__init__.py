"""The analysis board, on which one person moves for every side."""
