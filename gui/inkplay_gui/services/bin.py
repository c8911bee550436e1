"""Keeps the files of deleted pages for a month."""

import time
from contextlib import suppress
from pathlib import Path

from inkplay_engine.page import SUFFIX
from inkplay_gui.services.disk import move_into, set_modified

DAY = 24 * 60 * 60
_STAY = 30 * DAY


class Bin:
    """The `deleted` folder, in which a file's time of change says since when it has been there.

    The folder's own says what the clock showed when the app last ran.
    """

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "deleted"

    def add(self, path: Path) -> Path:
        """Moves a page's file in, and gives its path here."""
        binned = move_into(self._folder, path)
        for each in (binned, self._folder):
            set_modified(each, time.time())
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
            before = self._folder.stat().st_mtime
            for path in self._folder.glob(f"*{SUFFIX}"):
                if abs(now - before) > _STAY:
                    set_modified(path, now)
                elif path.stat().st_mtime < min(now, before) - _STAY:
                    path.unlink()
        set_modified(self._folder, now)
