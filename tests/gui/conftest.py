import multiprocessing
import secrets
import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtWidgets import QWidget

from inkplay_engine.analysis import review
from inkplay_engine.games import GAMES
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.language import speak
from inkplay_gui.shell.window import Window
from inkplay_gui.theme import motion
from tests.gui.user import ImpatientUser, empty_the_clipboard


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(autouse=True)
def _application_first(qapp):
    """Qt takes the first thread that uses it for the main one, and that may be a saving thread."""


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Boards, deals and the computer's moves are the same in every run."""
    monkeypatch.setattr(secrets, "randbits", Random(0).getrandbits)


@pytest.fixture(autouse=True)
def _plain_english(qapp):
    """Texts, numbers and dates are written alike, whatever the computer or another test has set."""
    QLocale.setDefault(QLocale.c())
    yield
    speak("en")


@pytest.fixture(scope="session")
def worker_class():
    """Workers are forked from a process that has their modules, since importing is most of a start.

    That is safe only on Linux. The self-test and test_hangs.py start workers as the app does.
    """
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn").Process
    server = multiprocessing.get_context("forkserver")
    searchers = [rules.searcher.partition(":")[0] for rules in GAMES.values() if rules.searcher]
    jobs = ["inkplay_gui.services.jobs", "inkplay_engine.ink.recognize"]
    server.set_forkserver_preload(["pytest", *jobs, *searchers])  # each imports the main module
    return server.Process


@pytest.fixture
def brief_thinking(monkeypatch):
    """Hints and reviews get little time, for tests that do not mind how much they find out."""
    monkeypatch.setattr("inkplay_gui.screens.play.advice._SECONDS", 0.05)
    monkeypatch.setattr(review, "_LONGEST_LOOK", review.GLANCE + 0.01)  # or it would not count


@pytest.fixture
def lasting_celebrations(monkeypatch):
    """A celebration is still there when a test looks, however slow the machine is."""
    monkeypatch.setattr("inkplay_gui.game_base.celebration.LASTS_MS", 10**6)


@pytest.fixture
def stray_windows(qapp):
    """Lists widgets that are shown with no parent, which flash up and take the keyboard."""
    strays = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            shown = event.type() == QEvent.Type.Show and isinstance(watched, QWidget)
            alone = shown and watched.windowType() == Qt.WindowType.Window
            if alone and not isinstance(watched, Window):
                strays.append(type(watched).__name__)
            return False

    watcher = Watcher()
    qapp.installEventFilter(watcher)
    yield strays
    qapp.removeEventFilter(watcher)


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch, worker_class):
    """Starts the app, by default on this test's own data folder, and gives its user."""
    monkeypatch.setattr(multiprocessing.get_context("spawn"), "Process", worker_class)
    monkeypatch.setattr(motion, "enabled", motion.enabled)  # each window sets it for the process
    users = []

    def start(folder=tmp_path / "data", size=(1000, 700)):
        window = Window(folder)
        window.services.sounds.enabled = False
        if size:
            window.resize(*size)
        window.show()
        qtbot.waitExposed(window)
        users.append(ImpatientUser(window))
        return users[-1]

    yield start
    for user in users:
        user.window.close()
        user.window.deleteLater()
        user.pause()
    empty_the_clipboard()


@pytest.fixture
def user(start):
    return start()
