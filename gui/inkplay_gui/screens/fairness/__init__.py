"""The check of who wins on a drawing with best play."""
