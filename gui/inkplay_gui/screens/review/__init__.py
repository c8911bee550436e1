"""The screen that steps through a game and judges its moves."""
