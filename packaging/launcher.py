"""Prepares the frozen `inkplay` process, and starts the app in it."""

import ctypes
import os
import sys
from contextlib import suppress
from multiprocessing import freeze_support
from pathlib import Path

from inkplay_gui.app import main

# These two share private structures, so they must come from the same place.
_KEYBOARD = ("libxkbcommon.so.0", "libxkbcommon-x11.so.0")


def load_spare_libraries(folder: Path) -> None:
    """Loads our copy of each library that the system lacks. Its own suit its drivers better."""
    order = folder / "order.txt"
    if not order.exists():
        return
    for name in order.read_text("utf-8").split():
        try:
            ctypes.CDLL(_KEYBOARD[-1] if name in _KEYBOARD else name)
        except OSError:
            with suppress(OSError):  # Qt may well do without it, and will say if it cannot
                ctypes.CDLL(str(folder / name))


def hide_bundle_from_other_programs() -> None:
    """Keeps a sound player or file manager that we start from loading our libraries."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH", "LD_LIBRARY_PATH"):
        os.environ.pop(name, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # Our own workers then have to find the bundle afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    if sys.platform == "linux":  # in workers too, since the one that traces draws SVG with Qt
        load_spare_libraries(Path(__file__).with_name("spare"))
    freeze_support()  # a worker goes no further
    if sys.platform == "linux":
        hide_bundle_from_other_programs()
    sys.exit(main())
