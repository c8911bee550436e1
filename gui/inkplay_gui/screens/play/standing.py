"""Says whether a game is rated, what its result changed, and whether a secret has been shown."""

from pathlib import Path

from inkplay_engine.analysis.progress import SLIGHT_BOARD, load, rating_change, why_unrated
from inkplay_engine.session import Session
from inkplay_engine.text import InkplayError
from inkplay_gui.i18n import tr, translate


def rating_note(session: Session, folder: Path) -> str:
    """Says that a game is rated or why not, or once it is over how the rating changed."""
    if not session.people_here:
        return ""
    if session.over and session.rated and (change := _change(session, folder)):
        return change
    if session.against_computer and not session.unaided and _change(session, folder):
        return tr("This game’s first result stays in your rating. The rest is practice.")
    if reason := why_unrated(session):
        # A remark on someone's drawing need not stand beside it for the whole game.
        said = reason == SLIGHT_BOARD and (session.under_way or session.over)
        return "" if said else translate(reason)
    return "" if session.over else tr("This game counts for your rating.")


def _change(session: Session, folder: Path) -> str:
    try:
        change = rating_change(load(folder)[0], session)
    except InkplayError:
        return ""  # the progress screen gives the cause
    if not change:
        return ""
    before, after = map(round, change)
    if after == before:
        return tr("Your rating stays at {rating}.", rating=after)
    if after > before:
        return tr("Your rating rose from {before} to {after}.", before=before, after=after)
    return tr("Your rating went from {before} to {after}.", before=before, after=after)


def secrets_note(session: Session) -> str:
    """Tells all players what has been seen that should not have been, and what follows."""
    if not session.people_here:
        return ""
    if session.secrets_shown or (session.renewed and not session.cards_foreseen):
        return (
            tr("This game’s secrets have been seen, so what is hidden is dealt anew.")
            if session.game.has_luck
            else tr("This game’s secrets have been seen, so they are chosen again.")
        )
    if session.cards_foreseen:
        return tr(
            "Moves were taken back, so someone may have seen what is hidden or still to come."
        )
    return ""
