"""Draws the sample boards for Collector."""

from itertools import pairwise
from math import pi, sin, sqrt

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import Composition, curve, mirrored, oval, scales, shares, star
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.collector.rules import Collector
from inkplay_engine.text import Text


def pineapple() -> Drawing:
    """Draws a pineapple that lies on its side, so that it fills a wide window."""

    def place(out: float, along: float) -> complex:
        girth = 120 + 140 * sqrt(sin(pi * (out + 0.3) / 7.9))
        return complex(86 * out - 34 * sin(pi * along) * (1 - out / 3.5), (2 * along - 1) * girth)

    four, five = (0, 0.27, 0.5, 0.73, 1), shares(5)
    six = (0, 0.15, 0.32, 0.5, 0.68, 0.85, 1)
    composition = Composition(3)
    sides = [[place(7 * t, along) for t in shares(40)] for along in (0, 1)]
    skin = scales(place, (four, five, six, five, six, five, four), 0.3)
    composition.draw(None, [place(0, t) for t in shares(20)], *sides, *skin)
    tips = 760 - 235j, 850 - 135j, 885, 850 + 135j, 760 + 235j
    notches = 622 - 150j, 705 - 88j, 735 - 30j, 735 + 30j, 705 + 88j, 622 + 150j
    for tip, (before, after) in zip(tips, pairwise(notches), strict=True):
        foot, swell = (before + after) / 2, (after - before) / 7
        edges = ((before, -swell), (after, swell))
        composition.draw("green", *(curve(z, (z + tip) / 2 + out, tip) for z, out in edges))
        composition.draw("green", [foot + (tip - foot) * t for t in (-0.15, 0.6)])
    return composition.drawing()


def _jewel_box() -> Drawing:
    composition = Composition(5, templates.grid(5, 7, 5).strokes)
    lid = curve(-30 - 30j, 10 - 120j, 150 - 165j, 315 - 175j)
    foot = [20 + 480j, 35 + 515j, 95 + 515j, 110 + 480j]
    side = [315 - 30j, -30 - 30j, -30 + 480j, 315 + 480j]
    composition.draw("brown", *mirrored(lid, side, foot, about=315))
    composition.draw("orange", oval(315 - 100j, 34), star(-95 + 40j, 26), star(725 + 330j, 22))
    composition.draw("brown", oval(315 - 108j, 9), [315 - 99j, 315 - 82j])
    gem = [-32 - 8j, -18 - 26j, 18 - 26j, 32 - 8j, 30j, -32 - 8j, 32 - 8j]
    for colour, at in ("red", 170 - 92j), ("blue", 460 - 92j):
        composition.draw(colour, gem, at=at)
    return composition.drawing()


SAMPLES = (
    Sample(Text("Pineapple"), Collector.name, pineapple),
    Sample(Text("Jewel box"), Collector.name, _jewel_box),
)
