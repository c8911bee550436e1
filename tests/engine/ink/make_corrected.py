"""This saves the pages in `corrected/`. Run it with the Python of release 2c654d0:

    RELEASE/.venv/bin/python -m tests.engine.ink.make_corrected

Each is an untidy page that the release misread, with the clicks that put it right there.
"""

from pathlib import Path

import numpy as np
import shapely

from inkplay_engine.drawing import Drawing, Stroke
from inkplay_engine.ink.recognize import recognize
from inkplay_engine.page import Page, encode_page
from tests.engine.ink.figures import cell_at, fix
from tests.engine.ink.untidy import PAGES, Doodler

FOLDER = Path(__file__).with_name("corrected")
KINDS = (
    "bunch with stalk and leaf",
    "tucked bunch with stalk and leaf",
    "signed pyramid",
    "coloured bunch",
    "signed grid",
    "grid with short lines",
)


def next_click(sketch, board):
    """Return a correction that brings the board nearer to what was meant, or None."""
    cells = [cell_at(board, place) for place in sketch.places]
    for n, cell in enumerate(board.cells):
        if n not in cells:
            return fix("no-cell", complex(*cell.centre))
    for place, cell in zip(sketch.places, cells, strict=True):
        if cell is None:
            return fix("cell", place)
    for a, b in np.argwhere(np.tri(len(cells), k=-1).T).tolist():
        here, there = sketch.places[[a, b]]
        if cells[a] == cells[b]:
            return fix("split", *(here + there) / 2 + (there - here) * np.array([0.2j, -0.2j]))
        meant = not {(a, b), (b, a)}.isdisjoint(sketch.borders)
        if (a, b) not in sketch.either and meant != (cells[b] in board.neighbours[cells[a]]):
            return fix("border" if meant else "no-border", here, there)
    return None


def corrected(sketch):
    """Return the page once it is read as meant, or None if twenty clicks do not do that."""
    lines = (shapely.LineString(stroke.points).simplify(0.7) for stroke in sketch.drawing.strokes)
    drawing = Drawing(tuple(Stroke(tuple(line.coords)) for line in lines))
    for _ in range(20):
        board = recognize(drawing)
        if not (click := next_click(sketch, board)):
            return None if sketch.fault(board) else Page(drawing=drawing, board=board)
        drawing = Drawing(drawing.strokes, (*drawing.corrections, click))
    return None


if __name__ == "__main__":
    for kind in KINDS:
        pages = (corrected(PAGES[kind](Doodler(seed))) for seed in range(100))
        page = next(page for page in pages if page and page.drawing.corrections)
        (FOLDER / f"{kind.replace(' ', '-')}.inkplay").write_bytes(encode_page(page))
