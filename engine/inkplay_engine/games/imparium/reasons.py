"""Says why a move is good, in words that can be checked on the board."""

from collections.abc import Iterator

from inkplay_engine.search.searcher import Reason
from inkplay_engine.text import PluralText, Text


def reasons(claim: int, reply: int, *, last: bool, players: int) -> Iterator[Reason]:
    """Lists what speaks for a move, given what it claims and the most that the next one can."""
    if claim > reply:
        yield Reason("gain", _gain(claim, reply, last=last), claim - reply)
    if not reply and not last:
        if players == 2:
            yield Reason("safe", Text("This leaves {opponent} no field to claim."))
        else:
            yield Reason("safe", Text("This leaves the next player no field to claim."))
    elif not last:
        text = PluralText(
            "After this, the next fence can score no more than {count} point.",
            "After this, the next fence can score no more than {count} points.",
            reply,
        )
        yield Reason("safe", text, -reply)


def _gain(claim: int, reply: int, *, last: bool) -> Text:
    if last:
        return PluralText(
            "This scores {count} point, and ends the game.",
            "This scores {count} points, and ends the game.",
            claim,
        )
    if not reply:
        return PluralText(
            "This scores {count} point, and the next fence can score nothing.",
            "This scores {count} points, and the next fence can score nothing.",
            claim,
        )
    return PluralText(
        "This scores {count} point, and the next fence can score only {reply}.",
        "This scores {count} points, and the next fence can score only {reply}.",
        claim,
        reply=reply,
    )
