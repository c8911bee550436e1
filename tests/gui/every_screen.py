"""Visits every screen and dialog, and finds what is clipped there.

For pictures of the smallest window in a language: python -m tests.gui.every_screen LANGUAGE FOLDER
"""

import sys
from pathlib import Path

from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.fairness.screen import FairnessScreen
from inkplay_gui.screens.lessons.menu_screen import LessonsScreen
from inkplay_gui.screens.puzzles.menu_screen import PuzzlesScreen
from inkplay_gui.shell.application import Application
from inkplay_gui.shell.language import speak
from inkplay_gui.shell.selftest.keeping import open_sketchbook
from inkplay_gui.shell.selftest.learning import await_puzzle
from inkplay_gui.shell.selftest.moves import await_turn
from inkplay_gui.shell.selftest.tracing import PHOTO, await_tracing
from tests.gui.pages import PERSON, open_game, sheet
from tests.gui.user import at_a_new_window

MOVES = {
    "grapes": ["0", "13"],
    "black-hole": list(map(str, range(9))),
    "magical-squares": ["1 2 3 1000000", "5 6 1/3 8"],
    "detour": [],
}


def every_screen(user):
    """Yields a name once each is in front."""
    yield go(user, "new")
    for visit in (_games, _studies, _learning, _drawings, _dialogs, _people):
        yield from visit(user)


def go(user, command):
    user.choose(command)
    user.wait(lambda: not user.services.thinker.busy)
    user.pause(20)
    return command


def _games(user):
    for game in GAMES:
        open_game(user, game, MOVES.get(game, []))
        user.pause(20)  # layouts settle over a few turns
        yield f"{game}, maybe covered"
        await_turn(user)
        yield game
        yield go(user, "resign")
        user.confirm("resign")
        yield f"{game}, resigned"
    user.services.navigator.go("colouring")
    yield "colouring"


def _studies(user):
    open_game(user, "black-hole", list(map(str, range(8))))
    go(user, "resign")
    user.confirm("resign")
    yield go(user, "review")
    user.press("Left", "Left")
    yield "a move of the review"
    go(user, "show-line")
    user.press("End")
    yield "ghost moves"
    user.press("Esc")
    yield go(user, "analysis")
    open_sketchbook(user)  # its buttons wake only once the chosen page has been read
    yield "sketchbook"


def _learning(user):
    yield go(user, "lessons")
    user.click(next(iter(user.on(LessonsScreen).tiles.values())))
    yield "lesson"
    yield go(user, "puzzles")
    user.click(list(user.on(PuzzlesScreen).series.values())[1])
    await_puzzle(user)
    yield "puzzle"
    yield go(user, "lab")
    yield go(user, "progress")


def _drawings(user):
    yield go(user, "boards")
    user.window.importer.open_files([PHOTO, PHOTO])
    yield "photos"
    user.window.importer.open_file(PHOTO)
    await_tracing(user)
    yield "photo"
    user.services.document.open(sheet("grapes"))
    user.click(user.on(EditorScreen).setup.games["grapes"])
    go(user, "fairness")
    user.on(FairnessScreen)
    yield "fairness"
    go(user, "drawing")
    yield go(user, "fix")
    yield go(user, "pen")


def _dialogs(user):
    for command in ("options", "print", "worksheets", "rules", "shortcuts", "about"):
        yield go(user, command)
        user.front().close()


def _people(user):
    open_game(user, "grapes", seats=(Seat(elsewhere=True), PERSON))
    yield "an invitation"
    user.services.profiles.add("Alexandra")
    for route in ("players", "everyone", "player"):
        user.services.navigator.go(route)
        yield route
    user.front().close()
    yield go(user, "progress") + " of a player"
    yield go(user, "new") + " with a player"


def shown(user, kind=QWidget):
    return [each for each in user.front().findChildren(kind) if each.isVisible()]


def clipped(user, room):
    """Yields whatever is cut off in front, on a screen that has this much room for a window."""
    front = user.front()
    if front.width() > room.width() or front.height() > room.height():
        yield f"the window, of {front.size().toTuple()}"
    if front.minimumSizeHint().expandedTo(front.size()) != front.size():
        yield f"the layout, which needs {front.minimumSizeHint().toTuple()}"
    for label in shown(user, QLabel):
        if label.wordWrap():
            fits = label.heightForWidth(label.width()) <= label.height()
        else:
            fits = label.sizeHint().width() <= label.width()
        if label.text() and not fits:
            yield label.text()
    for button in shown(user, QAbstractButton):
        if isinstance(button.parentWidget(), QTabBar):
            continue  # Qt's arrows for tabs that scroll are always narrower than they ask for
        if button.width() < min(button.minimumSizeHint().width(), button.maximumWidth()):
            yield button.text()
    for box in shown(user, QComboBox):
        texts = map(box.itemText, range(box.count()))
        widest = max(texts, key=box.fontMetrics().horizontalAdvance)
        if box.fontMetrics().horizontalAdvance(widest) > _room_for_text(box) - 2:
            yield widest
    for area in shown(user, QScrollArea):
        if area.widget().width() > area.viewport().width():
            yield "a column that scrolls"


def _room_for_text(box):
    option = QStyleOptionComboBox()
    box.initStyleOption(option)
    parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(*parts, box).width()


def main(language, pictures):
    application = Application([])
    speak(language)
    Path(pictures).mkdir(parents=True, exist_ok=True)
    with at_a_new_window(1, 1) as user:
        for number, name in enumerate(every_screen(user)):
            user.pause(20)
            user.front().grab().save(str(Path(pictures, f"{number:02} {name}.png")))
            for fault in clipped(user, user.window.screen().availableSize()):
                print(f"{number:02} {name}: {fault}")
    application.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
