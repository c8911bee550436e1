"""Plots each player's chances through a game."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from inkplay_engine.analysis.steps import Step
from inkplay_engine.analysis.verdicts import Chances, Grade, Verdicts
from inkplay_engine.drawing import Point
from inkplay_gui.i18n import tr
from inkplay_gui.plots.chart import Area, Axis, Chart, Dots, Line, Mark, Symbol, round_ticks
from inkplay_gui.theme.style import colours

_EVEN = 0.5
_SYMBOLS: tuple[Symbol, ...] = ("o", "d", "s", "t1")  # like the seats' tokens
_LONGEST_NAME = 10


def chances_chart(line: Sequence[Step], verdicts: Verdicts, names: tuple[str, ...]) -> Chart:
    """Shows who was ahead after each move. A line is solid where that is proved."""
    theme, moves = colours(), max(1, len(line) - 1)
    marks: list[Mark] = []
    if len(names) == 2:  # one line serves both, as one player's gain is the other's loss
        known = _chances(line, verdicts, 0)
        crossed = _with_crossings([(number, each.expected) for number, each in known.items()])
        marks += [
            Area([(x, max(y, _EVEN)) for x, y in crossed], _EVEN, theme.crayons[0]),
            Area([(x, min(y, _EVEN)) for x, y in crossed], _EVEN, theme.crayons[1]),
            Line([(0, _EVEN), (moves, _EVEN)], theme.edge, width=1),
            *_lines(known, theme.ink),
            *(_mistakes(line, verdicts, player, known) for player in range(2)),
        ]
        # Translators: Both players have the same chances.
        ticks = [(1, _short(names[0])), (_EVEN, tr("even")), (0, _short(names[1]))]
        chances = Axis(tr("Who is ahead"), -0.1, 1.1, ticks)
    else:
        for player in range(len(names)):
            known = _chances(line, verdicts, player)
            marks += [
                *_lines(known, theme.players[player]),
                _mistakes(line, verdicts, player, known),
            ]
        chances = Axis(tr("Chances"), -0.1, 1.1, [(1, tr("a win")), (0, tr("a loss"))])
    title = tr("Move (solid line: proved, dotted: estimated, red: mistakes)")
    room = moves / 60
    return Chart(
        Axis(title, -room, moves + room, round_ticks(0, len(line) - 1, 12)), chances, marks
    )


def _chances(line: Sequence[Step], verdicts: Verdicts, player: int) -> dict[int, Chances]:
    """Gives a player's chances after each number of moves, where they are known."""
    start = verdicts.outlook(line[0].position, player)
    outlooks = [start, *(verdicts.after(step, player) for step in line[:-1])]
    return {number: chances for number, chances in enumerate(outlooks) if chances}


def _lines(known: dict[int, Chances], colour: str) -> Iterator[Line]:
    points = [(number, chances.expected) for number, chances in known.items()]
    for proved, run in groupby(
        pairwise(points), lambda ends: all(known[x].proved for x, _ in ends)
    ):
        starts, ends = zip(*run, strict=True)
        yield Line([starts[0], *ends], colour, not proved, 2 if proved else 1.5)


def _mistakes(
    line: Sequence[Step], verdicts: Verdicts, player: int, known: dict[int, Chances]
) -> Dots:
    points = [
        (step.number, known[step.number].expected)
        for step in line
        if step.player == player and step.number in known
        if (verdict := verdicts.moves.get(step)) and verdict.grade >= Grade.MISTAKE
    ]
    return Dots(points, colours().pens["red"], _SYMBOLS[player], 14 if player else 11)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _with_crossings(points: Sequence[Point]) -> list[Point]:
    """Adds the points where the lead changes hands, so that each wash ends just there."""
    crossings = [
        (x + (next_x - x) * (_EVEN - y) / (next_y - y), _EVEN)
        for (x, y), (next_x, next_y) in pairwise(points)
        if (y - _EVEN) * (next_y - _EVEN) < 0
    ]
    return sorted([*points, *crossings])
