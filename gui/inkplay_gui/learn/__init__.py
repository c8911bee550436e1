"""Lessons, puzzles and the rules."""
