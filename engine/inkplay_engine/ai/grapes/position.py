"""A position as sets of bits, seen by the player to move."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from inkplay_engine.board import Board
from inkplay_engine.games.grapes import Bunch

UNPLACED = -1


def members(grapes: int) -> Iterator[int]:
    while grapes:
        yield (grapes & -grapes).bit_length() - 1
        grapes &= grapes - 1


class Position(NamedTuple):
    borders: tuple[int, ...]  # for each grape, the set of its neighbours
    free: int
    me: int
    you: int

    @classmethod
    def of(cls, board: Board, state: Bunch) -> Self:
        borders = tuple(sum(1 << other for other in around) for around in board.neighbours)
        free = (1 << board.size) - 1 - sum(1 << grape for grape in state.taken)
        me, you = state.fly(state.player), state.fly(1 - state.player)
        return cls(borders, free, UNPLACED if me is None else me, UNPLACED if you is None else you)

    @property
    def moves_again(self) -> bool:
        """Whoever places the second fly also makes the first move."""
        return self.me == UNPLACED != self.you

    def moves(self) -> list[int]:
        near = self.free if self.me == UNPLACED else self.borders[self.me] & self.free
        return list(members(near))

    def after(self, move: int) -> "Position":
        flies = (move, self.you) if self.moves_again else (self.you, move)
        return Position(self.borders, self.free & ~(1 << move), *flies)

    def around(self, grapes: int) -> int:
        near = 0
        for grape in members(grapes):
            near |= self.borders[grape]
        return near

    def reach(self, fly: int) -> int:
        """The grapes that a fly could get to if the other kept still."""
        left, edge = self.free, 1 << fly
        while edge:
            edge = self.around(edge) & left
            left ^= edge
        return self.free ^ left

    def territories(self) -> tuple[int, int]:
        """The grapes that the player to move gets to first, and those that the other does."""
        my_edge, your_edge = (0 if fly == UNPLACED else 1 << fly for fly in (self.me, self.you))
        left, mine = self.free, 0
        while my_edge or your_edge:
            my_edge = self.around(my_edge) & left
            left ^= my_edge
            mine |= my_edge
            your_edge = self.around(your_edge) & left
            left ^= your_edge
        return mine, self.free ^ left ^ mine

    def lead(self) -> int:
        mine, yours = self.territories()
        return mine.bit_count() - yours.bit_count()
