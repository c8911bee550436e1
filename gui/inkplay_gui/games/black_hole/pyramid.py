"""Recognises the classic board, however it was drawn."""

from inkplay_engine.board import Board


def is_classic_pyramid(board: Board) -> bool:
    """Tells whether a board is the pyramid of 21, on which the first player can force a win."""
    from inkplay_engine.games.black_hole.book import numberings  # the start has no need of it

    return bool(numberings(board.neighbours))
