"""This turns the lines of a sheet into the strokes of a drawing."""

import numpy as np

from inkplay_engine.drawing import Stroke
from inkplay_engine.ink.paths import simplified, xy
from inkplay_engine.photo.lines import PenLines

# A stroke's width in the drawing with no pressure and with full pressure.
_THINNEST, _THICKEST = 1.44, 5.0
_LEAST_SCALE, _MOST_SCALE = 0.3, 0.9  # units of the drawing for a pixel of the sheet


def scale_for(pen: float) -> float:
    """Return the size of a pixel in the drawing. A stroke is never thick, so a marker's shrinks."""
    return float(np.clip(0.9 * _THICKEST / max(pen, 1), _LEAST_SCALE, _MOST_SCALE))


def strokes_of(lines: PenLines, scale: float) -> list[Stroke]:
    """Return a stroke without colour for each line."""
    pressures = ((lines.widths * scale - _THINNEST) / (_THICKEST - _THINNEST)).clip(0.1, 1).round(2)
    strokes = []
    for path, pressure in zip(simplified(lines.paths, 0.2), pressures.tolist(), strict=True):
        points = tuple((x, y) for x, y in xy(path * scale).round(1).tolist())
        strokes.append(Stroke(points, (pressure,) * len(points)))
    return strokes
