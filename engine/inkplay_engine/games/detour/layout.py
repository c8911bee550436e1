"""Lays the grid out in flat arrays for the kernels, where a move is `4 * square + direction`."""

from array import array
from functools import cache
from typing import TypeAlias

from inkplay_engine.games.detour.arrows import EXITS, STEPS, Arrow, Arrows, Field

Ints: TypeAlias = "array[int]"
Floats: TypeAlias = "array[float]"

EMPTY = 4  # in place of a direction
OFF_GRID, ACROSS = -1, -2  # in place of a square


def packed(arrows: Arrows) -> Ints:
    """Gives the arrows as an array, with `EMPTY` for none."""
    return array("i", [EMPTY if direction is None else direction for direction in arrows])


def move_of(field: Field, arrow: Arrow) -> int:
    """Gives the kernels' number for an arrow."""
    return 4 * field.index(arrow.square) + arrow.direction


def arrow_of(field: Field, move: int) -> Arrow:
    """Gives the arrow that the kernels know by this number."""
    row, column = divmod(move // 4, field.size)
    return Arrow((column + 1, row + 1), move % 4)


def starts(field: Field, player: int) -> Ints:
    """Lists the squares on which a player's path may begin."""
    return array("i", range(field.size) if player else range(0, field.size**2, field.size))


@cache
def targets(field: Field, player: int) -> Ints:
    """Gives the square that each move points at."""
    found = array("i")
    for move in range(4 * field.size**2):
        square, direction = divmod(move, 4)
        row, column = divmod(square, field.size)
        target = column + 1 + STEPS[direction][0], row + 1 + STEPS[direction][1]
        if field.holds(target):
            found.append(field.index(target))
        else:
            found.append(ACROSS if direction == EXITS[player] else OFF_GRID)
    return found


@cache
def links(field: Field, player: int) -> Ints:
    """Lists every step of a path that never heads back, each after all that can lead to it.

    A link is five numbers: its two ends, the arrow that it needs, whether that is a turn, and
    whether an empty square would do as well. An end is a square with the heading that a path enters
    it in, numbered like a move; the two numbers after those are the start and the goal.
    """
    start, goal = 4 * field.size**2, 4 * field.size**2 + 1
    ahead, rising = EXITS[player], EXITS[1 - player]
    falling = rising ^ 2
    pointed_at, found = targets(field, player), array("i")

    def link(squares: list[int], heading: int | None, *directions: int) -> None:
        for square in squares:
            for direction in directions:
                move = 4 * square + direction
                if (target := pointed_at[move]) != OFF_GRID:
                    source = start if heading is None else 4 * square + heading
                    end = goal if target == ACROSS else 4 * target + direction
                    jump = field.jumping and heading == direction and target != ACROSS
                    found.extend((source, end, move, heading not in (None, direction), jump))

    rank = list(starts(field, player))
    link(rank, None, ahead, rising, falling)
    while ACROSS not in rank:
        link(rank, ahead, ahead, rising, falling)
        link(rank, rising, rising, ahead)
        link(rank[::-1], falling, falling, ahead)
        rank = [pointed_at[4 * square + ahead] for square in rank]
    return found
