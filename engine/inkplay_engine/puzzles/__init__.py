"""Positions with one way to win. docs/puzzles.md says how they are made, proved and graded."""
