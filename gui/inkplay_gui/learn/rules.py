"""The rules in words."""

from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.catalogue import COURSES
from inkplay_gui.words import tr


def credit(game: str) -> str:
    return tr("A game for two, invented by {inventor}.", inventor=CARDS[game].inventor)


def printed_rules(game: str) -> list[str]:
    """Paragraphs that are enough to play on paper."""
    book = COURSES[game].rulebook
    rulings = tr("Our rulings: {rulings}", rulings=" ".join(map(tr, book.rulings)))
    return [*(tr(rule.text) for rule in book.rules), rulings, credit(game)]
