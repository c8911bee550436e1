"""A pytest plugin that imitates a Mac's conventions on Linux: `pytest -p tests.like_a_mac`."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeySequence, qt_set_sequence_auto_mnemonic
from PySide6.QtWidgets import QApplication, QListWidget, QMessageBox

# The size is the one that the tests have on every system.
SCREEN = {"width": 800, "height": 800, "logicalDpi": 72, "logicalBaseDpi": 72, "dpr": 1}
SPACING = 103  # per cent; Core Text is not to be had, but any other widths show what leans on ours
SYMBOLS = {"Meta+": "⌃", "Alt+": "⌥", "Shift+": "⇧", "Ctrl+": "⌘", "Return": "↩", "Esc": "⎋"}

_to_string, _list_key_press = QKeySequence.toString, QListWidget.keyPressEvent
_set_font = QApplication.setFont


def set_wider_font(font, *widget_class):
    font = QFont(font)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, SPACING)
    _set_font(font, *widget_class)


def in_symbols(keys, format=QKeySequence.SequenceFormat.PortableText):
    text = _to_string(keys, format)
    if format == QKeySequence.SequenceFormat.NativeText:
        for name, symbol in SYMBOLS.items():
            text = text.replace(name, symbol)
    return text


def return_activates_nothing(view, event):
    if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        event.ignore()
    else:
        _list_key_press(view, event)


def pytest_configure(config):
    temporary = TemporaryDirectory()
    config.add_cleanup(temporary.cleanup)
    screens = Path(temporary.name, "screens.json")
    screens.write_text(json.dumps({"screens": [SCREEN]}))
    os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screens}"
    qt_set_sequence_auto_mnemonic(False)
    QKeySequence.toString = in_symbols
    QListWidget.keyPressEvent = return_activates_nothing
    QMessageBox.setWindowTitle = lambda box, title: None
    QApplication.setFont = staticmethod(set_wider_font)
    system_font = QFont("Sans Serif")
    system_font.setPixelSize(13)
    _set_font(system_font)
