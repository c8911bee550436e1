"""Works out the best score of every choice against every other, millions of squares at a time."""

from collections.abc import Generator, Sequence
from itertools import combinations_with_replacement, permutations, product

import numpy as np
from numpy.typing import NDArray

from inkplay_engine.games.magical_squares.choices import Choice
from inkplay_engine.games.magical_squares.rules import CENTRE, CORNERS, EDGES, LINES

_THROUGH_CENTRE = [line for line in LINES if CENTRE in line]
_SIDES = [line for line in LINES if CENTRE not in line]
_BATCH = 32  # choices between two pauses


class _Patterns:
    """Holds the sums of four lines as sets of bits, moved down to start at bit 0.

    The centre shifts all the lines through it alike, so only these patterns affect a best score.
    """

    def __init__(
        self, lines: Sequence[tuple[int, ...]], corners: NDArray[np.int_], highest: int
    ) -> None:
        in_corners = np.array([np.isin(CORNERS, line) for line in lines], dtype=int)
        in_edges = np.array([np.isin(EDGES, line) for line in lines], dtype=int)
        self.spread = int((in_corners + in_edges).sum(axis=1).max()) * (highest - 1)
        width = 2 * self.spread + 1
        sums = np.zeros((4, width**3), dtype=int)
        sums[1:] = np.indices((width,) * 3).reshape(3, -1) - self.spread
        sums -= sums.min(axis=0)
        sums[:, sums.max(axis=0) > self.spread] = 0  # these cannot occur
        masks, self._ids = np.unique(np.bitwise_or.reduce(1 << sums), return_inverse=True)
        self.masks = masks.astype(np.uint32)
        # The three differences from the first sum are the digits of an index. It is linear, so
        # the corners' share and the edges' share can be worked out apart.
        digits = np.array([-(width**2) - width - 1, width**2, width, 1])
        edges = np.array(list(product(range(1, highest + 1), repeat=4)))
        self._corners = corners @ (digits @ in_corners) + width**3 // 2
        self._edges = edges @ (digits @ in_edges)

    def ids(self, batch: slice) -> NDArray[np.intp]:
        """Gives the pattern for each of these choices of corners with every order of edges."""
        return np.asarray(self._ids[self._corners[batch, None] + self._edges])


def best_scores(choices: Sequence[Choice], highest: int) -> Generator[None, None, NDArray[np.int8]]:
    """Returns the most that each row's choice scores against each column's. It pauses often."""
    sides = _Patterns(_SIDES, np.array(choices), highest)
    yield
    spokes = _Patterns(_THROUGH_CENTRE, np.array(choices), highest)
    shared = np.zeros((len(sides.masks), len(spokes.masks)), dtype=np.uint8)
    for lift in range(-spokes.spread, sides.spread + 1):
        yield
        lifted = spokes.masks << lift if lift > 0 else spokes.masks >> -lift
        np.maximum(shared, np.bitwise_count(sides.masks[:, None] & lifted), out=shared)
    different = np.bitwise_count(sides.masks)[:, None] + np.bitwise_count(spokes.masks) - shared

    bags: list[Choice] = list(combinations_with_replacement(range(highest), 4))
    orders = np.array([list(permutations(bag)) for bag in bags]) @ highest ** np.arange(4)
    rows = []
    for first in range(0, len(choices), _BATCH):
        yield
        batch = slice(first, first + _BATCH)
        rows.append(different[sides.ids(batch), spokes.ids(batch)][:, orders].min(axis=2))
    column = {bag: number for number, bag in enumerate(bags)}
    columns = [column[tuple(sorted(corner - 1 for corner in choice))] for choice in choices]
    return np.asarray(len(LINES) - np.vstack(rows)[:, columns], dtype=np.int8)
