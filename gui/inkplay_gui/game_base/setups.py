"""Remembers which game was chosen last, and how each game was set up."""

from msgspec.structs import replace

from inkplay_engine.board import Board
from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat, Setup
from inkplay_engine.text import InkplayError, Text
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.services.settings import Settings

_COMPUTER = Seat(level=1)


def chosen_game(settings: Settings) -> str:
    """Names the game that was chosen last, or else the first of the list."""
    name = settings.get("game", "")
    return name if name in GAMES else next(iter(GAMES))


def choose_game(settings: Settings, game: str) -> None:
    settings.set("game", game)


def seats_for(game: str, wanted: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Fits seats to a game, by leaving some out or by adding the computer at its gentlest."""
    counts = GAMES[game].player_counts
    count = len(wanted) if len(wanted) in counts else counts[0]
    return (*wanted, *[_COMPUTER] * count)[:count]


def last_setup(settings: Settings, game: str) -> Setup:
    """Gives a game's last setup. One that has had none gets the players of the last that did."""
    last = settings.get("players", (Seat(), _COMPUTER), tuple[Seat, ...])
    seats = tuple(Seat(seat.name, _COMPUTER.level if seat.level else None) for seat in last)
    default = Setup(game, dict(GAMES[game].suggested_options), seats_for(game, seats))
    setup = settings.get(f"setup/{game}", default)
    fits = setup.game == game and len(setup.seats) in GAMES[game].player_counts
    return setup if fits and not (setup.options and objection(setup, None)) else default


def remember_setup(settings: Settings, setup: Setup) -> None:
    settings.set(f"setup/{setup.game}", setup)
    settings.set("players", setup.seats)


def to_start(setup: Setup) -> Setup:
    """Gives a remembered setup a new seed, and takes people's names off the computer's seats.

    The settings keep such a name, so that it comes back when a person takes the seat again.
    """
    seats = tuple(replace(seat, name="") if seat.level else seat for seat in setup.seats)
    return replace(setup, seats=seats, seed=fresh_seed())


def objection(setup: Setup, board: Board | None) -> Text | None:
    """Says why a game cannot be played like this on a board, if it cannot."""
    try:
        setup.rules(board)
    except InkplayError as error:
        return error.text
    return None
