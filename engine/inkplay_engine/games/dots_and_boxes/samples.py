"""Draws the sample boards for Dots and Boxes."""

from cmath import rect

from inkplay_engine.boards import templates
from inkplay_engine.boards.composing import Composition, curve, puff, star, sun
from inkplay_engine.boards.samples import Sample
from inkplay_engine.drawing import Drawing
from inkplay_engine.games.dots_and_boxes.rules import DotsAndBoxes
from inkplay_engine.text import Text


def kite(seed: int = 3) -> Drawing:
    """Draws a patchwork kite, whose spars and seams make twelve patches."""
    composition, lean = Composition(seed), rect(1, 0.5)
    tips = [lean * tip for tip in (-270j, 250, 400j, -250)]
    sides = list(zip(tips, (*tips[1:], tips[0]), strict=True))
    composition.draw(None, [*tips, tips[0]], tips[::2], tips[1::2])
    composition.draw(None, *([0.55 * a, 0.55 * b] for a, b in sides))
    composition.draw(None, *([0.275 * (a + b), 0.5 * (a + b)] for a, b in sides))
    bends = (tips[2], -290 + 350j, -350 + 270j, -320 + 170j, -370 + 80j)
    composition.draw("brown", curve(*bends))
    for at, colour in zip(bends[1:], ("red", "blue", "green", "orange"), strict=True):
        bow = [0j, -26 - 20j, -28 + 16j, 28 - 16j, 26 + 20j, 0j]
        composition.draw(colour, [z * rect(1, at.real / 90) for z in bow], at=at)
    composition.draw("orange", *sun(-320 - 200j, 34))
    composition.draw("blue", puff(190 + 290j, 95, 42, 7))
    return composition.drawing()


def _starry_sky() -> Drawing:
    composition = Composition(5, templates.dots(4, 5, 5).strokes)
    outer, inner = (
        curve(-70 - 20j, -135 + 25j, -125 + 100j, -55 + 120j),
        curve(-55 + 120j, -98 + 85j, -100 + 28j, -70 - 20j),
    )
    composition.draw("orange", outer + inner, star(525 + 40j, 24), star(-95 + 270j, 17))
    composition.draw("purple", star(545 + 290j, 15), star(500 + 170j, 10))
    return composition.drawing()


SAMPLES = (
    Sample(Text("Starry sky"), DotsAndBoxes.name, _starry_sky),
    Sample(Text("Kite"), DotsAndBoxes.name, kite),
)
