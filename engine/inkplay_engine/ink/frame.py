"""The parts of a grid's frame that were never drawn."""

from typing import NamedTuple

import numpy as np
import shapely

from inkplay_engine.ink.gaps import Tips
from inkplay_engine.ink.paths import Mask, Path, Shapes, paths_of, xy


class Evidence(NamedTuple):
    """In cells: how far tips must run on past the last cell, and how level they must end."""

    proud: float
    uneven: float


PARTLY_FRAMED = Evidence(0.5, 0.9)
UNFRAMED = Evidence(0.75, 0.35)  # lines that stick out all round may only have overshot


def missing_frame(tips: Tips, cells: Shapes) -> list[Path]:
    """Lines across neighbouring tips that have room for a cell between them."""
    long = tips.length > 1.5 * np.sqrt(np.median(shapely.area(cells)))
    axis = (tips.length * tips.heading**4)[long].sum()
    if abs(axis) <= 0.6 * tips.length[long].sum():
        return []
    outwards = np.exp(1j * np.angle(axis) / 4) * 1j ** np.arange(4)
    sides = [_Side(tips.place[long], tips.heading[long], outward, cells) for outward in outwards]
    noughts_and_crosses = len(cells) == 1
    framed = noughts_and_crosses or sum(side.is_framed() for side in sides) >= 2
    return [line for side in sides for line in side.lines(PARTLY_FRAMED if framed else UNFRAMED)]


class _Side:
    """The tips that point out of the grid one way, in order along that side."""

    def __init__(self, places: Path, headings: Path, outward: complex, cells: Shapes) -> None:
        self.cells = shapely.STRtree(cells)
        self.outward = outward
        self.pitch = np.median([np.ptp((outline / outward).real) for outline in paths_of(cells)])
        places = places[(headings / outward).real > 0.7]
        places = places[self._are_blank(places, 0.5)]
        self.tips = places[np.argsort((places / outward).imag)]
        self.steps = np.diff(self.tips)
        self.middles = self.tips[:-1] + self.steps / 2

    def is_framed(self) -> bool:
        return bool(2 * self._are_blank(self.middles, -0.3).sum() <= len(self.middles))

    def lines(self, evidence: Evidence) -> list[Path]:
        wanted = self._are_blank(self.middles, -evidence.proud)
        wanted &= ~self._are_blank(self.middles, 0, margin=1.7)
        wanted &= abs((self.steps / self.outward).real) < evidence.uneven * self.pitch
        lines = [self.tips[index : index + 2] for index in np.flatnonzero(wanted)]
        # Where two sides are missing, they run on to meet at the corner.
        for end, onward in (0, -1j), (-1, 1j):
            if len(wanted) and wanted[end]:
                beyond = 2 * abs(self.steps[end]) * onward * self.outward
                lines.append(self.tips[end] + np.array([0, beyond]))
        return lines

    def _are_blank(self, places: Path, ahead: float, margin: float = 0) -> Mask:
        points = shapely.points(xy(places + ahead * self.pitch * self.outward))
        covered = self.cells.query(points, "dwithin", margin * self.pitch)[0]
        return np.bincount(covered, minlength=len(places)) == 0
