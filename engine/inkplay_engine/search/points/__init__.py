"""Holds the compiled searches that all games of points share."""
