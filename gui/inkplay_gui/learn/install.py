"""The commands for lessons, puzzles and rules. Their code is loaded when it is first needed."""

from functools import partial

from inkplay_gui.desk import Desk
from inkplay_gui.games.catalogue import CARDS


def install_learning(desk: Desk) -> None:
    shows = {"lessons": _lessons, "puzzles": _puzzles, "rules": _rules}
    desk.commands.handle({name: partial(show, desk) for name, show in shows.items()})


def _lessons(desk: Desk) -> None:
    from inkplay_gui.learn.lessons_screen import LessonsScreen

    desk.visit(LessonsScreen)


def _puzzles(desk: Desk) -> None:
    from inkplay_gui.learn.puzzles_screen import PuzzlesScreen

    desk.visit(PuzzlesScreen)


def _rules(desk: Desk) -> None:
    """Of the game whose `card` the screen has, or else of the one that was chosen last."""
    from inkplay_gui.learn.rules_dialog import RulesDialog

    chosen = CARDS.get(desk.settings.get("game", ""), next(iter(CARDS.values())))
    card = getattr(desk.window.centralWidget(), "card", chosen)
    RulesDialog(desk.window, card.name).open()
