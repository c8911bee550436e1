"""The rules of the games in words, for the screen and for print."""

from collections.abc import Iterable

from inkplay_engine.game import AnyGame
from inkplay_engine.games import GAMES
from inkplay_engine.text import Text
from inkplay_gui.game_base.course import Course, RuleText
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import paragraph, tr, translate


def courses() -> dict[str, Course]:
    """Loads the course of every game that has one."""
    loaded = {name: game.load_course() for name, game in DESCRIPTIONS.items()}
    return {name: course for name, course in loaded.items() if course}


def credit(game: str) -> str:
    inventor = DESCRIPTIONS[game].inventor
    if GAMES[game].player_counts == (2,):
        return tr("A game for two, invented by {inventor}.", inventor=inventor)
    return tr("A game invented by {inventor}.", inventor=inventor)


def worded(texts: Iterable[RuleText], game: AnyGame) -> list[str]:
    """Words the rules that apply to this board and these options."""
    found = (translate(text) if isinstance(text, Text) else text(game) for text in texts)
    return list(filter(None, found))


def printed_rules(game: AnyGame) -> list[str]:
    """Gives paragraphs that are enough to play on paper."""
    if not (course := DESCRIPTIONS[game.name].load_course()):
        return [credit(game.name)]
    book = course.following(game).rulebook
    rulings = tr("Our rulings: {rulings}", rulings=paragraph(*worded(book.rulings, game)))
    return [*worded((rule.text for rule in book.rules), game), rulings, credit(game.name)]
