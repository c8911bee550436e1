"""Finds by how much each side is ahead through a game of two: in points, or else in time."""

from typing import NamedTuple

from inkplay_engine.analysis.lengths import last_move_number
from inkplay_engine.analysis.review import Review
from inkplay_engine.analysis.verdicts import Chances, Verdicts
from inkplay_gui.i18n import tr
from inkplay_gui.players import elided

_LONGEST_NAME = 10
_FEWEST = 0.25  # of the points: with fewer margins, a scale of margins would mislead


class Margins(NamedTuple):
    """The first player's proved leads, and what the largest would mean for each side."""

    leads: dict[int, int]  # after each number of moves
    top: str
    bottom: str


def margins(
    review: Review, verdicts: Verdicts, chances: dict[int, Chances], names: tuple[str, ...]
) -> Margins:
    """`chances` are the first player's, after each number of moves."""
    first, second = (elided(name, _LONGEST_NAME) for name in names)
    leads, ends = _points(review, verdicts), _last_move_numbers(review)
    enough = max(2, _FEWEST * len(chances))
    if len(leads) >= enough and (most := max(map(abs, leads.values()))):
        # Translators: A player leads by so many points.
        labels = (tr("{name} by {points}", name=name, points=most) for name in (first, second))
        return Margins(leads, *labels)
    if len(ends) >= enough:
        latest = max(ends.values())
        # The sooner a win comes, the larger it is.
        leads = {
            number: (latest - end + 1) * (1 if chances[number].expected > 0.5 else -1)
            for number, end in ends.items()
            if number in chances
        }
        labels = (tr("{name} wins fast", name=name) for name in (first, second))
        return Margins(leads, *labels)
    return Margins({}, first, second)


def _points(review: Review, verdicts: Verdicts) -> dict[int, int]:
    line = review.line
    leads = [verdicts.lead(line[0].position), *map(verdicts.lead_after, line[:-1])]
    return {number: lead for number, lead in enumerate(leads) if lead is not None}


def _last_move_numbers(review: Review) -> dict[int, int]:
    line, findings = review.line, review.findings
    opening = findings.get(line[0].position)
    ends = [
        last_move_number(line[0], opening.best, findings) if opening else None,
        *(last_move_number(step, step.move, findings) for step in line[:-1]),
    ]
    return {number: end for number, end in enumerate(ends) if end is not None}
