"""Defines the baseline player, which goes by the arrows that each side still needs."""

from random import Random

from inkplay_engine.games.detour.arrows import Arrow, Arrows, Field
from inkplay_engine.games.detour.distance_kernel import Distance
from inkplay_engine.games.detour.layout import packed
from inkplay_engine.games.detour.rules import Detour, Table


def arrows_to_play(game: Detour, view: Table) -> list[Arrow]:
    return [move for move in game.legal(view) if isinstance(move, Arrow)]


def distances(field: Field, arrows: Arrows, player: int, move: Arrow | None = None) -> list[int]:
    """Counts the arrows that this player, and the other, must still place or turn after a move."""
    grid = packed(arrows)
    if move:
        grid[field.index(move.square)] = move.direction
    return [Distance(field, side).of(grid) for side in (player, 1 - player)]


def path_seeker(game: Detour, view: Table, rng: Random) -> Arrow:
    """Takes a win, avoids a loss, and otherwise gets furthest ahead in arrows still needed."""

    def merit(move: Arrow) -> tuple[bool, bool, int, float]:
        ours, theirs = distances(game.field, view.arrows, view.player, move)
        return ours == 0, theirs > 0, theirs - ours, rng.random()

    return max(arrows_to_play(game, view), key=merit)
