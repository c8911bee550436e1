"""Tours of the review, the analysis board and "Is my board fair?"."""

from inkplay_engine.boards import templates
from inkplay_engine.page import Page
from inkplay_gui.automation.camera import Camera, expect, expect_drawn
from inkplay_gui.automation.user import User
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.analysis.screen import AnalysisScreen
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.fairness.screen import FairnessScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.screens.review.screen import ReviewScreen
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.theme.style import colours


def _small_board(user: User) -> None:
    """Opens a board for the first game that is proved at once, even without compiled kernels."""
    user.services.document.open(Page(drawing=templates.bunch(12, 2)))
    user.click(user.on(EditorScreen).setup.games[next(iter(DESCRIPTIONS))])
    user.wait(lambda: user.services.document.page.board, "the drawing to be read")


def review(user: User, camera: Camera) -> None:
    _small_board(user)
    user.click(user.on(EditorScreen).play)
    user.wait(lambda: user.is_on(PlayScreen), "the game to start")
    play_turns(user, 1)
    user.click("review")
    screen = user.on(ReviewScreen)
    user.wait(lambda: not screen.judge.task.running, "the review")
    expect(len(screen.verdicts.moves) == len(screen.review.line) - 1, "a verdict on every move")
    expect_drawn(user, screen.plot, [colours().ink])
    user.click("turning-point")
    user.press("Left")
    camera.take("review")
    user.click(screen.comparison.played)
    expect(screen.what_if and screen.what_if.made, "a ghost move")
    user.press("End")
    camera.take("what-if")
    user.press("Esc", "Home", "Ctrl+Shift+A")
    analysis = user.on(AnalysisScreen)
    user.wait(lambda: analysis.board.findings, "the values of the moves")
    camera.take("analysis")


def fairness(user: User, camera: Camera) -> None:
    _small_board(user)
    user.click("fairness")
    screen = user.on(FairnessScreen)
    user.wait(lambda: not screen.task.running, "the answer")
    expect(screen.found and screen.found.result, "a proof of who wins")
    if screen.advisor.isVisible():  # else the board is balanced already
        user.click("make-fairer")
        user.wait(lambda: screen.advisor.suggestion, "a suggestion")
    camera.take("fairness")
