"""How a person makes a move of each game with the mouse."""

from collections.abc import Callable
from typing import Any

from inkplay_engine.clock import Clock
from inkplay_engine.game import Over
from inkplay_engine.games.detour.arrows import Arrow
from inkplay_engine.games.magical_squares.rules import EDGES
from inkplay_gui.games.detour.presenter import DetourPresenter
from inkplay_gui.games.magical_squares.presenter import MagicalSquaresPresenter
from inkplay_gui.games.presenter import Presenter
from inkplay_gui.jobs import choose
from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.play.play_screen import PlayScreen
from inkplay_gui.selftest.user import StuckError, User


def _tap(user: User, presenter: Presenter[Any, Any], move: str) -> None:
    user.tap(presenter.cells.cells[int(move)].centre)


def _flick(user: User, presenter: DetourPresenter, move: str) -> None:
    arrow = presenter.game.read(move)
    assert isinstance(arrow, Arrow)
    user.drag([presenter.streets.centre(arrow.square), presenter.streets.beyond(*arrow, 0.6)])


def _write(user: User, presenter: MagicalSquaresPresenter, move: str) -> None:
    words, tray = move.split(), presenter.tray
    if tray:
        chips = list(enumerate(tray.chips))
        for edge, number in zip(EDGES, presenter.game.read(move), strict=False):
            chip, _ = chips.pop([value for _, value in chips].index(number))
            user.drag([tray.slot(chip), presenter.squares[presenter.player].centres[edge]])
        user.type(presenter.centre, words[4])
    else:
        for field, word in zip(presenter.corners, words, strict=True):
            user.type(field, word)
    user.click(presenter.done)


_GESTURES: dict[type, Callable[[User, Any, str], None]] = {
    DetourPresenter: _flick,
    MagicalSquaresPresenter: _write,
}


def make_move(user: User, move: str) -> None:
    presenter = user.on(MatchScreen).presenter
    gesture: Callable[[User, Any, str], None] = _GESTURES.get(type(presenter), _tap)
    gesture(user, presenter, move)


def await_turn(user: User) -> bool:
    """Waits for the computer and lifts the cover. False if the game is over."""
    screen = user.on(PlayScreen)
    user.wait(lambda: not screen.opponent.thinking, "the computer's move")
    if screen.cover.isVisible():
        user.click(screen.cover.button)
    return not isinstance(screen.match.status, Over)


def play_turns(user: User, level: int, turns: int = 1000) -> None:
    """Makes the moves that the computer would at this level, for so many turns or to the end."""
    screen = user.on(PlayScreen)
    screen.opponent.pause_ms = 0
    game = screen.match.game
    for turn in range(turns):
        if not await_turn(user):
            return
        before = screen.match.position
        move = choose(game, screen.presenter.view, level, turn, 0.2, Clock())
        make_move(user, move)
        if screen.match.position is before:
            raise StuckError(f"The move {move} was not made: {user.sentence}")
    await_turn(user)
