"""Finds the right words for the end of a game, and one thing to try next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from inkplay_engine.analysis.progress import result_of
from inkplay_engine.game import Over
from inkplay_engine.record import Seat, Setup
from inkplay_engine.search.searcher import LEVELS
from inkplay_engine.session import Session
from inkplay_gui.game_base.achievements import Records
from inkplay_gui.game_base.seating import current_person
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import paragraph, tr, tr_plural
from inkplay_gui.players import level_name, player_names
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.seeds import fresh_seed

_FREE_HINTS = 3
_LOSING_RUN = 2  # so many games behind


class NextStep(NamedTuple):
    """A few kind words, perhaps with a button that starts a game or leads somewhere."""

    words: str = ""
    button: str = ""
    leads_to: Setup | Literal["lesson", "review"] | None = None
    player: int = 0  # whose lesson it would be


def victor(setup: Setup, ending: Over) -> int | None:
    """Gives who has won the match, if this game ends one, and else who has won the game."""
    return setup.match_winner(ending) if setup.ends_match(ending) else ending.winner


def match_goes_on(setup: Setup, ending: Over) -> bool:
    """Tells whether this game is part of a match that it has not ended."""
    return bool(setup.games or setup.target) and not setup.ends_match(ending)


def cheer(session: Session, winner: int) -> str:
    """Gives the few words with which the win of someone at this screen is celebrated."""
    name = player_names(session.setup)[winner]
    if len(session.people_here) > 1:
        return tr("{winner} wins!", winner=name)
    if level := session.against_computer and session.setup.seats[1 - winner].level:
        return tr("You beat {name}!", name=level_name(level))
    return tr("You win!")


def next_step(services: Services, session: Session, ending: Over) -> NextStep:
    """Gives what to say and to suggest to the people here, at the end of their game."""
    setup, here = session.setup, session.people_here
    winner = victor(setup, ending)
    if not here:
        return _after_watching(services, setup, winner)
    if match_goes_on(setup, ending):
        return NextStep(tr("The match is not over yet. Anything can happen!"))
    unbeaten: Sequence[int] = session.game.leaders(ending) if winner is None else [winner]
    if winner is None and setup.games:  # the match is drawn, whoever won its last game
        unbeaten = here
    if losers := [each for each in here if each not in unbeaten]:
        step = _after_losing(services, session, ending, losers[0])
        return step._replace(words=paragraph(_comfort(session, losers), step.words))
    if winner is None:
        return NextStep(tr("It could not be closer! Who will win the next one?"))
    return _after_winning(services, session, ending, winner)


def _after_watching(services: Services, setup: Setup, winner: int | None) -> NextStep:
    if winner is None or setup.people or any(seat.resigned for seat in setup.seats):
        return NextStep()
    level = setup.seats[winner].level or LEVELS[0]
    others = [Seat(level=level)] * (len(setup.seats) - 1)
    game = Setup(setup.game, setup.options, (current_person(services.profiles), *others))
    return NextStep(
        tr("Could you beat the winner?"),
        tr("Play against {name}", name=level_name(level)),
        replace(game, seed=fresh_seed()),
    )


def _after_winning(services: Services, session: Session, ending: Over, player: int) -> NextStep:
    setup, words = session.setup, tr("Well played!")
    level = max(seat.level or 0 for seat in setup.seats)
    if result := result_of(session, 0):
        results = Records(services).of_seat(setup.seats[player]).results
        wanted = (result.game, level, "win")
        wins = [each.id for each in results if (each.game, each.level, each.result) == wanted]
        if wins[:1] == [result.id]:
            words = tr("That’s your first win over {name} in this game!", name=level_name(level))
    if level and not session.unaided:
        return NextStep(paragraph(words, tr("Can you win all by yourself, too?")))
    if not (level and level + 1 in LEVELS and _is_local(setup)):
        return NextStep(words)
    return NextStep(
        paragraph(words, tr("Ready for someone stronger?")),
        tr("Play against {name}", name=level_name(level + 1)),
        _against(setup, ending, level, level + 1),
    )


def _comfort(session: Session, losers: list[int]) -> str:
    if len(session.people_here) == 1:
        return tr("Good try!")
    if len(losers) > 1:
        return tr("Good game, everyone!")
    return tr("Good try, {name}!", name=player_names(session.setup)[losers[0]])


def _after_losing(services: Services, session: Session, ending: Over, player: int) -> NextStep:
    """Suggests the lesson, a gentler character, hints or the review, whichever fits first."""
    setup = session.setup
    record = Records(services).of_seat(setup.seats[player])
    best_beaten = max((level for game, level in record.beaten if game == setup.game), default=0)
    wins = [seat.wins for seat in setup.counting(ending).seats]
    keeps_losing = max(wins) - wins[player] >= _LOSING_RUN and _is_local(setup)
    knows_the_game = best_beaten or wins[player] or record.has_finished(setup.game)
    if DESCRIPTIONS[setup.game].course and not (knows_the_game or keeps_losing):
        words = tr("The lesson shows a trick or two, in about a minute.")
        return NextStep(words, tr("Take the lesson"), "lesson", player)
    level = 0 if ending.winner is None else setup.seats[ending.winner].level or 0
    if level > 1 and _is_local(setup) and (keeps_losing or level > best_beaten + 1):
        return NextStep(
            tr("{name} is hard to beat. How about someone gentler?", name=level_name(level)),
            tr("Play against {name}", name=level_name(level - 1)),
            _against(setup, ending, level, level - 1),
        )
    if keeps_losing and not session.has_handicap:
        return NextStep(
            tr("A hint or two can turn a game around."),
            tr_plural("Rematch with {count} hint", "Rematch with {count} hints", _FREE_HINTS),
            _with_hints(setup, player).rematch(ending, fresh_seed()),
        )
    return NextStep(tr("Let’s find the move that mattered most."), tr("Review the game"), "review")


def _is_local(setup: Setup) -> bool:
    """Tells whether the next game can be changed without asking a friend elsewhere."""
    return not any(seat.elsewhere for seat in setup.seats)


def _against(setup: Setup, ending: Over, level: int, new_level: int) -> Setup:
    """Gives a rematch in which another level replaces this one, and the score starts again."""
    again = setup.rematch(ending, fresh_seed())
    seats = (
        replace(seat, level=new_level if seat.level == level else seat.level, wins=0, points=0)
        for seat in again.seats
    )
    return replace(again, seats=tuple(seats))


def _with_hints(setup: Setup, player: int) -> Setup:
    seats = list(setup.seats)
    seats[player] = replace(seats[player], free_hints=_FREE_HINTS)
    return replace(setup, seats=tuple(seats))
