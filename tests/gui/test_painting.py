"""Painting is held back while a screen is made, and must always go on afterwards."""

import pytest
from PySide6.QtCore import QEvent, QObject


class Paintings(QObject):
    """Notes the screen that is current whenever the window is painted."""

    def __init__(self, window):
        super().__init__(window)
        self.seen = []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(watched.current)
        return False


@pytest.mark.parametrize(
    "commands", [["progress"], ["theme-dark"], ["theme-dark", "lessons"], ["lessons", "theme-dark"]]
)
def test_only_the_new_screen_is_painted_and_later_changes_are_too(user, commands):
    window, old = user.window, user.window.current
    paintings = Paintings(window)
    window.update()  # a request that is already on its way
    for command in commands:
        user.services.commands[command].trigger()
    user.wait(lambda: paintings.seen and window.current is not old, "the new screen", seconds=10)
    assert set(paintings.seen) == {window.current}
    user.pause(20)
    paintings.seen.clear()
    window.update()
    user.wait(lambda: paintings.seen, "a later painting", seconds=10)
