"""Measures how a player's groups can grow, in the ways that a person sees at a glance."""

from random import Random

from inkplay_engine.games.collector.rules import Collector, Marks, Pair


def open_cells(game: Collector, state: Marks) -> list[int]:
    """Lists the cells that can still be marked."""
    return [cell for cell in sorted(state.empty) if game.can_be_marked(state, cell)]


def room_round(game: Collector, state: Marks, group: set[int]) -> set[int]:
    """Gives the cells next to a group that can still be marked."""
    near = {cell for mark in group for cell in game.neighbours[mark]}
    return {cell for cell in near if game.can_be_marked(state, cell)}


def joined_sizes(game: Collector, state: Marks, player: int) -> dict[int, int]:
    """Gives, for each cell that can be marked, the size of the group that a mark there is in."""
    sizes = dict.fromkeys(open_cells(game, state), 1)
    for group in game.groups(game.marks(state, player)):
        for cell in room_round(game, state, group):
            sizes[cell] += len(group)
    return sizes


def greedy_move(game: Collector, state: Marks, rng: Random) -> Pair:
    """Plays as a beginner does: makes as large a group as it can, and strikes out any neighbour."""
    sizes = joined_sizes(game, state, game.mover(state) or 0)
    most = max(sizes.values())
    marked = rng.choice([cell for cell, size in sizes.items() if size == most])
    return marked, rng.choice([cell for cell in game.neighbours[marked] if cell in state.empty])
