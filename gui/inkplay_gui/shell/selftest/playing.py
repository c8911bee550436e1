"""Tours of the editor and of every game."""

from inkplay_engine.games import GAMES
from inkplay_gui.automation.camera import Camera, expect
from inkplay_gui.automation.user import User
from inkplay_gui.game_base.description import GameDescription
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.play.screen import PlayScreen
from inkplay_gui.shell.selftest.moves import play_turns
from inkplay_gui.theme import style


def start_ready_made(user: User, game: str) -> None:
    """Starts a game's shortest ready-made board against the computer, from any screen."""
    user.press("Ctrl+N")
    user.click(user.on(EditorScreen).setup.games[game])
    description = DESCRIPTIONS[game]
    made = description.ready_made_for(len(user.on(EditorScreen).setup.setup.seats))[-1]
    user.click(f"ready-made-{game}-{description.ready_made.index(made)}")
    user.click("play")
    user.wait(lambda: user.is_on(PlayScreen), "the game to start")


def _play_through(user: User, camera: Camera, game: GameDescription) -> None:
    screen = user.on(PlayScreen)
    play_turns(user, game.tour.level, game.tour.turns)
    camera.take(f"{game.name}-playing")
    if game.tour.to_the_end:
        play_turns(user, game.tour.level)
        camera.take(f"{game.name}-ending")
    elif screen.resign.isVisible():
        user.click("resign")
        user.confirm("resign")
    expect(screen.rematch.isVisible(), "the offer of a rematch")


def games(user: User, camera: Camera) -> None:
    """Plays the first game on a board that is drawn by hand, and the others on ready-made ones."""
    first, *others = DESCRIPTIONS.values()
    user.bunch((4, 5, 4, 3, 2, 1))
    board = user.services.document.page.board
    expect(board and (board.size, len(board.borders())) == (19, 41), "19 cells with 41 borders")
    camera.take("editor")
    user.click("play")
    _play_through(user, camera, first)
    for game in others:
        start_ready_made(user, game.name)
        _play_through(user, camera, game)


def four_players(user: User, camera: Camera) -> None:
    """Adds two players, plays some turns of the first game for four, and sends the two away."""
    game = next(name for name in DESCRIPTIONS if 4 in GAMES[name].player_counts)
    user.press("Ctrl+N")
    user.click(user.on(EditorScreen).setup.games[game])
    for _ in range(2):
        user.click("add-player")
    start_ready_made(user, game)
    play_turns(user, 2, 3)
    expect(user.on(PlayScreen).session.game.players == 4, "four players")
    camera.take("four-players")
    user.press("Ctrl+N")
    for player in (3, 2):
        user.click(user.on(EditorScreen).setup.seats.removers[player])


def dark(user: User, camera: Camera) -> None:
    start_ready_made(user, next(iter(DESCRIPTIONS)))
    play_turns(user, 2, 4)
    user.choose("theme-dark")
    expect(style.colours() is style.DARK, "the dark theme")
    camera.take("dark")
