"""The Magical Squares lab."""
