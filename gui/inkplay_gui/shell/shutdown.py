"""Saves the work when it is the system that ends the app, rather than the player."""

import os
import signal
import sys

from PySide6.QtCore import QObject, QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QSessionManager

from inkplay_gui.services.bundle import Services


class Shutdown(QObject):
    """Saves before a log-out, and leaves the event loop in good order when asked to by a signal."""

    def __init__(self, app: QGuiApplication, services: Services) -> None:
        super().__init__(services.window)
        self._services = services
        # The system may end the process as soon as this has returned.
        app.commitDataRequest.connect(self.save_for_log_out, Qt.ConnectionType.DirectConnection)
        if sys.platform != "win32":  # which ends a process without a signal
            self._listen_for_signals()

    def save_for_log_out(self, manager: QSessionManager) -> None:
        """Saves. If that fails, it holds the log-out up, and asks what quitting would ask."""
        self._services.settings.sync()
        if self._services.autosave.flush() and manager.allowsInteraction():
            manager.cancel()
            QTimer.singleShot(0, self, self._services.window.close)

    if sys.platform != "win32":

        def _listen_for_signals(self) -> None:
            # Python runs a handler only once it runs at all, and then in the middle of anything.
            # So the handler does no work, and a byte through this pipe wakes the event loop.
            reading, writing = os.pipe()
            os.set_blocking(writing, False)
            signal.set_wakeup_fd(writing)
            notifier = QSocketNotifier(reading, QSocketNotifier.Type.Read, self)
            notifier.activated.connect(lambda: QGuiApplication.exit())
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                    signal.signal(number, lambda *_: None)
