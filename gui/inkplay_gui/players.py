"""What the players and the computer's levels are called."""

from inkplay_engine.record import Seat, Setup
from inkplay_engine.text import Text
from inkplay_gui.i18n import tr, translate

# Translators: These colours are also the names of players who have typed none.
COLOUR_NAMES = (Text("Purple"), Text("Green"), Text("Red"), Text("Blue"))
LEVEL_NAMES = {
    # Translators: The computer's five levels have names, from the weakest to the strongest.
    1: Text("Doodle"),
    2: Text("Scribble"),
    3: Text("Sketch"),
    4: Text("Quill"),
    5: Text("Maestro"),
}


def colour_name(player: int) -> str:
    return translate(COLOUR_NAMES[player])


def level_name(level: int) -> str:
    return tr("{name} (level {level})", name=LEVEL_NAMES[level], level=level)


def player_name(seat: Seat, player: int) -> str:
    """Gives the name that was typed for a seat, or else the name of its colour."""
    return seat.name.strip() or colour_name(player)


def player_names(setup: Setup) -> tuple[str, ...]:
    return tuple(player_name(seat, player) for player, seat in enumerate(setup.seats))


def opponent_name(names: tuple[str, ...], player: int) -> str:
    """Names a player's one opponent, or in a larger game whoever sits next."""
    return names[(player + 1) % len(names)]
