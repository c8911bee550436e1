"""Plays Dots and Boxes as people do who have not yet learnt to decline a box."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from inkplay_engine.games.dots_and_boxes.rules import Boxes, DotsAndBoxes, Wall


def gift(game: DotsAndBoxes, state: Boxes, wall: Wall) -> int:
    """Counts the cells that this wall lets the next player take, one after another."""
    return takeable(game, state._replace(drawn=state.drawn | 1 << game.numbers[wall]), wall.cells)


def takeable(game: DotsAndBoxes, state: Boxes, cells: Iterable[int]) -> int:
    """Counts the cells that can be taken one after another, beginning with any of these."""
    drawn, waiting, count = state.drawn, list(cells), 0
    while waiting:
        left = game.open_walls(state, waiting.pop()) & ~drawn
        if left.bit_count() == 1:
            drawn |= left
            sides = game.walls[left.bit_length() - 1].cells
            count += sum(not game.open_walls(state, cell) & ~drawn for cell in sides)
            waiting += sides
    return count


def walls_by_effect(game: DotsAndBoxes, state: Boxes) -> tuple[list[Wall], list[Wall], list[Wall]]:
    """Lists the walls that take a cell, those that are safe, and those that give one away."""
    taking, safe, giving = list[Wall](), list[Wall](), list[Wall]()
    for wall in game.legal(state):
        fewest = game.fewest_open(state, wall)
        (taking if fewest == 1 else giving if fewest == 2 else safe).append(wall)
    return taking, safe, giving


class Beginner(NamedTuple):
    """A beginner takes every cell, and gives none away while there is a safe wall."""

    glances: int | None  # the walls compared before giving the fewest cells, if not all of them
    slips: float = 0  # the chance of giving a cell or two by oversight

    def choose(self, game: DotsAndBoxes, state: Boxes, rng: Random) -> Wall:
        taking, safe, giving = walls_by_effect(game, state)
        if taking:
            return rng.choice(taking)
        rng.shuffle(giving)
        if not safe:
            return min(giving[: self.glances], key=lambda wall: gift(game, state, wall))
        slip = giving and rng.random() < self.slips and gift(game, state, giving[0]) <= 2
        return giving[0] if slip else rng.choice(safe)
