"""The choice of puzzles, the search for one, and its solving."""
