"""The list of games."""

from inkplay_engine.board import Board
from inkplay_engine.game import AnyGame, Options
from inkplay_engine.games.black_hole import BlackHole
from inkplay_engine.games.detour import Detour
from inkplay_engine.games.grapes import Grapes
from inkplay_engine.games.magical_squares import MagicalSquares
from inkplay_engine.text import InkplayError, quoted

GAMES: dict[str, type[AnyGame]] = {
    Grapes.name: Grapes,
    BlackHole.name: BlackHole,
    MagicalSquares.name: MagicalSquares,
    Detour.name: Detour,
}


def new_game(name: str, board: Board | None = None, options: Options | None = None) -> AnyGame:
    if name not in GAMES:
        raise InkplayError(
            "There is no game {name}; the games are {games}.",
            name=quoted(name),
            games=", ".join(GAMES),
        )
    return GAMES[name](board, options or {})
