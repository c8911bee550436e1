"""The games whose boards can be judged."""

from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.games.grapes.rules import Grapes
from inkplay_engine.record import Setup

# Whether a border can also be found that makes the board fairer.
MENDABLE = {Grapes.name: True, BlackHole.name: False}


def can_judge(setup: Setup) -> bool:
    return setup.game in MENDABLE
