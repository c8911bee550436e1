"""What `start.py`, `build.py`, `prove.py` and the PyInstaller spec are made of."""
