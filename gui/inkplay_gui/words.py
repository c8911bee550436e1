"""All text on its way to the screen goes through here, and so through Qt's translation."""

from PySide6.QtCore import QCoreApplication

from inkplay_engine.record import Seat, Setup
from inkplay_engine.text import Text

COLOUR_NAMES = ("Purple", "Green")
LEVEL_NAMES = {1: "Doodle", 2: "Scribble", 3: "Sketch", 4: "Quill", 5: "Maestro"}


def tr(template: str, /, **values: object) -> str:
    text = QCoreApplication.translate("inkplay", template)
    return text.format(**values) if values else text


def counted(count: int, one: str, many: str) -> str:
    return tr(one if count == 1 else many, count=count)


def say(text: Text, **roles: str) -> str:
    """A sentence of the engine's. `roles` names the winner, loser or opponent."""
    values = {k: say(v, **roles) if isinstance(v, Text) else v for k, v in text.values.items()}
    return tr(text.template, **(roles | values))


def level_name(level: int) -> str:
    return tr("{name} (level {level})", name=tr(LEVEL_NAMES[level]), level=level)


def player_name(seat: Seat, player: int) -> str:
    return seat.name.strip() or tr(COLOUR_NAMES[player])


def player_names(setup: Setup) -> tuple[str, str]:
    return player_name(setup.seats[0], 0), player_name(setup.seats[1], 1)
