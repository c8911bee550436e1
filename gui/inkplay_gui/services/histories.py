"""Keeps the undo history of each drawing that has been edited while the app is open."""

from inkplay_engine.drawing import MAX_POINTS
from inkplay_engine.page import Page
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.services.worker import Worker

# Of the pages that have been left. A point takes about 120 bytes, and a usual page has 5,000.
_MOST_POINTS = 2 * MAX_POINTS


class Histories:
    """Holds a `Sketch` for each page's key, and lets the oldest go if they take too much memory."""

    def __init__(self, reader: Worker) -> None:
        self._reader = reader
        self._sketches: dict[str, Sketch] = {}  # the one in use comes last

    def __contains__(self, key: str) -> bool:
        return key in self._sketches and self._sketches[key].history.count() > 0

    def sketch_of(self, page: Page, key: str) -> Sketch:
        """Gives the sketch that this page had before, unless its drawing is now another."""
        sketch = self._sketches.pop(key, None)
        if not sketch or sketch.drawing != page.drawing:
            sketch = Sketch(page, self._reader)
        room, kept = _MOST_POINTS, []
        for other_key, other in reversed(self._sketches.items()):
            other.being_drawn = False
            if other.history.count() and other.points_held <= room:
                room -= other.points_held
                kept.append((other_key, other))
        self._sketches = dict([*reversed(kept), (key, sketch)])
        return sketch
