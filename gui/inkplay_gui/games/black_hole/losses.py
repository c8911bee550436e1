"""What each player would lose if a circle were the hole, in numbers, words and a little tag."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsItem

from inkplay_engine.board import Board
from inkplay_engine.drawing import Point
from inkplay_engine.games.black_hole.rules import Written, number
from inkplay_gui.canvas.shapes import group, rounded, shape, token, writing
from inkplay_gui.theme.style import DARK

SPACE = "#120f1c"  # the colour of the hole, in both themes

Losses = tuple[tuple[int, ...], ...]  # each player's numbers


def losses_around(board: Board, written: Written, circle: int) -> Losses:
    """Lists the numbers that touch a circle so far."""
    touching = [ply for ply, cell in enumerate(written) if cell in board.neighbours[circle]]
    return tuple(tuple(number(ply) for ply in touching if ply % 2 == player) for player in (0, 1))


def working(numbers: Sequence[int]) -> str:
    """Writes a sum out, such as "2 + 3 = 5", or just its total if there is nothing to add."""
    terms = " + ".join(map(str, numbers)) + " =\N{NO-BREAK SPACE}" if len(numbers) > 1 else ""
    return f"{terms}{sum(numbers)}"


def losses_tag(losses: Losses, centre: Point, radius: float) -> QGraphicsItem:
    """Draws each player's token and total on a dark tag, which fits a circle of this radius."""
    x, y = centre
    box = QRectF(x - 0.9 * radius, y - 0.31 * radius, 1.8 * radius, 0.62 * radius)
    parts = [shape(rounded(box, 0.31 * radius), SPACE, DARK.edge, 0.03 * radius)]
    for player, lost in enumerate(losses):
        left, colour = x + (0.78 * player - 0.62) * radius, DARK.players[player]
        room = QPointF(0.44, 0.44) * radius
        parts.append(shape(token(player, (left, y), 0.1 * radius), colour))
        parts.append(
            writing(str(sum(lost)), (left + 0.37 * radius, y), 0.38 * radius, colour, room)
        )
    return group(*parts)
