"""How the drawing was read: shown over the ink, and put into words."""

from PySide6.QtWidgets import QGraphicsScene

from inkplay_engine.board import Board
from inkplay_gui.canvas.amendments import amendments
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import badge, between, polygon, polyline, shape
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.games.card import GameCard
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.words import counted, tr


class Reading:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.tints = Layer(scene, Depth.TINT)
        self.stitches = Layer(scene, Depth.MARKS)
        self.doubts = Layer(scene, Depth.PIECES)
        self._amendments = Layer(scene, Depth.MARKS)

    def show(self, sketch: Sketch) -> None:
        cells, board, theme = sketch.cells, sketch.cells.board, colours()
        main = next(iter(board.pieces()), set())
        washes = faint(theme.pens["orange"], 0.2), faint(theme.crayons[0], 0.13)
        self.tints.sync(
            ((cell.outline, n in main) for n, cell in enumerate(board.cells)),
            lambda key: shape(polygon(key[0]), washes[key[1]]),
        )
        thread = faint(theme.crayons[0], 0.75)
        self.stitches.sync(
            map(cells.stitch, board.borders()),
            lambda ends: shape(polyline(ends), line=thread, width=3.5),
        )
        radius = round(max(7, cells.radius * 0.26))
        self.doubts.sync(
            ((between(*cells.stitch(border), 0.5), radius) for border in board.doubtful),
            lambda key: badge("?", *key, theme.pens["orange"]),
        )
        self._amendments.show(amendments(sketch.drawing, cells))


def describe(board: Board, card: GameCard) -> str:
    grid = board.grid
    if grid and min(grid.rows, grid.columns) > 1:
        vowel = str(grid.rows).startswith("8") or grid.rows in (11, 18)
        text = "An {rows}×{columns} grid" if vowel else "A {rows}×{columns} grid"
        return tr(text, rows=grid.rows, columns=grid.columns)
    return counted(board.size, *card.cells)


def caution(board: Board) -> str:
    """What the players should know before they start, if anything."""
    if (pieces := len(board.pieces())) > 1:
        return tr(
            "It is in {count} pieces: draw more between them, or join them with Fix.", count=pieces
        )
    if board.doubtful:
        return tr("Those marked “?” may or may not touch: decide, or press Play.")
    return ""
