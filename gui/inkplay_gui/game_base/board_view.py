"""Draws one game on the player's ink."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from inkplay_engine.board import Board
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import AnyGame, Over, State, Status, Turn
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.session import Snapshot
from inkplay_gui.canvas.border_marks import BorderMarks
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.confetti import confetti
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import badge, group, polyline, shape
from inkplay_gui.game_base.targets import CellTarget, Path, Spot, Target
from inkplay_gui.game_base.values import value_colour, value_text
from inkplay_gui.game_base.wash import Wash
from inkplay_gui.theme.motion import Motion
from inkplay_gui.theme.style import colours, faint

Rules = TypeVar("Rules", bound=AnyGame)

_BADGES_AT_ONCE = 30


class Stage(NamedTuple):
    """The scene that a game is drawn on, with its board and its players' names."""

    scene: QGraphicsScene
    drawing: Drawing
    board: Board
    names: tuple[str, ...]


class BoardView(ABC, Generic[Rules, State]):
    """Shows a game's position and advice. It is only given snapshots, so it has no secret to leak.

    A subclass writes `draw`. If a move is not one cell's number, it also writes `targets`,
    `paths` and `move_along`, which say where on the board the moves are.
    """

    decoration_opacity = 1.0  # a game that writes around the board needs coloured ink faint

    def __init__(self, game: Rules, stage: Stage) -> None:
        self.game, self.stage = game, stage
        self.cells = CellMap(stage.board)
        self.motion = Motion(stage.scene)
        self.seen: State = game.start()  # the state, as far as the viewer may see it
        self.status: Status = Turn(0)
        self.can_move = False  # whether a move is taken from the person at the screen
        self.ink = Ink(stage.scene, decoration=self.decoration_opacity)
        self.ink.draw(stage.drawing.strokes)
        self.border_marks = BorderMarks(stage.scene)
        self.border_marks.show(stage.drawing, self.cells)
        self.wash = Wash(stage.scene, stage.drawing, self.cells)
        self._advice = self.layer(Depth.ADVICE)
        self._values = self.layer(Depth.ADVICE)
        self._shown_before = False

    def layer(self, depth: Depth) -> Layer:
        return Layer(self.stage.scene, depth)

    def bounds(self) -> QRectF:
        """Gives the part of the paper that should be fitted into the window."""
        return self.ink.bounds()

    @property
    def player(self) -> int:
        """The player to move, or the one who has won."""
        return (self.status.winner or 0) if isinstance(self.status, Over) else self.status.player

    def show(self, snapshot: Snapshot) -> None:
        """Draws a position and clears any advice. Only changes after the first are animated."""
        self.motion.finish()
        self.motion.on, self._shown_before = self._shown_before, True
        self.seen, self.status, self.can_move = snapshot
        self.point_out(None)
        self.show_values([])
        self.wash.set_visible(not isinstance(self.status, Over), self.tinted_cells())
        self.draw()

    @abstractmethod
    def draw(self) -> None:
        """Brings the scene into line with `seen`, `status` and `can_move`."""

    def tinted_cells(self) -> Container[int]:
        """Gives the cells that `draw` tints, whose colour the wash would only make muddy."""
        return ()

    def celebrate(self) -> None:
        """Throws confetti for a game that has just been won."""
        self._advice.add(confetti(self.bounds(), self.player, self.motion))

    # Where the moves are

    def targets(self) -> Sequence[Target]:
        """Lists all that can be pointed at to begin a move, whether or not it is legal now."""
        return [CellTarget(cell) for cell in range(self.stage.board.size)]

    def paths(self, move: str) -> Sequence[Path]:
        """Lists the ways to pick a move, the usual one first. A domino, for one, has two."""
        return [(CellTarget(int(move)),)]

    def move_along(self, path: Path) -> str | None:
        """Gives the move that a path would be, even an illegal one, or None if it is only part."""
        (target,) = path
        return str(target.cell)

    def place(self, move: str) -> Spot | None:
        """Says where on the paper a move begins, if it has one place."""
        return next((path[0].spot(self.cells) for path in self.paths(move)), None)

    # Marks on the board

    def preview(self, target: Target) -> list[QGraphicsItem]:
        """Draws what pointing at a target shows. For a cell, that is its neighbours."""
        blue = colours().pens["blue"]
        if not isinstance(target, CellTarget):
            return [shape(target.outline(self.cells), line=faint(blue, 0.4), width=12)]
        around = self.stage.board.neighbours[target.cell]
        stitches = (self.cells.stitch((target.cell, other)) for other in around)
        return [
            self.cells.tint(target.cell, faint(blue, 0.22)),
            *(self.cells.tint(other, faint(blue, 0.1)) for other in around),
            *(shape(polyline(ends), line=blue, width=4) for ends in stitches),
        ]

    def point_out(self, move: str | None) -> None:
        """Marks a move that is advised, or with None takes the mark away."""
        self._advice.clear()
        if move is not None:
            first, *rest = (target.hint_mark(self.cells) for target in self.paths(move)[0])
            group(*rest).setParentItem(first)
            self.motion.pop(self._advice.add(first))

    def show_values(self, judgements: Sequence[Judgement[Any]]) -> None:
        """Writes on each place what the best move there is worth."""
        best = {self.place(self.game.write(each.move)): each for each in reversed(judgements)}
        places = ((spot, each) for spot, each in best.items() if spot)
        self._values.sync(places, lambda key: self.value_mark(*key), lambda _: 1 / _BADGES_AT_ONCE)

    def value_mark(self, spot: Spot, judgement: Judgement[Any]) -> QGraphicsItem:
        return badge(
            value_text(judgement), spot.centre, spot.radius * 0.66, value_colour(judgement)
        )

    def number_cells(self) -> None:
        """Shows the numbers by which the wording names the cells."""

        def tag(index: int) -> QGraphicsItem:
            (x, y), radius = self.cells.cells[index].centre, self.cells.cells[index].radius
            return badge(str(index + 1), (x, y + 0.66 * radius), 0.3 * radius, colours().line)

        cells = range(self.stage.board.size)
        self.layer(Depth.TAGS).sync(cells, tag, lambda _: 1 / _BADGES_AT_ONCE)


AnyView = BoardView[Any, Any]
