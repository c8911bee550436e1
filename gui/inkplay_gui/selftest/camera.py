"""Pictures of the window."""

from pathlib import Path

from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.selftest.user import StuckError, User
from inkplay_gui.window import Window


class Camera:
    def __init__(self, window: Window, folder: Path) -> None:
        self._window = window
        self.folder = folder

    def take(self, name: str) -> None:
        if isinstance(self._window.current, MatchScreen):
            self._window.current.presenter.motion.finish()
        User(self._window).pause(40)  # a board is drawn over several turns
        if not self._window.grab().save(str(self.folder / f"{name}.png")):
            raise StuckError(f"The picture {name}.png could not be written.")


def expect(holds: object, what: str) -> None:
    if not holds:
        raise StuckError(f"Expected {what}.")
