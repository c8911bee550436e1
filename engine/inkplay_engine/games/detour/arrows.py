"""Defines Detour's arrows, and follows the paths that they make."""

from dataclasses import dataclass
from typing import NamedTuple

DIRECTIONS = ("up", "right", "down", "left")
UP, RIGHT, DOWN, LEFT = range(4)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
EXITS = (RIGHT, DOWN)  # the way in which each player's path leaves the grid
MIN_TURNS = 4

Square = tuple[int, int]  # column and row, from 1
Arrows = tuple[int | None, ...]  # the direction on each square, row by row


class Arrow(NamedTuple):
    """An arrow is a move, which makes a square point in one of the `DIRECTIONS`."""

    square: Square
    direction: int


class Path(NamedTuple):
    """A path is the squares that the arrows lead through from a player's starting side."""

    squares: tuple[Square, ...]
    turns: int
    complete: bool

    @property
    def wins(self) -> bool:
        return self.complete and self.turns >= MIN_TURNS


@dataclass(frozen=True)
class Field:
    """The field is the square grid, which knows where an arrow on it leads."""

    size: int
    jumping: bool

    def index(self, square: Square) -> int:
        """Gives a square's place in `Arrows`."""
        return (square[1] - 1) * self.size + square[0] - 1

    def holds(self, square: Square) -> bool:
        """Tells whether a square is on the grid."""
        return 1 <= square[0] <= self.size and 1 <= square[1] <= self.size

    def best_path(self, arrows: Arrows, player: int) -> Path:
        """Finds a winning path, or else the one that gets furthest, and then has most turns."""
        starts = [(n, 1) if player else (1, n) for n in range(1, self.size + 1)]
        return max(
            (self.follow(arrows, start, player) for start in starts),
            key=lambda path: (
                path.complete,
                max((square[player] for square in path.squares), default=0),
                path.turns,
            ),
        )

    def won(self, arrows: Arrows, changed: Square) -> tuple[int, int] | None:
        """Gives the winner and the path's turns, if the arrow that has changed completes one."""
        for player in (0, 1):
            if self.follow(arrows, changed, player).complete:
                path = self.best_path(arrows, player)
                return (player, path.turns) if path.wins else None
        return None

    def follow(self, arrows: Arrows, start: Square, player: int) -> Path:
        """Follows the arrows from a square, until they loop, stop or leave the grid."""
        squares: dict[Square, None] = {}
        square, heading, turns = start, None, 0
        while self.holds(square) and square not in squares:
            direction = arrows[self.index(square)]
            if direction is not None:
                turns += heading is not None and heading != direction
                heading = direction
                squares[square] = None
                if heading == EXITS[player] and square[player] == self.size:
                    return Path(tuple(squares), turns, complete=True)
            if heading is None or (direction is None and not self.jumping):
                break
            square = (square[0] + STEPS[heading][0], square[1] + STEPS[heading][1])
        return Path(tuple(squares), turns, complete=False)
