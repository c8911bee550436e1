"""The computer's play and analysis: one searcher for each game."""
