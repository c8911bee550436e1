"""Finds the games that have puzzles, and their generators."""

from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from inkplay_engine.board import Board
from inkplay_engine.games import GAMES, new_game
from inkplay_engine.puzzles.generator import PuzzleGenerator
from inkplay_engine.text import InkplayError


def games_with_puzzles() -> list[str]:
    """Lists the names of the games that have puzzles."""
    return [name for name, rules in GAMES.items() if rules.puzzles]


def generator_class(game: str) -> type[PuzzleGenerator[Any, Any, Any]]:
    """Loads the class that makes a game's puzzles."""
    generator: type[PuzzleGenerator[Any, Any, Any]] = resolve_name(GAMES[game].puzzles or "")
    return generator


def games_for(board: Board) -> list[str]:
    """Lists the games with puzzles that can be played on a board."""
    games = []
    for game in games_with_puzzles():
        with suppress(InkplayError):
            games.append(new_game(game, board).name)
    return games
