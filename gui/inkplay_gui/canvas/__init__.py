"""The paper, and what can be drawn on it. It knows no rules."""
