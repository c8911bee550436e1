"""Starts a tree search, and turns what it found into judgements."""

from collections.abc import Sequence
from random import Random

from inkplay_engine.game import Move
from inkplay_engine.search.points.position_kernel import Position
from inkplay_engine.search.points.tree_kernel import Tree
from inkplay_engine.search.searcher import Judgement


def first_moves(position: Position, rng: Random, *, every_move: bool) -> list[int]:
    """Seeds a position's playouts, and lists the moves that a tree should begin with."""
    position.seed = rng.getrandbits(64)
    count = position.list_moves() if every_move else position.list_useful_moves()
    return list(position.moves[:count])


def judgements(tree: Tree, moves: Sequence[Move]) -> list[Judgement[Move]]:
    """Judges the moves, given by their numbers. One that was tried less is never rated higher."""
    found = tree.first_moves()
    best_share = found[0][1]
    return [
        Judgement(moves[line[0]], min(share, best_share), line=tuple(moves[n] for n in line))
        for _, share, line in found
    ]
