"""The lab's and the progress page's commands, and the rating of finished games."""

import time
from functools import partial

from inkplay_engine.analysis.progress import keep, result_of
from inkplay_engine.match import Match
from inkplay_engine.text import InkplayError
from inkplay_gui.desk import Desk
from inkplay_gui.widgets import tell
from inkplay_gui.words import say


def install_study(desk: Desk) -> None:
    desk.commands.handle({"lab": partial(_lab, desk), "progress": partial(_progress, desk)})
    desk.finished.connect(partial(_rate, desk))


def _lab(desk: Desk) -> None:
    from inkplay_gui.lab.lab_screen import LabScreen, Notebook

    desk.visit(partial(LabScreen, notebook=Notebook()))


def _progress(desk: Desk) -> None:
    from inkplay_gui.progress.progress_screen import Bookmark, ProgressScreen

    desk.visit(partial(ProgressScreen, bookmark=Bookmark()))


def _rate(desk: Desk, match: Match) -> None:
    if result := result_of(match, int(time.time())):
        try:
            keep(result, desk.folder)
        except InkplayError as error:
            tell(desk.window, say(error.text))
