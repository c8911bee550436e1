"""Makes positions with one way to win. docs/puzzles.md says how they are proved and graded."""
