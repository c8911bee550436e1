"""The list of games. Nothing outside this package names one."""

from pkgutil import resolve_name

from inkplay_engine.board import Board
from inkplay_engine.game import AnyGame, Options
from inkplay_engine.text import InkplayError, quoted

_BUILT_IN = (
    "grapes:Grapes",
    "black_hole:BlackHole",
    "magical_squares:MagicalSquares",
    "detour:Detour",
)

GAMES: dict[str, type[AnyGame]] = {}


def register(rules: type[AnyGame]) -> None:
    """Makes a game known by its name, to files, requests and matches."""
    GAMES[rules.name] = rules


def new_game(name: str, board: Board | None = None, options: Options | None = None) -> AnyGame:
    """Gives the rules of the named game, on this board and with these options."""
    if name not in GAMES:
        raise InkplayError(
            "There is no game {name}; the games are {games}.",
            name=quoted(name),
            games=", ".join(GAMES),
        )
    rules, options = GAMES[name], dict(options or {})
    players = options.pop("players", None) or rules.player_counts[0]
    if type(players) is not int or players not in rules.player_counts:
        raise InkplayError("This game cannot be played by that number of players.")
    # Only a game that offers a choice needs to know the option.
    game = rules(board, options | {"players": players} if rules.player_counts[1:] else options)
    game.players = players
    return game


for _name in _BUILT_IN:
    register(resolve_name(f"{__name__}.{_name}"))
