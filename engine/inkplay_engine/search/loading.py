"""Finds the searcher that plays a game."""

from pkgutil import resolve_name

from inkplay_engine.game import Game, Move, State
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.searcher import Searcher


def searcher_for(game: Game[State, Move]) -> Searcher[State, Move]:
    """Makes the game's own searcher for this board, or the general one if the game has none."""
    searcher: Searcher[State, Move] = (
        resolve_name(game.searcher)(game) if game.searcher else GeneralSearcher(game)
    )
    return searcher
