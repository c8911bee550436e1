"""Keeps the files of deleted pages for a month."""

import time
from contextlib import suppress
from pathlib import Path

from inkplay_engine.page import SUFFIX
from inkplay_gui.services.disk import move_into, set_modified

DAY = 24 * 60 * 60
_STAY = 30 * DAY


class Bin:
    """The `deleted` folder, in which a file's time of change says since when it has been there."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "deleted"
        self._last_tidied = data_folder / "tidied"  # an empty file, kept for its time of change

    def add(self, path: Path) -> Path:
        """Moves a page's file in, and gives its path here."""
        binned = move_into(self._folder, path)
        set_modified(binned, time.time())
        return binned

    def holds(self, path: Path) -> bool:
        """Tells whether the file that was at this path is here."""
        return (self._folder / path.name).exists()

    def tidy(self) -> None:
        """Removes the files that have had their month both by now and by the last start.

        So no single reading of the clock is trusted. If the two are over a month apart, either may
        be wrong, and so may the files' times: then every file begins its month anew.
        """
        now = time.time()
        with suppress(OSError):
            since = {path: path.stat().st_mtime for path in self._folder.glob(f"*{SUFFIX}")}
            if self._last_tidied.exists():
                before = self._last_tidied.stat().st_mtime
            else:
                before = max(since.values(), default=now)
            if self._folder.exists():
                self._last_tidied.touch()
                set_modified(self._last_tidied, now)
            for path, binned in since.items():
                if abs(now - before) > _STAY:
                    set_modified(path, now)
                elif binned < min(now, before) - _STAY:
                    path.unlink()
