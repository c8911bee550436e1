"""Collector on the screen."""
