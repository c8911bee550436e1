"""The rules in words."""

from collections.abc import Iterable

from inkplay_engine.game import AnyGame
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.catalogue import COURSES
from inkplay_gui.learn.course import Wording
from inkplay_gui.words import tr


def credit(game: str) -> str:
    return tr("A game for two, invented by {inventor}.", inventor=CARDS[game].inventor)


def worded(texts: Iterable[Wording], game: AnyGame) -> list[str]:
    """Those that apply to this board and these options."""
    found = (tr(text) if isinstance(text, str) else text(game) for text in texts)
    return list(filter(None, found))


def printed_rules(game: AnyGame) -> list[str]:
    """Paragraphs that are enough to play on paper."""
    book = COURSES[game.name].rulebook
    rulings = tr("Our rulings: {rulings}", rulings=" ".join(worded(book.rulings, game)))
    return [*worded((rule.text for rule in book.rules), game), rulings, credit(game.name)]
