"""Finds the searcher that plays a game."""

from pkgutil import resolve_name

from inkplay_engine.game import Game, Move, State
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.searcher import Searcher


def searcher_for(game: Game[State, Move]) -> Searcher[State, Move]:
    """Makes the game's own searcher, or the general one if it has none for so many players."""
    for name in filter(None, (game.searcher, game.multiplayer_searcher)):
        if game.players <= (own := resolve_name(name)).most_players:
            searcher: Searcher[State, Move] = own(game)
            return searcher
    return GeneralSearcher(game)
