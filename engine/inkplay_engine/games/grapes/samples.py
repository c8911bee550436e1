"""Draws the sample boards for Bunch of Grapes."""

from cmath import rect
from itertools import cycle
from math import hypot, pi, sin, sqrt, tau

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import (
    Composition,
    comb,
    curve,
    oval,
    puff,
    scales,
    shares,
)
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.grapes.rules import Grapes
from inkplay_engine.text import Text


def _fish() -> Drawing:
    def place(out: float, along: float) -> complex:
        x = -230 + 88 * out
        return complex(x + 30 * sin(pi * along) * (1 - out / 6), (2 * along - 1) * depth(x))

    def depth(x: float) -> float:
        return 45 + 170 * sqrt(sin(pi * (x + 400) / 745))

    three, four, five = (0, 0.37, 0.63, 1), (0, 0.27, 0.5, 0.73, 1), (0, 0.18, 0.39, 0.61, 0.82, 1)
    composition = Composition(4)
    sides = [[place(6 * t, along) for t in shares(40)] for along in (0, 1)]
    composition.draw(
        None,
        [place(0, t) for t in shares(20)],
        *sides,
        *scales(place, (four, five, four, five, four, three), 0.35),
    )
    top, bottom, root = place(0, 0), place(0, 1), place(6, 0)
    composition.draw(
        "orange",
        curve(top, -320 - 115j, -390 - 45j, -410 - 5j),
        [-410 - 5j, -365 + 22j, -400 + 42j],
        curve(-400 + 42j, -330 + 112j, bottom),
    )
    composition.draw(
        "blue",
        oval(-295 - 45j, 22),
        oval(-299 - 45j, 8),
        oval(-455 - 70j, 12),
        oval(-480 - 130j, 18),
        oval(-445 - 200j, 25),
    )
    tail = curve(root, 390 - 150j, 490 - 190j) + curve(490 - 190j, 460 - 90j, 430)
    for half in (
        tail,
        curve(350 - 45j, 400 - 85j, 445 - 125j),
        curve(355 - 12j, 385 - 22j, 415 - 35j),
    ):
        composition.draw("orange", half, [z.conjugate() for z in half])
    composition.draw(
        "red",
        curve(place(1, 0), -70 - 285j, 50 - 310j, 130 - 295j)
        + curve(130 - 295j, 110 - 240j, place(4.2, 0)),
        curve(place(2, 0), -10 - 265j, 40 - 285j),
        curve(place(3, 0), 60 - 245j, 90 - 265j),
    )
    composition.draw(
        "red",
        curve(place(2, 1), -10 + 275j, 80 + 295j) + curve(80 + 295j, 65 + 250j, place(3.3, 1)),
    )
    return composition.drawing()


def _turtle() -> Drawing:
    def rim(toward: complex) -> complex:
        return toward / hypot(toward.real / 315, toward.imag / 235)

    composition = Composition(5)
    walls, corners = comb((3, 4, 3), 108)
    composition.draw(None, oval(0, 315, 235, turns=1.01), *walls, *([z, rim(z)] for z in corners))
    fore = curve(rim(2 - 1.5j), 235 - 255j, 150 - 345j, 20 - 365j) + curve(
        20 - 365j, 85 - 300j, rim(1 - 2.3j)
    )
    hind = curve(rim(-1 - 1.2j), -240 - 260j, -345 - 255j) + curve(
        -345 - 255j, -315 - 185j, rim(-2 - 1j)
    )
    cheek = curve(rim(6 - 1j), 360 - 55j, 420 - 68j, 472 - 42j, 490)
    for half in fore, hind, cheek, [rim(-12 - 1j), -390 + 0j], oval(435 - 28j, 7):
        composition.draw("green", half, [z.conjugate() for z in half])
    composition.draw("blue", oval(470 - 125j, 12), oval(430 - 180j, 18), oval(475 - 245j, 24))
    for y in 200j, 260j:
        composition.draw("blue", [330 + y + 160 * t + 9j * sin(2 * tau * t) for t in shares(24)])
    return composition.drawing()


def _stained_glass() -> Drawing:
    def above(out: float, along: float) -> complex:
        return rect(70 + 80 * out, -pi * along)

    def below(out: float, along: float) -> complex:
        return complex(460 * along - 230, 360 - 120 * out)

    composition = Composition(8)
    frame = [230 + 0j, 230 + 360j, -230 + 360j, -230 + 0j, 230 + 0j]
    panes = scales(below, (shares(4), (0, 0.14, 0.38, 0.62, 0.86, 1)), 0.4)
    mullions = [[below(2.4, along), below(3, along)] for along in (0.26, 0.5, 0.74)]
    rays = scales(above, (shares(3), (0, 0.2, 0.42, 0.58, 0.8, 1)), 0)
    composition.draw(None, frame, oval(0, 70, 70, 0.5, 0.5), *rays, *panes, *mullions)
    composition.draw(
        "brown",
        [-262 + 385j, *oval(0, 262, 262, 0.5, 0.5), 262 + 385j],
        [-295 + 385j, 295 + 385j, 295 + 412j, -295 + 412j, -295 + 385j],
    )
    composition.draw("green", curve(-300 + 380j, -285 + 270j, -305 + 150j, -285 + 20j, -270 - 110j))
    for base in -290 + 320j, -295 + 200j, -298 + 80j, -280 - 40j:
        composition.leaf(base, base - 68 - 52j)
    for at, colour in (312 + 300j, "red"), (345 + 335j, "purple"), (300 + 235j, "orange"):
        composition.draw(colour, puff(at, 22, 22, 5))
        composition.draw("green", curve(at + 22j, (at + 305 + 410j) / 2 + 4, 300 + 410j))
    return composition.drawing()


def _balloons() -> Drawing:
    composition = Composition(9)
    colours = cycle(("red", "blue", "orange", "purple", "green"))
    for row, width in enumerate((3, 4, 5, 6, 5, 4)):
        for n in range(width):
            at = complex(90 * (n - (width - 1) / 2), 92 * row)
            composition.draw(None, oval(at, 45, 53, composition.hand.random.random()))
            composition.draw(colour := next(colours), oval(at, 31, 38, 0.55, 0.13))
            if row == 5:
                knot = at + 54j
                composition.draw(
                    colour,
                    [knot, knot - 7 + 11j, knot + 7 + 11j, knot],
                    curve(knot + 11j, 0.55 * at.real + 590j, 0.2 * at.real + 650j),
                )
    composition.draw(
        "brown",
        [-48 + 650j, 48 + 650j, 38 + 715j, -38 + 715j, -48 + 650j],
        [-44 + 672j, 44 + 672j],
        [-41 + 694j, 41 + 694j],
    )
    composition.draw(
        "blue",
        puff(-235 + 620j, 75, 34, 7),
        puff(240 + 670j, 60, 28, 6),
        puff(265 + 20j, 62, 28, 6),
    )
    return composition.drawing()


SAMPLES = (
    Sample(Text("Vineyard"), Grapes.name, lambda: templates.bunch(24, 3)),
    Sample(Text("Fish"), Grapes.name, _fish),
    Sample(Text("Turtle"), Grapes.name, _turtle),
    Sample(Text("Stained glass"), Grapes.name, _stained_glass),
    Sample(Text("Balloons"), Grapes.name, _balloons),
)
