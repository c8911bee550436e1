"""Holds the `inkplay-engine` command."""
