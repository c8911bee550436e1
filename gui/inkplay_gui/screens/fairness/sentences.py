"""Says how fair a board is, in practice and with best play."""

import math

from inkplay_engine.analysis.fairness import Fairness
from inkplay_engine.analysis.ordinary_play import ORDINARY_LEVELS, Tally
from inkplay_engine.record import Setup
from inkplay_gui.i18n import tr, tr_plural

ENOUGH_GAMES = 30  # fewer say too little to be shown
_GAMES_FOR_A_VERDICT = 100
_FEWEST_MOVES = 6  # of an average game that is worth playing
_EVEN, _EDGE = 0.07, 0.2  # how far the first player's share may be from a half
_CLEAR_LEAD = 0.15

Names = tuple[str, ...]


def subject(title: str, setup: Setup, names: Names) -> str:
    """Says which game is being judged, and with what head start."""
    for name, seat in zip(names, setup.seats, strict=True):
        if seat.head_start:
            return tr_plural(
                "{game}, with {count} point head start for {name}",
                "{game}, with {count} points head start for {name}",
                seat.head_start,
                game=title,
                name=name,
            )
    return title


def headline(found: Fairness, names: Names) -> str:
    """Gives the verdict, which goes by ordinary games wherever there are enough of them."""
    tally = found.ordinary
    if tally.games < _GAMES_FOR_A_VERDICT:
        return best_play(found, names)
    if tally.moves < _FEWEST_MOVES * tally.games:
        return tr_plural(
            "Too small for a real game: it is over in about {count} move.",
            "Too small for a real game: it is over in about {count} moves.",
            round(tally.moves / tally.games),
        )
    lead = tally.share - 0.5
    if 2 * tally.draws > tally.games and abs(lead) <= _EVEN:
        return tr("Fair, but dull: most games between ordinary players are drawn.")
    if abs(lead) <= _EVEN:
        return tr("Fair: between ordinary players, both win about as often.")
    facts = {"name": names[lead < 0], "percent": percent(max(tally.wins, tally.losses), tally)}
    if abs(lead) <= _EDGE:
        return tr("{name} has the edge, and wins {percent}% of ordinary games.", **facts)
    return tr("One-sided: {name} wins {percent}% of ordinary games.", **facts)


def percent(games: int, tally: Tally) -> int:
    return round(100 * games / tally.games)


def ordinary_results(tally: Tally, names: Names) -> str:
    """Lists how often each player wins."""
    if tally.games < ENOUGH_GAMES:
        return tr("Too few games have been played to say.")
    wins, losses = percent(tally.wins, tally), percent(tally.losses, tally)
    lines = [
        tr("{name} begins, and wins {percent}%", name=names[0], percent=wins),
        tr("{name} wins {percent}%", name=names[1], percent=losses),
    ]
    if wins + losses < 100:
        lines.append(tr("{percent}% are drawn", percent=100 - wins - losses))
    return "\n".join(lines)


def ordinary_method(tally: Tally) -> str:
    """Says how the games were played, and the 95 % interval of an even share of them."""
    lower, higher = ORDINARY_LEVELS
    return tr_plural(
        "From {count} game at levels {lower} and {higher}, give or take {error}%.",
        "From {count} games at levels {lower} and {higher}, give or take {error}%.",
        tally.games,
        lower=lower,
        higher=higher,
        error=round(98 / math.sqrt(tally.games)),
    )


def best_play(found: Fairness, names: Names) -> str:
    """Says who wins with best play, and whether that is proved."""
    first, second = names
    wins, lead = found.counts["win"], found.starts[0].expected - 0.5
    if found.result == "draw":
        return tr("Proved: it is a draw.")
    if found.result == "loss":
        return tr("Proved: {second} wins, wherever {first} starts.", first=first, second=second)
    if wins == len(found.starts):
        return tr("Proved: {name} wins, from any start.", name=first)
    if wins and found.counts[None]:
        return tr_plural(
            "Proved: {name} wins, from at least {count} start.",
            "Proved: {name} wins, from at least {count} starts.",
            wins,
            name=first,
        )
    if wins:
        return tr_plural(
            "Proved: {name} wins, from {wins} of the {count} start.",
            "Proved: {name} wins, from {wins} of the {count} starts.",
            len(found.starts),
            name=first,
            wins=wins,
        )
    if found.counts["draw"]:
        return tr("Proved: {name} can get at least a draw.", name=first)
    if abs(lead) < _CLEAR_LEAD:
        return tr("It looks about even, but that is an estimate.")
    return tr("It looks better for {name}, but that is an estimate.", name=names[lead < 0])
