"""Recognises the usual boards, however they were drawn."""

from inkplay_engine.board import Board, pyramid


def is_classic_pyramid(board: Board) -> bool:
    """Tells whether a board is the pyramid of 21, on which the first player can force a win."""
    from inkplay_engine.games.black_hole.book import numberings  # the start has no need of it

    return bool(numberings(board.neighbours))


def looks_like_pyramid_of_28(board: Board) -> bool:
    """Tells whether a board's cells have as many neighbours as those of the board for three."""
    return sorted(map(len, board.neighbours)) == sorted(map(len, pyramid(7).neighbours))
