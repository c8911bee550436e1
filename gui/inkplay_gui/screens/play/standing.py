"""Keeps a rated game's result, and says whether and for whom the game counts."""

import time

from msgspec.structs import replace

from inkplay_engine.analysis.progress import (
    SLIGHT_BOARD,
    keep,
    rating_change,
    result_of,
    why_unrated,
)
from inkplay_engine.record import Seat
from inkplay_engine.session import Session
from inkplay_engine.text import InkplayError
from inkplay_gui.game_base.achievements import Records
from inkplay_gui.i18n import tr, translate
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.profiles import GUEST
from inkplay_gui.widgets.dialog import show_message


def _person(session: Session) -> Seat:
    """Gives the seat of the one person in a game against the computer."""
    return session.setup.seats[session.setup.people[0]]


def has_a_record(session: Session, services: Services) -> bool:
    """Tells whether the person who plays the computer has a record here, as a guest has not."""
    return not services.profiles.all() or bool(services.profiles.owner(_person(session)))


def keep_result(session: Session, services: Services) -> None:
    """Adds a rated game that is over to the record of the player in its seat."""
    if (result := result_of(session, int(time.time()))) and has_a_record(session, services):
        owner = services.profiles.owner(_person(session))
        try:
            keep(replace(result, player=owner.id if owner else ""), services.folder)
        except InkplayError as error:
            show_message(services.window, translate(error.text))


def rating_note(session: Session, services: Services) -> str:
    """Says that a game is rated or why not, or once it is over how the rating changed."""
    if not session.people_here:
        return ""
    if session.over and session.rated and (change := _change(session, services)):
        return change
    if session.against_computer and not session.unaided and _change(session, services):
        return tr(
            "Only the first ending of this game counts for your rating. The rest is practice."
        )
    if reason := why_unrated(session):
        # A remark on someone's drawing need not stand beside it for the whole game.
        said = reason == SLIGHT_BOARD and (session.under_way or session.over)
        return "" if said else translate(reason)
    if not has_a_record(session, services):
        if _person(session).profile in ("", GUEST):
            return tr("A guest’s game does not count for a rating.")
        return tr("This game belongs to a player on another computer, so it does not count here.")
    return "" if session.over else _whose_rating(session, services)


def _whose_rating(session: Session, services: Services) -> str:
    owner = services.profiles.owner(_person(session))
    if owner and owner.removed:
        return tr("This game counts for {name}, who was removed from the players.", name=owner.name)
    if owner and len(services.profiles.all()) > 1:
        return tr("This game counts for {name}’s rating.", name=owner.name)
    return tr("This game counts for your rating.")


def _change(session: Session, services: Services) -> str:
    if not session.against_computer:
        return ""
    change = rating_change(Records(services).of_seat(_person(session)).results, session)
    if not change:
        return ""
    before, after = map(round, change)
    if after == before:
        return tr("Your rating stays at {rating}.", rating=after)
    if after > before:
        return tr("Your rating rose from {before} to {after}.", before=before, after=after)
    return tr("Your rating went from {before} to {after}.", before=before, after=after)
