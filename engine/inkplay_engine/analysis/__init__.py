"""Judges games and boards: reviews, fairness and ratings. See docs/analysis.md."""
