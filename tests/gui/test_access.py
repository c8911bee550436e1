"""Every screen, for every player: by keys, by ear and without colour."""

import os
import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication

from inkplay_engine.game import Over
from inkplay_engine.games import GAMES
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import languages, translate
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.language import speak
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.theme import motion
from inkplay_gui.theme import style as theme
from inkplay_gui.widgets import controls as widgets
from tests.gui.every_screen import every_screen, shown
from tests.gui.pages import open_game


def nameless_or_out_of_reach(user):
    reached = set()
    for _ in range(60):
        user.press("Tab")
        if QApplication.focusWidget() in reached:
            break
        reached.add(QApplication.focusWidget())
    for control in reached:
        face = QAccessible.queryAccessibleInterface(control)
        if not face.text(QAccessible.Text.Name):
            yield f"nameless {control}"
    for button in shown(user, QAbstractButton):
        # Among buttons of which one is chosen, the arrow keys move.
        grouped = button.autoExclusive() or button.group()
        if button.isEnabled() and button not in reached and not grouped:
            yield f"unreachable {button.text() or button.accessibleName()}"


def test_tab_reaches_every_named_control_and_no_stray_window_opens(start, stray_windows):
    user = start(size=(800, 600))
    faults = [
        (name, fault) for name in every_screen(user) for fault in nameless_or_out_of_reach(user)
    ]
    assert faults == []
    assert stray_windows == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_set_up_and_finished_by_keys_alone(user, game):
    def tab_to(wanted):
        for _ in range(50):
            if wanted(QApplication.focusWidget()):
                return
            user.press("Tab")
        pytest.fail("Tab never got there")

    setup, rng = user.window.current.setup, Random(1)
    tab_to(lambda focus: focus in setup.games.values())
    user.press(*["Down"] * setup.game_list.order.index(game))
    tab_to(lambda focus: focus is setup.players[1])
    user.press("Home")
    title = str(DESCRIPTIONS[game].ready_made[-1].title)
    tab_to(lambda focus: isinstance(focus, QAbstractButton) and focus.text() == title)
    user.press("Space", "Ctrl+Return")
    user.wait(lambda: isinstance(user.window.current, PlayScreen))
    screen = user.on(PlayScreen)
    assert screen.session.setup.game == game
    for _ in range(500):
        if isinstance(screen.session.status, Over):
            return
        if screen.cover.isVisible():
            user.press("Return")
        if game == "magical-squares":
            user.press("5", "Return")
        else:
            way = [rng.choice(["Right", "Down", "Right", "Down", "Up"])] * (game == "detour")
            user.press(*["Space"] * rng.randint(1, 3), "Return", *way)
    pytest.fail("The game did not end")


@pytest.mark.parametrize("language", languages())
def test_shortcuts_and_menu_letters_are_unambiguous(user, language):
    speak(language)
    menus = user.services.commands.menus
    commands = [command for menu in menus.values() for command in menu if command]
    actions = [user.window.services.commands[c.name] for c in commands if not c.submenu]
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert max(keys.values()) == 1
    for texts in (list(menus), *([c.text for c in menu if c] for menu in menus.values())):
        letters = [text[text.index("&") + 1].lower() for text in map(translate, texts)]
        assert len(set(letters)) == len(letters), texts


def test_menus_work_by_keys(user, monkeypatch):
    if QKeySequence.mnemonic("&View").isEmpty():
        pytest.skip("a Mac's menus have no underlined letters")
    monkeypatch.setattr(motion, "enabled", True)
    user.press("Alt+V", "M")
    assert not motion.enabled


def test_motion_can_be_turned_off(user, monkeypatch):
    monkeypatch.setattr(motion, "enabled", True)
    user.services.commands["motion"].trigger()
    screen = open_game(user, "grapes", ["0", "13"])
    make_move(user, str(screen.input.options()[0].cell))
    assert not motion.enabled
    assert screen.view.motion._running == []


def test_cells_are_named_and_moves_announced(user, monkeypatch):
    spoken = []

    class Listener:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: spoken.append(event.message()))

    screen = open_game(user, "black-hole", ["0"])
    monkeypatch.setattr(widgets, "QAccessible", Listener)
    user.press("Space", "Up")
    assert screen.canvas.accessibleName() == "A1 has the 1 that Purple wrote."
    user.press("Space", "Return")
    assert spoken[-3:] == [
        "B1 is empty. Purple would lose 1. Green would lose 0.",
        "Green wrote 1 in B1.",
        "Purple, write your 2 in an empty circle.",
    ]


def contrast(*pair):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(colours):
    inks = (colours.ink, colours.muted, colours.accent, colours.warning, *colours.players)
    grounds = (colours.paper, colours.background, colours.hover, colours.chosen)
    assert min(contrast(*pair) for pair in product(inks, grounds)) >= 4.5


def test_the_theme_follows_the_system_and_keeps_the_game(user, monkeypatch):
    open_game(user, "grapes", ["0", "13"])
    hints = QApplication.styleHints()
    for scheme, colours in ((Qt.ColorScheme.Dark, theme.DARK), (Qt.ColorScheme.Light, theme.LIGHT)):
        monkeypatch.setattr(hints, "colorScheme", lambda scheme=scheme: scheme)
        before = user.window.current
        hints.colorSchemeChanged.emit(scheme)
        user.pause()
        assert theme.colours() is colours and user.window.current is not before
        assert user.on(PlayScreen).session.record().line() == ["0", "13"]


def test_the_players_differ_without_colour(user):
    """Each writes a 1 in the same circle, and the shapes around the numbers are compared."""

    def outline(moves):
        picture = open_game(user, "black-hole", [*moves, "13", "14"]).view._numbers
        return picture.items[moves.index("0"), 0].path()

    assert outline(["0", "1"]).elementCount() != outline(["1", "0"]).elementCount()


SCALED = """
import pathlib, sys
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.window import Window
app, folder = Application([]), pathlib.Path(sys.argv[1])
window = Window(folder)
window.resize(800, 600)
window.show()
window.current.toolbox.grab().save(str(folder / "tools.png"))
window.close()
"""


def test_icons_are_sharp_on_dense_screens(tmp_path):
    def blur(scale):
        """The share of the pen icon's pixels that are neither ink nor paper."""
        environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
        subprocess.run([sys.executable, "-c", SCALED, tmp_path], env=environment, check=True)
        picture = QImage(str(tmp_path / "tools.png"))
        area = product(range(picture.width()), range(round(32 * scale)))
        greys = [picture.pixelColor(x, y).lightness() for x, y in area]
        return sum(70 < grey < 190 for grey in greys) / sum(grey < 190 for grey in greys)

    # An icon that was only enlarged would be as blurred as before, or more.
    usual = blur(1)
    assert blur(1.5) < 0.9 * usual
    assert blur(2) < 0.7 * usual


def test_the_window_remembers_its_size(start):
    start(size=(790, 610)).window.close()
    assert start(size=None).window.size().toTuple() == (790, 610)
