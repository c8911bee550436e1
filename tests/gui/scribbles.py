import math
from random import Random

from inkplay_engine.drawing import Drawing, Stroke


def scribbles(count, length=300, seed=0):
    """Long wandering strokes that lie all over each other."""
    rng = Random(seed)

    def points():
        x, y, angle = rng.uniform(0, 900), rng.uniform(0, 650), rng.uniform(0, math.tau)
        for _ in range(length):
            angle += rng.gauss(0, 0.35)
            x, y = x + 5 * math.cos(angle), y + 5 * math.sin(angle)
            yield round(x, 2), round(y, 2)

    return Drawing(tuple(Stroke(tuple(points())) for _ in range(count)))
