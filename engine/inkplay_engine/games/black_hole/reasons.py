"""Says why a move is good, in words that can be checked on the board."""

from inkplay_engine.games.black_hole.position import LeadPosition, risks
from inkplay_engine.games.black_hole.rules import BlackHole, Written, number
from inkplay_engine.text import PluralText, Text


def reason(game: BlackHole, written: Written, move: int, only: bool = False) -> Text:
    """Explains a move. `only` says that every other move is proved to be worse."""
    position = LeadPosition.of(game, written)
    after = position.after(move)
    if len(after.leads) == 1:
        first, second = map(sum, game.swallowed(after.written))
        return Text(
            "Then the black hole swallows {yours} from you and {theirs} from {opponent}.",
            yours=second,
            theirs=first,
        )
    safe, turns = _safe_circles(after), len(after.leads) // 2
    if safe > turns:
        return PluralText(
            "This leaves {count} circle that is a sure win for you, "
            "and {opponent} can fill only {turns}.",
            "This leaves {count} circles that are sure wins for you, "
            "and {opponent} can fill only {turns}.",
            safe,
            turns=turns,
        )
    if position.leads[move] < 0:
        return Text(
            "You are {points} behind around this circle, and now it cannot be the black hole.",
            points=-position.leads[move],
        )
    touching = dict(zip(position.leads, map(len, position.blank_neighbours()), strict=True))
    if not touching[move]:
        return Text(
            "No blank circle touches this one, so your {number} can never be swallowed.",
            number=number(len(written)),
        )
    if touching[move] == min(touching.values()):
        return Text(
            "Nowhere would your {number} touch fewer blank circles.", number=number(len(written))
        )
    if only:
        return Text("Every other move ends worse for you.")
    ahead = sum(lead < 0 for lead in after.leads.values())
    behind = sum(lead > 0 for lead in after.leads.values())
    if ahead > behind:
        return Text(
            "This leaves you ahead at {ahead} of the blank circles, and behind at {behind}.",
            ahead=ahead,
            behind=behind,
        )
    usual = sum(touching.values()) / len(touching)
    if len(written) < len(after.leads) and touching[move] > usual:
        return Text(
            "Spend your small {number} on this crowded circle, "
            "and save the quiet ones for your big numbers.",
            number=number(len(written)),
        )
    if touching[move] < usual:
        return Text(
            "This is one of the quieter circles, so your {number} touches few blank ones.",
            number=number(len(written)),
        )
    return Text("No simple rule decides here, so the computer looked ahead.")


def _safe_circles(position: LeadPosition) -> int:
    """Counts the blanks that would, as the hole, win for whoever wrote last, come what may."""
    risk = risks(position.numbers(), 1)
    blanks = zip(position.leads.values(), position.blank_neighbours(), strict=True)
    return sum(-lead > risk[len(around)] for lead, around in blanks)
