"""Makes shortcuts work on Linux with a keyboard layout that has no Latin letters."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

# X11 and Wayland number the keys by their place, and these are the first of each row of letters.
_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_LETTERS = {first + n: letter for first, row in _ROWS.items() for n, letter in enumerate(row)}
_LAST_LATIN = 0x24F


class LatinKeys(QObject):
    """Reads a Russian or Greek letter's key as the Latin one that is printed beside it.

    Qt does so itself on Windows and macOS, but on Linux only if a Latin layout is installed too.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        if sys.platform == "linux":
            window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        letter = _LETTERS.get(event.nativeScanCode())
        if not (letter and _LAST_LATIN < event.key() < Qt.Key.Key_Escape):
            return False
        key = ord(letter), event.modifiers(), event.text(), event.isAutoRepeat()
        # A text field keeps the keys that it has a use for, as it does with any shortcut.
        claim = QKeyEvent(QEvent.Type.ShortcutOverride, *key)
        claim.ignore()
        focus = QApplication.focusWidget() or self._window
        QApplication.sendEvent(focus, claim)
        if claim.isAccepted():
            return QApplication.sendEvent(focus, QKeyEvent(QEvent.Type.KeyPress, *key))
        shortcut = QKeySequence(claim.keyCombination())
        for action in self._window.findChildren(QAction):
            if shortcut in action.shortcuts() and action.isEnabled():
                if action.autoRepeat() or not event.isAutoRepeat():
                    action.trigger()
                return True
        return False
