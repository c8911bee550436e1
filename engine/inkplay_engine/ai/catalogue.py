"""The list of searchers."""

from pkgutil import resolve_name
from typing import Any

from inkplay_engine.ai.searcher import Searcher
from inkplay_engine.game import AnyGame

# Named rather than imported, so that a game loads only its own kernels.
_SEARCHERS = {
    "grapes": "inkplay_engine.ai.grapes.searcher:GrapesSearcher",
    "black-hole": "inkplay_engine.ai.black_hole.searcher:BlackHoleSearcher",
    "magical-squares": "inkplay_engine.ai.magical_squares.searcher:MagicalSquaresSearcher",
    "detour": "inkplay_engine.ai.detour.searcher:DetourSearcher",
}


def searcher_for(game: AnyGame) -> Searcher[Any, Any]:
    searcher: Searcher[Any, Any] = resolve_name(_SEARCHERS[game.name])(game)
    return searcher
