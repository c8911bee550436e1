"""The list of games that have puzzles."""

from contextlib import suppress
from typing import Any

from inkplay_engine.board import Board
from inkplay_engine.games import new_game
from inkplay_engine.games.black_hole import BlackHole
from inkplay_engine.games.grapes import Grapes
from inkplay_engine.games.magical_squares import MagicalSquares
from inkplay_engine.puzzles.black_hole import BlackHoleSetter
from inkplay_engine.puzzles.grapes import GrapesSetter
from inkplay_engine.puzzles.magical_squares import MagicalSquaresSetter
from inkplay_engine.puzzles.setter import Setter
from inkplay_engine.text import InkplayError

SETTERS: dict[str, type[Setter[Any, Any, Any]]] = {
    Grapes.name: GrapesSetter,
    BlackHole.name: BlackHoleSetter,
    MagicalSquares.name: MagicalSquaresSetter,
}


def games_for(board: Board) -> list[str]:
    """Those with puzzles that can be played on a board."""
    games = []
    for game in SETTERS:
        with suppress(InkplayError):
            games.append(new_game(game, board).name)
    return games
