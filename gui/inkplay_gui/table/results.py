"""Says how a game ended, or how it stands."""

from typing import Any

from inkplay_engine.game import Over, Status
from inkplay_engine.record import Setup
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.i18n import paragraph, tr, tr_plural, translate
from inkplay_gui.players import opponent_name, player_names


def verdict(setup: Setup, ending: Over, wording: Wording[Any]) -> str:
    """Says who won, why, and with what handicap."""
    names, winner = player_names(setup), ending.winner
    roles = {}
    headline = tr("It’s a draw!")
    if winner is not None:
        roles = {"winner": names[winner], "loser": opponent_name(names, winner)}
        headline = tr("{winner} wins!", **roles)
        if setup.counting(ending).champion == winner:
            headline = tr("{winner} wins the match!", **roles)
    handicaps = []
    for name, seat in zip(names, setup.seats, strict=True):
        if seat.free_hints:
            handicaps.append(
                tr_plural(
                    "({name} had {count} free hint.)",
                    "({name} had {count} free hints.)",
                    seat.free_hints,
                    name=name,
                )
            )
        if seat.head_start:
            handicaps.append(
                tr_plural(
                    "({name} had {count} point head start.)",
                    "({name} had {count} points head start.)",
                    seat.head_start,
                    name=name,
                )
            )
    return paragraph(headline, translate(wording.why_over(ending), **roles), *handicaps)


def standing(setup: Setup, status: Status) -> str:
    """Says in a few words who is to move, or who has won."""
    names = player_names(setup)
    if not isinstance(status, Over):
        return tr("{name} to move", name=names[status.player])
    if len(names) > 2:
        return (
            tr("A draw")
            if status.winner is None
            else tr("{winner} won", winner=names[status.winner])
        )
    if status.winner is None:
        return tr("{first} and {second} drew", first=names[0], second=names[1])
    return tr("{winner} beat {loser}", winner=names[status.winner], loser=names[1 - status.winner])
