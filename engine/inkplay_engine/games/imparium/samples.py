"""Draws the sample board for Imparium."""

from itertools import pairwise
from math import sin

from inkplay_engine.boards.composing import Composition, Line, puff, shares, sun
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.imparium.rules import Imparium
from inkplay_engine.text import Text

_WIDTH, _ROW = 720, 96
# Where each row is cut. No cut lies close to one in the next row, so that no border is in doubt.
_CUTS = (
    (130, 240, 365, 480, 600),
    (85, 185, 300, 420, 535, 640),
    (135, 245, 360, 475, 590),
    (90, 195, 305, 415, 525, 635),
    (140, 250, 360, 470, 585),
)


def _on_hills(*places: complex) -> Line:
    """Makes a line through places of a flat map, which is then draped over hills."""
    flat = (a + (b - a) * share for a, b in pairwise(places) for share in shares(24))
    return [
        z + complex(9 * sin(z.imag / 75 + z.real / 260), 20 * sin(z.real / 115 + z.imag / 330))
        for z in flat
    ]


def farm() -> Drawing:
    """Draws a patchwork of fields under a barn."""
    composition, depth = Composition(4), _ROW * len(_CUTS)
    tops = range(0, depth + 1, _ROW)
    composition.draw(None, *(_on_hills(complex(-4, y), complex(_WIDTH + 4, y)) for y in tops))
    composition.draw(None, *(_on_hills(x - 4j, complex(x, depth + 4)) for x in (0, _WIDTH)))
    for y, cuts in zip(tops, _CUTS, strict=False):
        composition.draw(None, *(_on_hills(complex(x, y), complex(x, y + _ROW)) for x in cuts))
    barn = [0j, -58j, 18 - 92j, 55 - 112j, 92 - 92j, 110 - 58j, 110, 0]
    door = [32, 32 - 46j, 78 - 46j, 78, 32 - 46j], [32, 78 - 46j]
    composition.draw("red", barn, *door, at=135 - 12j)
    for foot in 300 - 12j, 40 - 16j:
        composition.draw("green", puff(-58j, 32, 34, 7), at=foot)
        composition.draw("brown", [0, -48j], [-26j, 12 - 44j], at=foot)
    composition.draw("orange", *sun(610 - 92j, 24))
    return composition.drawing()


SAMPLES = (Sample(Text("Farm"), Imparium.name, farm),)
