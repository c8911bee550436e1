"""Draws the sample boards for Magical Squares."""

from itertools import cycle

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import (
    Composition,
    curve,
    mirrored,
    oval,
    puff,
    star,
)
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.magical_squares.rules import MagicalSquares
from inkplay_engine.text import Text


def _cottage() -> Drawing:
    composition = Composition(1, templates.grid(3, 3, 1).strokes)
    composition.draw(
        "red",
        [-48 - 16j, 135 - 150j, 318 - 16j, -48 - 16j],
        [205 - 99j, 205 - 135j, 240 - 135j, 240 - 73j],
    )
    composition.draw("orange", oval(0, 17), [-17, 17], [-17j, 17j], at=135 - 104j)
    composition.draw("blue", curve(222 - 148j, 232 - 168j, 258 - 168j, 270 - 186j, 298 - 184j))
    composition.draw("green", [-30 + 345j, 300 + 345j])
    for x, colour in zip(range(5, 270, 65), cycle(("red", "purple")), strict=False):
        composition.draw(colour, puff(300j, 15, 15, 5), at=x)
        composition.draw(
            "green",
            [314j, 345j],
            curve(-14 + 328j, -5 + 333j, 343j),
            curve(343j, 5 + 333j, 14 + 328j),
            at=x,
        )
    return composition.drawing()


def _present() -> Drawing:
    composition = Composition(3, templates.grid(3, 3, 3).strokes)
    loop = curve(-14 - 36j, -55 - 92j, -105 - 100j, -112 - 52j, -65 - 26j, -16 - 28j)
    fold = curve(-18 - 34j, -48 - 50j, -72 - 68j)
    composition.draw("blue", [-18 - 14j, -18 - 82j, 288 - 82j, 288 - 14j, -18 - 14j])
    composition.draw("red", oval(-32j, 16), *mirrored(loop, fold), at=135 - 66j)
    composition.draw("orange", star(-14 - 125j, 17), star(285 - 165j, 14), star(135 - 172j, 12))
    composition.draw("purple", star(-8 - 180j, 11), star(284 - 112j, 12))
    return composition.drawing()


SAMPLES = (
    Sample(Text("Cottage"), MagicalSquares.name, _cottage),
    Sample(Text("Present"), MagicalSquares.name, _present),
)
