"""Plays any game with the mouse, as its move input says that a person would."""

from inkplay_engine.clock import Clock
from inkplay_gui.automation.user import StuckError, User
from inkplay_gui.game_base.move_input import Click, Drag, Typing
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.services.jobs import choose
from inkplay_gui.table.game_screen import GameScreen


def make_move(user: User, move: str) -> None:
    for gesture in user.on(GameScreen).input.gestures(move):
        match gesture:
            case Drag(points):
                user.drag(points)
            case Typing(field, text):
                user.type(field, text)
            case Click(button):
                user.click(button)


def await_turn(user: User) -> bool:
    """Waits for the computer and lifts the cover. Gives False if the game is over."""
    screen = user.on(PlayScreen)
    user.wait(lambda: not screen.computer.thinking, "the computer's move")
    if screen.cover.isVisible():
        user.click(screen.cover.button)
    return not screen.session.over


def play_turns(user: User, level: int, turns: int = 1000) -> None:
    """Makes the moves that the computer would at this level, for so many turns or to the end."""
    screen = user.on(PlayScreen)
    screen.computer.pause_ms = 0
    session = screen.session
    for turn in range(turns):
        if not await_turn(user):
            return
        before = session.record()
        move = choose(session.game, screen.view.seen, level, turn, 0.2, Clock())
        make_move(user, move)
        if session.record() == before:
            raise StuckError(f"The move {move} was not made: {user.sentence}")
    await_turn(user)
