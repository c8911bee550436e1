"""Shortcuts with each system's own keys, and with layouts that have no Latin letters."""

import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QTreeWidget

import inkplay_gui
from inkplay_gui.screens.editor.screen import EditorScreen
from tests.gui.files.steps import line
from tests.gui.writing_in_squares import begin, write

CTRL, PLAIN = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier
Key = QKeySequence.StandardKey
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt finds the Latin key")


def press_at(user, place, letter, modifiers=PLAIN):
    user.press("Shift")  # this waits for the keyboard
    text = letter.lower() if modifiers == PLAIN else ""
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, place, 0, 0, text)
    QApplication.sendEvent(user.window.windowHandle(), event)
    user.pause()


def test_a_key_of_the_system_gives_way_to_a_command_that_names_it(start, monkeypatch):
    usual = QKeySequence.keyBindings

    def on_x11(key):
        is_delete = key == QKeySequence.StandardKey.Delete
        return [QKeySequence("Del"), QKeySequence("Ctrl+D")] if is_delete else usual(key)

    monkeypatch.setattr(QKeySequence, "keyBindings", on_x11)
    commands = start().services.commands
    assert [key.toString() for key in commands["delete"].shortcuts()] == ["Del", "Backspace"]
    assert commands["drawing"].shortcut().toString() == "Ctrl+D"


@on_linux
@pytest.mark.parametrize(("z", "e"), ["\u042f\u0423", "\u0396\u0395"], ids=["Russian", "Greek"])
def test_keys_go_by_their_place_in_another_alphabet(user, z, e):
    line(user)
    press_at(user, 52, z, CTRL)
    assert user.services.document.page.blank
    press_at(user, 26, e)
    assert user.on(EditorScreen).toolbox.name == "eraser"


@on_linux
def test_a_text_field_keeps_such_letters_and_its_own_shortcuts(user):
    begin(user)
    write(user, "12")
    press_at(user, 38, "\u0424", CTRL)
    assert QApplication.focusWidget().selectedText() == "12"
    press_at(user, 26, "\u0423")
    assert QApplication.focusWidget().text() == "\u0443"


def listed_in_help(user):
    user.press("Ctrl+/")
    anywhere = Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive
    items = user.front().findChild(QTreeWidget).findItems("", anywhere)
    listed = {key.strip() for item in items for key in item.text(1).split(", ")}
    user.press("Esc")
    return listed


def test_help_lists_each_key_of_each_menu_and_each_key_that_the_code_names(user):
    native, listed = QKeySequence.SequenceFormat.NativeText, listed_in_help(user)
    actions = user.window.findChildren(QAction)
    wanted = {key for action in actions for key in action.shortcuts()}
    wanted -= {key for key in wanted if key[0].key() > Qt.Key.Key_F12}  # on no usual keyboard
    files = Path(inkplay_gui.__file__).parent.rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files if "selftest" not in file.parts)
    # Typing and the arrows are described in words, and two keys have a second name.
    names = set(re.findall(r"\.Key_(\w+)", source)) - {"Up", "Down", "Return", "Backtab", "F12"}
    wanted |= {QKeySequence(Qt.Key[f"Key_{name}"]) for name in names}
    wanted |= set(map(QKeySequence, re.findall(r'QKeySequence\("(.*?)"\)', source)))
    wanted |= {QKeySequence(Key[name]) for name in re.findall(r"StandardKey\.(\w+)", source)}
    assert len(wanted) > 50
    assert {key.toString(native) for key in wanted} - listed == set()
