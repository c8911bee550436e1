"""Tells how near each player is to winning, from what a view shows."""

from array import array
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from inkplay_engine.games.detour.arrows import Arrow, Arrows, Field, Square
from inkplay_engine.games.detour.distance_kernel import ARROW, NEVER, Distance
from inkplay_engine.games.detour.layout import arrow_of, move_of, packed
from inkplay_engine.games.detour.paths_kernel import Paths
from inkplay_engine.games.detour.rules import HIDDEN, Detour, Table

# What is added to the price of an arrow, to choose among routes that lack equally many.
_NOT_WISHED = 3000
_OUT_OF_HAND = 400  # the player's cards or dice do not name the square
_DIAGONAL = 50  # it takes a pair


class Route(NamedTuple):
    """A route is a path that would win, once its missing arrows were placed or turned."""

    arrows: tuple[Arrow, ...]  # from the starting side, with the missing ones among them
    missing: tuple[Arrow, ...]

    @property
    def to_go(self) -> int:
        return len(self.missing)

    @property
    def bends(self) -> tuple[Square, ...]:
        """The squares at which the route changes direction."""
        return tuple(b.square for a, b in pairwise(self.arrows) if a.direction != b.direction)


def nearest_route(game: Detour, view: Table, player: int, wish: Arrow | None = None) -> Route:
    """Finds a route that lacks fewest arrows, or the path with which the player has won.

    Among equals it prefers one that lacks the arrow that is wished for, then one that the
    player's hand can add to, and then a short one.
    """
    field, hand = game.field, view.hands[player]
    if view.won and view.won[0] == player:
        squares = field.best_path(view.arrows, player).squares
        return Route(tuple(Arrow(at, view.arrows[field.index(at)] or 0) for at in squares), ())
    in_hand = frozenset(game.squares(hand) if game.hand_size and HIDDEN not in hand else ())
    diagonal = NEVER if game.one_suit else _DIAGONAL if game.hand_size else 0
    return _cheapest_route(field, view.arrows, player, in_hand, diagonal, wish)


@lru_cache(maxsize=64)
def _cheapest_route(
    field: Field,
    arrows: Arrows,
    player: int,
    in_hand: frozenset[Square],
    diagonal: int,
    wish: Arrow | None,
) -> Route:
    prices = array("i")
    for row, column in product(range(1, field.size + 1), repeat=2):
        extra = 0 if (column, row) in in_hand else _OUT_OF_HAND + diagonal * (column == row)
        prices.extend([ARROW + _NOT_WISHED + extra] * 4)
    if wish:
        prices[move_of(field, wish)] = ARROW
    moves = Distance(field, player).cheapest(packed(arrows), prices)
    route = tuple(arrow_of(field, move) for move in moves)
    missing = (arrow for arrow in route if arrows[field.index(arrow.square)] != arrow.direction)
    return Route(route, tuple(missing))


def winning_arrows(game: Detour, view: Table, player: int) -> list[Arrow]:
    """Lists the arrows that would complete a player's winning path, whoever played them."""
    if view.won:
        return []
    paths = Paths(game.field, player, packed(view.arrows), array("d", [0]) * game.size**2)
    arrows = {arrow_of(game.field, move) for move in paths.wins()}
    return sorted(a for a in arrows if not (game.one_suit and a.square[0] == a.square[1]))
