"""Plays an expected line out as ghost moves. Begun from a view, it has no secret to show."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from inkplay_engine.game import AnyGame, Chance, Turn
from inkplay_engine.session import Snapshot
from inkplay_engine.text import InkplayError


class Ghost(NamedTuple):
    """A move that is only imagined, with the positions around it."""

    move: str
    player: int
    before: Any  # a view
    after: Snapshot


def ghosts(game: AnyGame, view: Any, line: Sequence[str]) -> list[Ghost]:
    """Lists the players' moves of a line, as far as the view allows them. Cards are only dealt."""
    found: list[Ghost] = []
    for move in line:
        status, before = game.status(view), view
        try:
            view = game.apply(view, game.read(move))
        except InkplayError:
            break
        if not isinstance(status, Turn):
            continue
        if status.blind and game.guess(before, Random(0)) != before:
            # This answers a move that the view lacks, so the rules cannot say what comes of it.
            return [*found, Ghost(move, status.player, before, Snapshot(view, status))]
        after = game.status(view)
        shown = Turn(after.player) if isinstance(after, Chance) else after
        found.append(Ghost(move, status.player, before, Snapshot(view, shown)))
    return found
