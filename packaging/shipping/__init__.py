"""Holds the steps that `start.py`, `build.py`, `prove.py` and the PyInstaller spec share."""
