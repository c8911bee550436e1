"""The Qt application, and the settings that hold for the whole process."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from inkplay_engine import __version__
from inkplay_gui.shell.held_keys import HeldKeyGuard
from inkplay_gui.shell.input_method import input_method_variables
from inkplay_gui.shell.repeated_clicks import RepeatedClickGuard

_NEW_OBJECTS_TO_COLLECT = 3000
_COLLECTIONS_TO_A_FULL_ONE = 4  # with more, freeing many old screens at once would be a stall


class Application(QApplication):
    """Collects garbage between events, and hears the events that no window is sent."""

    file_opened = Signal(Path)  # macOS sends a double-clicked file this way

    def __init__(self, argv: list[str]) -> None:
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        os.environ.update(input_method_variables(os.environ, plugins))
        # Asking with `setStyle` would have PySide build all of QStyle, which the start can spare.
        super().__init__([*(argv or ["inkplay"]), "-style", "fusion"])
        # Else a busy moment would drop points from a stroke, and cut a corner off a grape.
        self.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
        self.setApplicationName("inkplay")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("inkplay")
        # The window needs Python's lock many times in a frame. By default it would wait 5 ms each
        # time while another thread saves a page, sends one to a worker or imports pyqtgraph.
        sys.setswitchinterval(0.0002)
        # Copying a board as text loads NumPy, whose idle threads would keep every core busy.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Python collects garbage in whichever thread allocates, and a Qt object that is freed
        # in a worker's thread crashes this one. So it is done here, between events.
        gc.disable()
        self._collections = 0
        self.eventDispatcher().aboutToBlock.connect(self._collect_garbage)
        self._guards = RepeatedClickGuard(self), HeldKeyGuard(self)
        self.eventDispatcher().aboutToBlock.connect(self._guard_windows)
        self.eventDispatcher().awake.connect(self._guard_windows)  # a busy loop may never block
        if self.platformName().startswith("wayland"):
            from inkplay_gui.shell.weston import keep_keyboard_after_dialogs

            keep_keyboard_after_dialogs(self)

    def _guard_windows(self) -> None:
        """Puts the guards on each new window, dialog and menu, whose events precede any widget's.

        Qt has no signal for a new menu, and a filter on the application would slow every event.
        """
        for window in self.topLevelWindows():
            if not window.property("guarded"):
                window.setProperty("guarded", True)
                for guard in self._guards:
                    window.installEventFilter(guard)

    def _collect_garbage(self) -> None:
        if gc.get_count()[0] > _NEW_OBJECTS_TO_COLLECT:
            self._collections += 1
            gc.collect(1 if self._collections % _COLLECTIONS_TO_A_FULL_ONE else 2)
            if self._collections == 1:
                gc.freeze()  # what start-up has loaded stays, and would double a full collection

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        if event.type() in (QEvent.Type.TabletEnterProximity, QEvent.Type.TabletLeaveProximity):
            self.setProperty("pen_near", event.type() == QEvent.Type.TabletEnterProximity)
        return super().event(event)
