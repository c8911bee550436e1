"""Tells which fly gets to each grape first."""

from inkplay_engine.games.grapes.position import UNPLACED, BitPosition, members
from inkplay_engine.games.grapes.rules import Bunch, Grapes


def territory(game: Grapes, state: Bunch) -> dict[int, int]:
    """Maps each grape in reach to the player who gets there first, once both flies are placed."""
    position = BitPosition.of(game.board, state)
    if position.me == UNPLACED:
        return {}
    mine, yours = position.territories()
    owners = {state.player: mine, 1 - state.player: yours}
    return {grape: player for player, grapes in owners.items() for grape in members(grapes)}
