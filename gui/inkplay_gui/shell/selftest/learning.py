"""Tours of a lesson, a puzzle and the rules."""

from inkplay_engine.clock import Clock
from inkplay_engine.puzzles.making import answer
from inkplay_gui.automation.camera import Camera, expect
from inkplay_gui.automation.user import User
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.lessons.lesson_screen import LessonScreen
from inkplay_gui.screens.lessons.menu_screen import LessonsScreen
from inkplay_gui.screens.puzzles.menu_screen import PuzzlesScreen
from inkplay_gui.screens.puzzles.puzzle_screen import PuzzleScreen
from inkplay_gui.screens.rules.dialog import RulesDialog
from inkplay_gui.shell.selftest.moves import make_move
from inkplay_gui.table.illustration import Illustration


def take_steps(user: User, count: int = 100) -> None:
    """Takes so many steps of the lesson on the screen, or all that are left."""
    screen = user.on(LessonScreen)
    screen.pause.setInterval(0)
    for _ in range(count):
        if step := screen.script.step:
            done = screen.script.steps_done
            make_move(user, screen.script.text(step.move))
            expect(screen.script.steps_done > done, f"the step “{step.goal}” to be done")
            user.wait(lambda: not screen.script.owed, "Green's reply")


def await_puzzle(user: User) -> PuzzleScreen:
    user.wait(lambda: user.is_on(PuzzleScreen), "a puzzle")
    screen = user.on(PuzzleScreen)
    screen.pause.setInterval(0)
    return screen


def try_move(user: User, move: str) -> None:
    """Tries a move in the puzzle on the screen, and waits for all of the answer."""
    work = user.on(PuzzleScreen).work
    make_move(user, move)
    user.wait(lambda: work.tried is None or (work.answer and not work.unfolding), "the answer")


def lesson(user: User, camera: Camera) -> None:
    user.press("Ctrl+L")
    user.click(next(iter(user.on(LessonsScreen).tiles.values())))
    take_steps(user, 2)
    camera.take("lesson")
    take_steps(user)
    expect(user.on(LessonScreen).play.isVisible(), "the offer of a real game")


def puzzle(user: User, camera: Camera) -> None:
    user.press("Ctrl+U")
    user.click(list(user.on(PuzzlesScreen).series.values())[1])  # not the lesson's game again
    work = await_puzzle(user).work
    camera.take("puzzle")
    try_move(user, answer(work.puzzle, (), Clock()).line[0])
    expect(work.solved, "the puzzle to be solved")


def rules(user: User, camera: Camera) -> None:
    user.press("F1")
    dialog = user.front()
    expect(isinstance(dialog, RulesDialog), "the rules")
    user.click(next(iter(DESCRIPTIONS)))
    pictures = dialog.findChildren(Illustration)
    user.wait(lambda: all(picture.ready for picture in pictures), "the pictures of the rules")
    expect(dialog.grab().save(str(camera.folder / "rules.png")), "the picture to be written")
    user.click("close")
