"""From ink to a board, and boards ready drawn in ink."""
