"""The sides of a grid's frame that were never drawn."""

import numpy as np
import shapely

from inkplay_engine.ink.gaps import Tips
from inkplay_engine.ink.paths import Path, Shapes, unit, xy

# How far lines run on past the last one that they cross, in cells.
OVERSHOOT = 0.45
WHOLE_CELL = (0.6, 1.5)


def missing_frame(tips: Tips, cells: Shapes) -> list[Path]:
    """A line across the tips on each side where they stand a whole cell proud of the rest.

    Tips of all lengths are a careless hand's overshoots, so every side must be clearly one thing
    or the other.
    """
    long = tips.length > np.sqrt(np.median(shapely.area(cells)))
    axis = (tips.length * tips.heading**4)[long].sum()
    if abs(axis) <= 0.6 * tips.length[long].sum():
        return []
    frame = []
    corners, cell = shapely.get_coordinates(cells, return_index=True)
    firsts = np.unique(cell, return_index=True)[1]
    for quarter in range(4):
        outward = np.exp(1j * (np.angle(axis) + quarter * 2 * np.pi) / 4)
        depth = corners @ xy(np.array([outward]))[0]
        pitch = np.median(np.maximum.reduceat(depth, firsts) - np.minimum.reduceat(depth, firsts))
        facing = long & ((tips.heading / outward).real > 0.7)
        places, stubs = tips.place[facing], tips.stub[facing] / pitch
        proud = (stubs > WHOLE_CELL[0]) & (stubs < WHOLE_CELL[1])
        if proud.sum() >= 2 and (proud | (stubs < OVERSHOOT / 2)).all():
            frame.append(_through(places[proud], outward, pitch))
        elif len(stubs) and np.median(stubs) > OVERSHOOT:
            return []
    return frame


def _through(places: Path, outward: complex, pitch: float) -> Path:
    """Run on at both ends, to meet the next side or the rest of this one."""
    places = places[np.argsort((places / outward).imag)]
    beyond = unit(places[-1:] - places[:1]) * 1.6 * max(pitch, np.median(abs(np.diff(places))))
    return np.concatenate((places[:1] - beyond, places, places[-1:] + beyond))
