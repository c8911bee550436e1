"""One border to add or remove that leaves the first player exactly one winning start."""

from dataclasses import dataclass
from typing import Literal

from inkplay_engine.ai.grapes.lookahead import WON, look_ahead
from inkplay_engine.ai.grapes.position import Position
from inkplay_engine.board import Board, Border
from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes import Bunch


@dataclass(frozen=True)
class Suggestion:
    verdict: Literal["not-needed", "add", "remove", "none-found"]
    border: Border | None = None
    start: int | None = None  # the one winning start
    complete: bool = True  # False if time ran out on a board that might have been the answer


def fairer(board: Board, clock: Clock) -> Suggestion:
    borders = set(board.borders())
    for border in [None, *sorted(borders)]:
        changed = Board.of(board.size, borders - {border})
        scores = look_ahead(Position.of(changed, Bunch()), clock)
        if any(abs(score) != WON for score in scores.values()):
            return Suggestion("none-found", complete=False)
        starts = [start for start, score in scores.items() if score == WON]
        if len(starts) == 1:
            return Suggestion("remove" if border else "not-needed", border, starts[0])
    return Suggestion("none-found")
