"""Tours of a lesson, a puzzle and the rules."""

from inkplay_engine.clock import Clock
from inkplay_engine.puzzles.making import answer
from inkplay_gui.learn.illustration import Illustration
from inkplay_gui.learn.lesson_screen import LessonScreen
from inkplay_gui.learn.puzzle_screen import PuzzleScreen
from inkplay_gui.learn.rules_dialog import RulesDialog
from inkplay_gui.selftest.camera import Camera, expect
from inkplay_gui.selftest.moves import make_move
from inkplay_gui.selftest.user import User


def take_steps(user: User, count: int = 100) -> None:
    """Of the lesson on the screen, so many or to its end."""
    screen = user.on(LessonScreen)
    screen.pause.setInterval(0)
    for _ in range(count):
        if step := screen.script.step:
            done = screen.script.done
            make_move(user, screen.script.text(step.move))
            expect(screen.script.done > done, f"the step “{step.goal}” to be done")
            user.wait(lambda: not screen.script.owed, "Green's reply")


def await_puzzle(user: User) -> PuzzleScreen:
    user.wait(lambda: isinstance(user.window.current, PuzzleScreen), "a puzzle")
    screen = user.on(PuzzleScreen)
    screen.pause.setInterval(0)
    return screen


def try_move(user: User, move: str) -> None:
    """In the puzzle on the screen, and waits for all of the answer."""
    work = user.on(PuzzleScreen).work
    make_move(user, move)
    user.wait(lambda: work.tried is None or (work.answer and not work.unfolding), "the answer")


def lesson(user: User, camera: Camera) -> None:
    user.press("Ctrl+L")
    user.click("Bunch of Grapes")
    take_steps(user, 2)
    camera.take("lesson")
    take_steps(user)
    expect(user.on(LessonScreen).play.isVisible(), "the offer of a real game")


def puzzle(user: User, camera: Camera) -> None:
    user.press("Ctrl+U")
    user.click("Black Hole")
    work = await_puzzle(user).work
    camera.take("puzzle")
    try_move(user, answer(work.puzzle, (), Clock()).line[0])
    expect(work.solved, "the puzzle to be solved")


def rules(user: User, camera: Camera) -> None:
    user.press("F1")
    dialog = user.front()
    expect(isinstance(dialog, RulesDialog), "the rules")
    user.click("Bunch of Grapes")
    pictures = dialog.findChildren(Illustration)
    user.wait(lambda: all(picture.ready for picture in pictures), "the pictures of the rules")
    expect(dialog.grab().save(str(camera.folder / "rules.png")), "the picture to be written")
    user.click("Close")
