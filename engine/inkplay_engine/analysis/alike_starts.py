"""Groups the first moves of a game that mirror each other, and so must be worth the same."""

from collections import defaultdict

from inkplay_engine.clock import Clock
from inkplay_engine.game import Game, Move, State
from inkplay_engine.search.symmetry import orbits


def alike_starts(game: Game[State, Move], clock: Clock) -> list[list[Move]]:
    """Gives every first move in one group. Those left when time runs out stay apart."""
    starts, symmetry = game.legal(game.start()) or (), game.symmetry()
    if symmetry is None:
        return [[move] for move in starts]
    colours = symmetry.colours or [0] * len(symmetry.neighbours)
    found = orbits(symmetry.neighbours, colours, clock.part(0.7))
    ways = {tuple(way) for orbit in found for way in orbit.values()}
    left = defaultdict(list)
    for move in starts:
        left[symmetry.cells_of(move)].append(move)
    groups = []
    while left:
        reached = [next(iter(left))]
        group = left.pop(reached[0])
        for cells in reached:
            for way in () if clock.expired() else ways:
                if (image := type(cells)(way[cell] for cell in cells)) in left:
                    reached.append(image)
                    group += left.pop(image)
        groups.append(group)
    return groups
