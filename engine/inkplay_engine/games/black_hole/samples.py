"""Draws the sample boards for Black Hole."""

from cmath import rect
from math import tau

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import (
    Composition,
    comb,
    curve,
    mirrored,
    oval,
    puff,
    scales,
    shares,
    star,
)
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.text import Text


def _pyramid() -> Drawing:
    composition = Composition(1, templates.pyramid(6, 1).strokes)
    composition.draw(
        "orange",
        star(-130 - 10j, 22),
        star(-290 + 200j, 16),
        star(265 + 215j, 20),
        star(110 - 30j, 13),
    )
    ring = [-240 + 70j + z * rect(1, -0.35) for z in oval(0, 66, 15, -0.14, 0.78)]
    composition.draw("blue", oval(-240 + 70j, 36), ring)
    composition.draw(
        "purple",
        *(
            [225 + 70j + rect(5 + 58 * t, 6.5 * t + arm * tau / 3) for t in shares(36)]
            for arm in range(3)
        ),
    )
    return composition.drawing()


def _honeycomb() -> Drawing:
    composition = Composition(7)
    composition.draw(None, *comb((3, 4, 5, 4, 3), 100)[0])
    for at, facing in (275 - 205j, -1), (-285 + 205j, 1):
        stripes = [oval(x - 6, 6, h, -0.25, 0.5) for x, h in ((-18, 21), (-2, 25), (14, 23))]
        for colour, lines in (
            ("orange", [oval(0, 40, 26)]),
            (
                "brown",
                [
                    *stripes,
                    oval(26 - 5j, 2),
                    [-40 + 0j, -54 + 0j],
                    curve(30 - 18j, 36 - 34j, 48 - 38j),
                ],
            ),
            ("blue", [oval(-16 - 44j, 14, 20), oval(10 - 46j, 12, 20)]),
        ):
            composition.draw(
                colour, *([complex(facing * z.real, z.imag) for z in line] for line in lines), at=at
            )
    for at, colour in (-260 - 190j, "purple"), (262 + 195j, "red"):
        composition.draw(colour, puff(at, 42, 42, 6))
        composition.draw("orange", oval(at, 12))
    return composition.drawing()


def _flower() -> Drawing:
    def place(out: float, along: float) -> complex:
        return rect(62 + 72 * out + 10 * out**2, tau * along)

    composition = Composition(6)
    rings = [[(n + shift) / 8 for n in range(9)] for shift in (0.25, 0.75)]
    composition.draw(None, oval(0, 62), *scales(place, rings, 0.55))
    composition.draw("green", curve(place(2, 0.219), 40 + 380j, 45 + 520j))
    composition.leaf(42 + 470j, 270 + 350j)
    composition.leaf(42 + 490j, -190 + 385j)
    wings = curve(0, -22 - 42j, -55 - 45j, -50 - 8j, -8 + 3j, -40 + 22j, -30 + 45j, 8j)
    composition.draw(
        "purple", *mirrored(wings, curve(-12j, -4 - 35j, -12 - 52j)), [-14j, 28j], at=335 - 235j
    )
    return composition.drawing()


SAMPLES = (
    Sample(Text("Pyramid"), BlackHole.name, _pyramid),
    Sample(Text("Honeycomb"), BlackHole.name, _honeycomb),
    Sample(Text("Flower"), BlackHole.name, _flower),
)
