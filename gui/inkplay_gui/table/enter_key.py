"""Lets Enter play an advised move, in any game."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from inkplay_gui.canvas.tool import ENTER
from inkplay_gui.game_base.move_input import MoveInput


class EnterKey(QObject):
    """Takes Enter from a game's input, from a hint until the player begins a move of their own."""

    def __init__(self, move_input: MoveInput, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._input, self._move = move_input, ""
        self._shortcuts = [QShortcut(place) for place in (canvas, move_input.widget) if place]
        for shortcut in self._shortcuts:
            shortcut.setKeys([QKeySequence(key) for key in ENTER])
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(self._play)
        move_input.changed.connect(self.release)
        move_input.pointed.connect(self.release)
        self.release()

    def hold(self, move: str) -> None:
        """Makes Enter play this move."""
        self._move = move
        for shortcut in self._shortcuts:
            shortcut.setEnabled(bool(move))

    def release(self) -> None:
        """Gives Enter back to the game's input."""
        self.hold("")

    def _play(self) -> None:
        self._input.moved.emit(self._move)
