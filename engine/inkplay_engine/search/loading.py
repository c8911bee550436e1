"""Finds the searcher that plays a game."""

from pkgutil import resolve_name
from typing import Any

from inkplay_engine.game import AnyGame
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.searcher import Searcher


def searcher_for(game: AnyGame) -> Searcher[Any, Any]:
    """Makes the game's own searcher for this board, or the general one if the game has none."""
    searcher: Searcher[Any, Any] = (
        resolve_name(game.searcher)(game) if game.searcher else GeneralSearcher(game)
    )
    return searcher
