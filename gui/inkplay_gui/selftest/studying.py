"""Tours of the review, "Is my board fair?" and the lab."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QColor, QImage

from inkplay_engine.boards import templates
from inkplay_engine.page import Page
from inkplay_gui.editor.editor_screen import EditorScreen
from inkplay_gui.fairness.fairness_screen import FairnessScreen
from inkplay_gui.lab.lab_screen import LabScreen
from inkplay_gui.look.theme import colours
from inkplay_gui.play.play_screen import PlayScreen
from inkplay_gui.plots.plot import Plot
from inkplay_gui.review.review_screen import ReviewScreen
from inkplay_gui.selftest.camera import Camera, expect
from inkplay_gui.selftest.moves import play_turns
from inkplay_gui.selftest.user import User

_NEAR = 24  # in each of red, green and blue


def ink_in(plot: Plot, colour: str) -> int:
    """How many pixels inside the axes are of about this colour."""
    assert plot.axes and plot.chart
    picture = plot.axes.widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = np.array(picture.constBits(), dtype=int).reshape(picture.height(), -1, 4)
    x, y, ratio = plot.chart.x, plot.chart.y, picture.devicePixelRatio()
    low, high = (plot.axes.pixel_of(at) * ratio for at in ((x.start, y.start), (x.end, y.end)))
    inside = pixels[high.y() : low.y() - 2, low.x() + 2 : high.x()]
    return int((abs(inside - np.array(QColor(colour).getRgb())) < _NEAR).all(axis=2).sum())


def expect_drawn(user: User, plot: Plot, inks: Sequence[str]) -> None:
    user.wait(lambda: plot.axes and plot.chart, "a plot")
    user.pause()
    for colour in inks:
        expect(ink_in(plot, colour) > 50, f"{colour} in the plot “{plot.accessibleName()}”")


def _small_bunch(user: User) -> None:
    """Small enough to be proved at once, even without compiled kernels."""
    user.window.desk.open(Page(drawing=templates.bunch(12, 2)))
    user.click(user.on(EditorScreen).setup.games["grapes"])
    user.wait(lambda: user.window.desk.page.board, "the drawing to be read")


def review(user: User, camera: Camera) -> None:
    _small_bunch(user)
    user.click(user.on(EditorScreen).play)
    user.wait(lambda: isinstance(user.window.current, PlayScreen), "the game to start")
    play_turns(user, 1)
    user.click("Review the game")
    screen = user.on(ReviewScreen)
    user.wait(lambda: not screen.judge.working.running, "the review")
    expect(len(screen.verdicts.moves) == len(screen.review.line) - 1, "a verdict on every move")
    expect_drawn(user, screen.plot, [colours().ink])
    if screen.turning_point:
        user.click("Show me")
    camera.take("review")


def fairness(user: User, camera: Camera) -> None:
    _small_bunch(user)
    user.click("Is my board fair?")
    screen = user.on(FairnessScreen)
    user.wait(lambda: not screen.working.running, "the answer")
    expect(screen.found and screen.found.result, "a proof of who wins")
    if screen.mender.isVisible():  # else the bunch is balanced already
        user.click("Make it fairer")
        user.wait(lambda: screen.mender.suggestion, "a suggestion")
    camera.take("fairness")


def lab(user: User, camera: Camera) -> None:
    user.window.desk.commands["lab"].trigger()
    screen = user.on(LabScreen)
    purple, green = colours().crayons
    inks = {"1.": (purple, green), "4.": (purple,), "3.": (colours().players[0], green)}
    for question in inks:
        user.click(question)
        expect_drawn(user, screen.bench.plot, inks[question])
    camera.take("lab")
