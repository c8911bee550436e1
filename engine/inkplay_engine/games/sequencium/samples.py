"""Draws the sample boards for Sequencium."""

from cmath import rect
from math import tau

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import Composition, curve, mirrored, oval, puff, scales, sun
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.sequencium.rules import Sequencium
from inkplay_engine.text import Text


def tree(seed: int = 3) -> Drawing:
    """Draws a tree whose crown is a board of 31 clumps of leaves."""

    def place(out: float, along: float) -> complex:
        spot = rect(56 + 88 * out, tau * along)
        return complex(1.2 * spot.real, spot.imag)

    composition = Composition(seed)
    rings = [
        [(n + shift) / count for n in range(count + 1)]
        for count, shift in ((6, 0.375), (12, 0.25), (12, 0.75))
    ]
    composition.draw(None, oval(0, 1.2 * 56, 56), *scales(place, rings, 0.25))
    composition.draw("brown", *mirrored(curve(50 + 345j, 46 + 410j, 62 + 460j, 105 + 490j)))
    composition.draw("green", curve(-330 + 500j, -150 + 490j, 120 + 496j, 330 + 488j))
    composition.draw("orange", *sun(-420 - 280j, 30))
    composition.draw("blue", puff(430 - 290j, 70, 36, 7))
    return composition.drawing()


def _trellis() -> Drawing:
    composition = Composition(4, templates.grid(6, 6, 4).strokes)
    for x, colour in (70, "red"), (270, "purple"), (470, "orange"):
        pot = [-42 + 640j, -30 + 705j, 30 + 705j, 42 + 640j, -42 + 640j]
        composition.draw("brown", pot, at=x)
        composition.draw("green", curve(640j, 4 + 625j, 610j), at=x)
        composition.draw(colour, puff(590j, 24, 24, 6), at=x)
    composition.draw("orange", *sun(640 + 50j, 28))
    return composition.drawing()


SAMPLES = (
    Sample(Text("Trellis"), Sequencium.name, _trellis),
    Sample(Text("Oak tree"), Sequencium.name, tree),
)
