"""Understanding games and boards: review, fairness and ratings. See docs/analysis.md."""
