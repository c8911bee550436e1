"""Finds the searcher that plays a game."""

from pkgutil import resolve_name

from inkplay_engine.game import Game, Move, State
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.searcher import Searcher


def searcher_for(game: Game[State, Move]) -> Searcher[State, Move]:
    """Makes the game's own searcher, or the general one if it has none for so many players."""
    own = resolve_name(game.searcher) if game.searcher else None
    suits = own and game.players <= own.most_players
    searcher: Searcher[State, Move] = own(game) if own and suits else GeneralSearcher(game)
    return searcher
