"""Detour on the screen."""
