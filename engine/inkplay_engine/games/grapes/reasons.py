"""Says why a move is good, in words that can be checked on the board."""

from inkplay_engine.games.grapes.position import UNPLACED, BitPosition
from inkplay_engine.games.grapes.ranking import evaluator_for
from inkplay_engine.text import PluralText, Text


def reason(position: BitPosition, move: int, only_win: bool = False) -> Text:
    """Explains a move. `only_win` says that it is proved to win, and every other to lose."""
    after = position.after(move)
    yours, theirs = position.shares_after(move)
    if position.me != UNPLACED and not after.moves():
        return _cut(yours, theirs)
    if len(position.moves()) == 1:
        return Text("This is your only move.")
    if position.apart():
        return _walk(after)
    if after.apart() and yours > theirs:
        return _cut(yours, theirs)
    if only_win:
        return Text("This is the only move that wins against best play.")
    if position.you == UNPLACED:
        return _start(position, move)
    return Text(
        "From here you get to {yours} of the grapes first, and {opponent} to {theirs}.",
        yours=yours,
        theirs=theirs,
    )


def _cut(yours: int, theirs: int) -> Text:
    if theirs == 0:
        return Text("This leaves {opponent} with no grape to go to.")
    if theirs == 1:
        return Text("This cuts {opponent} off with one grape to your {yours}.", yours=yours)
    return PluralText(
        "This cuts {opponent} off with {count} grape to your {yours}.",
        "This cuts {opponent} off with {count} grapes to your {yours}.",
        theirs,
        yours=yours,
    )


def _walk(after: BitPosition) -> Text:
    after = after.in_play()[0]
    moves = 1 + evaluator_for(after, lambda: False).stamina(after)
    if moves == 1:
        return Text("The flies are apart, and this is the last move that you can make.")
    return PluralText(
        "The flies are apart, and this way you can last {count} move.",
        "The flies are apart, and this way you can last {count} moves.",
        moves,
    )


def _start(position: BitPosition, move: int) -> Text:
    rings = list(position.rings(move))
    if sum(rings) | 1 << move != position.free:
        return Text("From here you can get to {count} of the grapes.", count=sum(rings).bit_count())
    if len(rings) == 1:
        return Text("This grape borders all the others.")
    return PluralText(
        "From here no grape is more than {count} move away.",
        "From here no grape is more than {count} moves away.",
        len(rings),
    )
