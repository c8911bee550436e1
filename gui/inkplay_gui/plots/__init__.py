"""Draws charts. Only `axes` imports pyqtgraph, and only `loading` imports `axes`."""
