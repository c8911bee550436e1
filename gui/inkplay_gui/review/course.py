"""The plot of a game's course."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from inkplay_engine.analysis.steps import Step
from inkplay_engine.analysis.verdicts import Grade, Verdicts
from inkplay_engine.drawing import Point
from inkplay_gui.look.theme import colours
from inkplay_gui.plots.chart import Area, Axis, Chart, Dots, Line, Mark, Symbol, round_ticks
from inkplay_gui.words import tr

_EVEN = 0.5
_SYMBOLS: tuple[Symbol, Symbol] = ("o", "d")
_LONGEST_NAME = 10


def course(line: Sequence[Step], verdicts: Verdicts, names: tuple[str, str]) -> Chart:
    """After each move, who was ahead. The line is solid where that is proved."""
    theme, moves = colours(), len(line) - 1
    outlooks = [verdicts.outlooks.get(line[0].position), *map(verdicts.after, line[:-1])]
    known = {number: chances for number, chances in enumerate(outlooks) if chances}
    points = [(number, chances.expected) for number, chances in known.items()]
    crossed = _with_crossings(points)
    marks: list[Mark] = [
        Area([(x, max(y, _EVEN)) for x, y in crossed], _EVEN, theme.crayons[0]),
        Area([(x, min(y, _EVEN)) for x, y in crossed], _EVEN, theme.crayons[1]),
        Line([(0, _EVEN), (max(1, moves), _EVEN)], theme.edge, width=1),
    ]
    for proved, run in groupby(pairwise(points), lambda ends: all(known[x][1] for x, _ in ends)):
        starts, ends = zip(*run, strict=True)
        marks.append(Line([starts[0], *ends], theme.ink, not proved, 2 if proved else 1.5))
    for player, symbol in enumerate(_SYMBOLS):
        errors = [
            (step.number, known[step.number].expected)
            for step in line
            if step.player == player and step.number in known
            if (verdict := verdicts.moves.get(step)) and verdict.grade >= Grade.MISTAKE
        ]
        marks.append(Dots(errors, theme.pens["red"], symbol, 11 + 3 * player))
    first, second = map(_short, names)
    room = max(1, moves) / 60
    return Chart(
        Axis(
            tr("Move (solid line: proved, dotted: estimated, red: mistakes)"),
            -room,
            max(1, moves) + room,
            round_ticks(0, moves, 12),
        ),
        Axis(tr("Who is ahead"), -0.1, 1.1, [(1, first), (_EVEN, tr("even")), (0, second)]),
        marks,
    )


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _with_crossings(points: Sequence[Point]) -> list[Point]:
    """So that each player's wash ends just where the lead changes hands."""
    crossings = [
        (x + (next_x - x) * (_EVEN - y) / (next_y - y), _EVEN)
        for (x, y), (next_x, next_y) in pairwise(points)
        if (y - _EVEN) * (next_y - _EVEN) < 0
    ]
    return sorted([*points, *crossings])
