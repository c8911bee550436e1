"""Boards that come with the app."""

from cmath import rect
from collections.abc import Callable
from itertools import cycle
from math import hypot, pi, sin, sqrt, tau
from typing import NamedTuple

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
    sun,
)
from inkplay_engine.drawing import Drawing
from inkplay_engine.text import Text


class Sample(NamedTuple):
    title: Text
    game: str
    draw: Callable[[], Drawing]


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


def _town() -> Drawing:
    composition = Composition(1, templates.grid(8, 8, 1).strokes)
    houses = (
        (20, 55, "red"),
        (105, 85, "blue"),
        (290, 60, "orange"),
        (375, 110, "purple"),
        (460, 70, "red"),
        (635, 60, "blue"),
    )
    for x, height, colour in houses:
        eaves = -1j * height
        walls, roof = (
            [eaves, 0, 70, 70 + eaves],
            [eaves - 7, eaves + 35 - 36j, eaves + 77, eaves - 7],
        )
        window = [eaves + z for z in (12 + 12j, 30 + 12j, 30 + 30j, 12 + 30j, 12 + 12j)]
        composition.draw(colour, walls, roof, window, [40, 40 - 32j, 58 - 32j, 58], at=x - 88j)
    for x in 232, 582:
        composition.draw("green", puff(-66j, 38, 40, 7), at=x - 88j)
        composition.draw("brown", [0, -55j], [-30j, 14 - 50j], at=x - 88j)
    return composition.drawing()


def _castle() -> Drawing:
    composition = Composition(2, templates.grid(6, 6, 2).strokes)
    teeth = [complex(110 + 32 * ((n + 1) // 2), -108 - 28 * (n // 2 % 2)) for n in range(10)]
    tower = [-82j, -160j, -14 - 160j, 124 - 160j, 110 - 160j, 110 - 82j]
    composition.draw(
        "brown", *mirrored(tower, [*teeth, 270 + 1j * teeth[-1].imag], about=270), [-82j, 540 - 82j]
    )
    composition.draw("red", *mirrored([-14 - 160j, 55 - 250j, 124 - 160j], about=270))
    composition.draw(
        "blue",
        *mirrored([*oval(55 - 128j, 15, 18, 0.5, 0.5), 70 - 100j, 40 - 100j, 40 - 128j], about=270),
    )
    for x in 55, 485:
        composition.draw("purple", [-250j, -300j, *curve(-300j, 22 - 300j, 55 - 286j), -274j], at=x)
    composition.draw("orange", *sun(270 - 205j, 26))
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


_SAMPLES = (
    Sample(Text("Vineyard"), "grapes", lambda: templates.bunch(24, 3)),
    Sample(Text("Pyramid"), "black-hole", _pyramid),
    Sample(Text("Cottage"), "magical-squares", _cottage),
    Sample(Text("Town"), "detour", _town),
    Sample(Text("Fish"), "grapes", _fish),
    Sample(Text("Honeycomb"), "black-hole", _honeycomb),
    Sample(Text("Turtle"), "grapes", _turtle),
    Sample(Text("Castle"), "detour", _castle),
    Sample(Text("Flower"), "black-hole", _flower),
    Sample(Text("Stained glass"), "grapes", _stained_glass),
    Sample(Text("Present"), "magical-squares", _present),
    Sample(Text("Balloons"), "grapes", _balloons),
)


def all_samples() -> list[Sample]:
    return list(_SAMPLES)
