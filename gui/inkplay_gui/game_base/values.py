"""Shows what a move is worth, as a word and as a colour."""

from typing import Any

from inkplay_engine.search.searcher import Judgement
from inkplay_engine.text import ContextText
from inkplay_gui.i18n import tr, translate
from inkplay_gui.theme.style import colours

_PROVED = {
    "win": ContextText("a move's result", "win"),
    "draw": ContextText("a move's result", "draw"),
    "loss": ContextText("a move's result", "loss"),
}


def value_text(judgement: Judgement[Any]) -> str:
    """Gives a word for a value that is proved, and a percentage for an estimate."""
    if judgement.proven:
        return translate(_PROVED[judgement.proven])
    return tr("{chance}%", chance=min(99, max(1, round(100 * judgement.expected))))


def value_colour(judgement: Judgement[Any]) -> str:
    chance = judgement.expected
    return colours().pens["green" if chance > 0.55 else "red" if chance < 0.45 else "blue"]
