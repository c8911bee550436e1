"""Draws the sample boards for Detour."""

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import (
    Composition,
    curve,
    mirrored,
    oval,
    puff,
    sun,
)
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.detour.rules import Detour
from inkplay_engine.text import Text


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


SAMPLES = (
    Sample(Text("Town"), Detour.name, _town),
    Sample(Text("Castle"), Detour.name, _castle),
)
