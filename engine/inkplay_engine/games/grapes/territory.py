"""Which fly gets to each grape first."""

from inkplay_engine.games.grapes.position import UNPLACED, BitPosition, members
from inkplay_engine.games.grapes.rules import Bunch, Grapes


def territory(game: Grapes, state: Bunch) -> dict[int, int]:
    """The player who gets to each free grape first; empty until both flies are placed."""
    position = BitPosition.of(game.board, state)
    if position.me == UNPLACED:
        return {}
    mine, yours = position.territories()
    return dict.fromkeys(members(mine), state.player) | dict.fromkeys(
        members(yours), 1 - state.player
    )
