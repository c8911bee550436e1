from typing import NamedTuple
from inkplay_engine.ai.detour.layout import Floats


class Weights(NamedTuple):
    placing: Floats
    turning: Floats
    tempo: float
    slope: float
    slack: float


def weights(game):
    from array import array

    n = game.size
    return Weights(
        *(
            array("d", [w * (0.6 if s % (n + 1) == 0 else 1) for s in range(n * n)])
            for w in (0.1, 0.1)
        ),
        1.1,
        0.3,
        0.2,
    )
