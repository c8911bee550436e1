"""Lists the games. Nothing outside this package names one."""

from pkgutil import resolve_name

from inkplay_engine.board import Board
from inkplay_engine.game import AnyGame, Options, UnknownSetupError
from inkplay_engine.text import quoted

_BUILT_IN = (
    "grapes:Grapes",
    "black_hole:BlackHole",
    "magical_squares:MagicalSquares",
    "detour:Detour",
    "dots_and_boxes:DotsAndBoxes",
    "collector:Collector",
    "imparium:Imparium",
    "sequencium:Sequencium",
)

GAMES: dict[str, type[AnyGame]] = {}


def register(rules: type[AnyGame]) -> None:
    """Makes a game known by its name, to files, requests and matches."""
    GAMES[rules.name] = rules


def rules_named(name: str) -> type[AnyGame]:
    """Finds a registered game's class."""
    if name not in GAMES:
        raise UnknownSetupError(
            "There is no game {name}; the games are {games}.",
            name=quoted(name),
            games=", ".join(GAMES),
        )
    return GAMES[name]


def new_game(name: str, board: Board | None = None, options: Options | None = None) -> AnyGame:
    """Gives the rules of the named game, on this board and with these options."""
    rules, options = rules_named(name), dict(options or {})
    if (players := options.pop("players", None)) is None:
        players = rules.player_counts[0]
    if type(players) is not int or players not in rules.player_counts:
        raise UnknownSetupError("This game cannot be played by that number of players.")
    # Only a game that offers a choice needs to know the option.
    game = rules(board, options | {"players": players} if rules.player_counts[1:] else options)
    game.players = players
    return game


def __getattr__(name: str) -> type[AnyGame]:
    """Offers each game's class here too, as in `from inkplay_engine.games import Grapes`."""
    for rules in GAMES.values():
        if rules.__name__ == name:
            return rules
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


for _name in _BUILT_IN:
    register(resolve_name(f"{__name__}.{_name}"))
