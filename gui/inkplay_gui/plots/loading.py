"""Imports pyqtgraph in the background, when the first plot is made.

A plain import there would freeze the window for 0.2 s or more, which is a dozen frames, and one at
the top of a module would add as much to a screen that may never show its plot.
"""

import gc
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from inkplay_gui.plots.axes import Axes

_SLICE = 0.01  # seconds


class Loader(QObject):
    """Imports `Axes` step by step, and emits `loaded` once it is in `axes`."""

    loaded = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.axes: type[Axes] | None = None
        self._steps = self._load()
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._step)
        self._timer.start()

    def _step(self) -> None:
        if not next(self._steps, False):
            self._timer.stop()
            self.loaded.emit()

    def _load(self) -> Iterator[bool]:
        # PySide builds each class when it is first used, which is not safe from two threads at
        # once, and pyqtgraph uses them all. So they are built here, a few at a time.
        began = time.perf_counter()
        for module in (QtCore, QtGui, QtWidgets):
            for member in dir(module):
                getattr(module, member)
                if time.perf_counter() - began > _SLICE:
                    yield True
                    began = time.perf_counter()
        self._timer.setInterval(15)
        with ThreadPoolExecutor(1) as pool:
            importing = pool.submit(_import_axes)
            while not importing.done():
                yield True
        self.axes = importing.result()
        gc.freeze()  # or each full collection would stop the window to look through all of that


def _import_axes() -> "type[Axes]":
    from inkplay_gui.plots.axes import Axes

    return Axes


@cache
def loader() -> Loader:
    """Gives the one loader, which starts at the first call."""
    return Loader()
