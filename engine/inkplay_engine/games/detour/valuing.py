"""Sets up the search kernel for a position."""

from array import array

from inkplay_engine.games.detour.layout import Floats, packed
from inkplay_engine.games.detour.rules import MOVE_LIMIT, Detour, Table
from inkplay_engine.games.detour.search_kernel import Lookahead


def lookahead(game: Detour, view: Table) -> Lookahead:
    """Makes what values the moves of the player whose turn is next."""
    moves_left = MOVE_LIMIT - view.played
    return Lookahead(game.field, packed(view.arrows), view.player, moves_left, lacking(game))


def lacking(game: Detour) -> Floats:
    """Gives, by square, what a path is worth without the right arrow there. Self-play tuned it."""
    usual = 0.08 if game.field.jumping else 0.13
    weights = array("d", [usual]) * game.size**2
    if game.hand_size:
        # The diagonal takes a pair, which is rare, and which one suit does not hold.
        rarity = 0.0 if game.one_suit else 0.5
        weights[:: game.size + 1] = array("d", [usual * rarity]) * game.size
    return weights
