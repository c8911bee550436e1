"""Finds the searcher that plays a game."""

from pkgutil import resolve_name
from typing import Any

from inkplay_engine.game import AnyGame
from inkplay_engine.search.searcher import Searcher


def searcher_for(game: AnyGame) -> Searcher[Any, Any]:
    """Loads the game's searcher, with its kernels, and makes one for this board."""
    assert game.searcher
    searcher: Searcher[Any, Any] = resolve_name(game.searcher)(game)
    return searcher
