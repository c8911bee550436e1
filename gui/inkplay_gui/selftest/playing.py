"""Tours of the editor and the four games."""

from inkplay_gui.editor.editor_screen import EditorScreen
from inkplay_gui.look import theme
from inkplay_gui.play.play_screen import PlayScreen
from inkplay_gui.selftest.camera import Camera, expect
from inkplay_gui.selftest.moves import play_turns
from inkplay_gui.selftest.user import User


def start_ready_made(user: User, game: str, button: str = "Use a ready-made") -> None:
    """Against the computer, from any screen."""
    user.press("Ctrl+N")
    user.click(user.on(EditorScreen).setup.games[game])
    user.click(button)
    user.click(user.on(EditorScreen).play)
    user.wait(lambda: isinstance(user.window.current, PlayScreen), "the game to start")


def _finish(user: User, camera: Camera, name: str, turns: int) -> None:
    play_turns(user, 2, turns)
    camera.take(f"{name}-playing")
    play_turns(user, 2)
    expect(user.on(PlayScreen).rematch.isVisible(), "the offer of a rematch")
    camera.take(f"{name}-ending")


def grapes(user: User, camera: Camera) -> None:
    user.bunch((4, 5, 4, 3, 2, 1))
    board = user.window.desk.page.board
    expect(board and (board.size, len(board.borders())) == (19, 41), "19 grapes with 41 borders")
    camera.take("editor")
    user.click("Play")
    _finish(user, camera, "grapes", 2)


def black_hole(user: User, camera: Camera) -> None:
    start_ready_made(user, "black-hole")
    _finish(user, camera, "black-hole", 5)


def magical_squares(user: User, camera: Camera) -> None:
    start_ready_made(user, "magical-squares")
    _finish(user, camera, "magical-squares", 1)


def detour(user: User, camera: Camera) -> None:
    start_ready_made(user, "detour", "Use a short game")
    play_turns(user, 3, 8)
    camera.take("detour-playing")
    # A whole game can run to hundreds of moves.
    if user.on(PlayScreen).resign.isVisible():
        user.click("Resign")
    expect(user.on(PlayScreen).rematch.isVisible(), "the offer of a rematch")


def dark(user: User, camera: Camera) -> None:
    start_ready_made(user, "grapes")
    play_turns(user, 2, 4)
    user.window.desk.commands["theme-dark"].trigger()
    expect(theme.colours() is theme.DARK, "the dark theme")
    camera.take("dark")
