"""Shows one game on the player's ink, and turns clicks and keys into moves."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QWidget

from inkplay_engine.board import Board, Cell
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import AnyGame, Over, State, Status, Turn
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.amendments import amendments, bridges
from inkplay_gui.canvas.cells import CellMap
from inkplay_gui.canvas.confetti import confetti
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth, Layer
from inkplay_gui.canvas.shapes import badge, oval, polyline, shape
from inkplay_gui.canvas.tool import ARROWS, ENTER, Pointer, Tool
from inkplay_gui.look.motion import Motion
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.words import tr

Rules = TypeVar("Rules", bound=AnyGame)


class Stage(NamedTuple):
    scene: QGraphicsScene
    drawing: Drawing
    board: Board
    names: tuple[str, str]


class Presenter(QObject, Tool, Generic[Rules, State]):
    """It is only ever given a view, so it has no secret to leak. Moves go in and out as text."""

    moved = Signal(str)
    refused = Signal(str)  # with a gentle reason
    changed = Signal()  # the prompt
    pointed = Signal(str)  # at something, with its name for a screen reader
    helped = Signal()  # by showing something that counts as a hint
    decoration = 1.0  # its opacity: a game that writes around the board needs it faint

    def __init__(self, game: Rules, stage: Stage) -> None:
        super().__init__(stage.scene)
        self.game = game
        self.stage = stage
        self.cells = CellMap(stage.board)
        self.motion = Motion(stage.scene)
        self.panel: QWidget | None = None  # its own controls, for the side column
        self.view: State = game.start()
        self.status: Status = Turn(0)
        self.active = False  # whether the person at the screen may move
        self.ink = Ink(stage.scene, decoration=self.decoration)
        self.ink.draw(stage.drawing.strokes)
        self.layer(Depth.MARKS).show(amendments(stage.drawing, self.cells), bridges(self.cells))
        self._advice = self.layer(Depth.ADVICE)
        self._values = self.layer(Depth.ADVICE)
        self._shown = False

    def layer(self, depth: Depth) -> Layer:
        return Layer(self.stage.scene, depth)

    def show(self, view: State, status: Status, *, active: bool = False) -> None:
        self.motion.finish()
        self.motion.on, self._shown = self._shown, True
        self.view, self.status, self.active = view, status, active
        self.point_out(None)
        self.show_values([])
        self.draw()

    @property
    def player(self) -> int:
        """Whose turn it is, or who won."""
        return (self.status.winner or 0) if isinstance(self.status, Over) else self.status.player

    def bounds(self) -> QRectF:
        return self.ink.bounds()

    def focus(self) -> QWidget | None:
        """Where a turn begins, if not on the paper."""
        return None

    def draw(self) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        """What the player to move should do."""
        raise NotImplementedError

    def latest(self) -> str:
        """The last move in words, as far as the view shows it."""
        raise NotImplementedError

    def move_name(self, move: str) -> str:
        return move

    def detail(self, player: int) -> str:
        """A few words under the player's name."""
        return ""

    def place(self, move: str) -> Cell | None:
        """Where on the paper a move is made, if it has one place."""
        return None

    def point_out(self, move: str | None) -> None:
        """Marks a move that is advised."""
        self._advice.clear()
        if move is not None:
            self.motion.pop(self._advice.add(self.advice(move)))

    def advice(self, move: str) -> QGraphicsItem:
        cell = self.place(move)
        assert cell
        orange = colours().pens["orange"]
        return shape(oval(cell.centre, cell.radius * 0.86), faint(orange, 0.2), orange, 5)

    def show_values(self, judgements: Sequence[Judgement[Any]]) -> None:
        """On each place, the worth of the best move there: a word if proved, else a percentage."""
        best = {self.place(self.game.write(each.move)): each for each in reversed(judgements)}
        places = ((cell, each) for cell, each in best.items() if cell)
        self._values.sync(places, lambda place: self.value(*place), _badge_effort)

    def value(self, cell: Cell, judgement: Judgement[Any]) -> QGraphicsItem:
        return badge(worth(judgement), cell.centre, cell.radius * 0.66, tone(judgement))

    def number_cells(self) -> None:
        """Shows the numbers by which `move_name` knows the cells, if it does."""

    @property
    def drafted(self) -> bool:
        """Whether part of a move has been made, which `take_back` would undo."""
        return False

    def take_back(self) -> None: ...

    def celebrate(self) -> None:
        """For a game that has just been won."""
        self._advice.add(confetti(self.bounds(), self.player, self.motion))

    def allow_help(self, allowed: bool) -> None:
        """Whether to offer its own aids that count as hints."""


def worth(judgement: Judgement[Any]) -> str:
    if judgement.proven:
        return tr({"win": "win", "draw": "draw", "loss": "loss"}[judgement.proven])
    return tr("{chance}%", chance=min(99, max(1, round(100 * judgement.expected))))


def _badge_effort(key: object) -> float:
    return 1 / 30


def tone(judgement: Judgement[Any]) -> str:
    chance = judgement.expected
    return colours().pens["green" if chance > 0.55 else "red" if chance < 0.45 else "blue"]


class CellPresenter(Presenter[Rules, State]):
    """For a game in which a move begins by choosing a cell, by pointer or by keys."""

    def __init__(self, game: Rules, stage: Stage) -> None:
        super().__init__(game, stage)
        self.pointed_at: int | None = None
        self._by_keys = False
        self._glow = self.layer(Depth.GLOW)
        self._ring = self.layer(Depth.ADVICE)

    def show(self, view: State, status: Status, *, active: bool = False) -> None:
        super().show(view, status, active=active)
        kept = self._by_keys and not isinstance(status, Over)
        self._point(self.pointed_at if kept else None, by_keys=self._by_keys)

    def point_out(self, move: str | None) -> None:
        super().point_out(move)
        if move is not None and self._by_keys and (cell := self.place(move)):
            self._point(self.cells.cells.index(cell), by_keys=True)  # so that Enter plays it

    def choices(self) -> Sequence[int]:
        """The cells that may be chosen now."""
        return self.game.legal(self.view) or []

    def choose(self, cell: int) -> None:
        self.moved.emit(str(cell))

    def cell_name(self, cell: int) -> str:
        raise NotImplementedError

    def preview(self, cell: int) -> list[QGraphicsItem]:
        """What pointing at a cell shows: its neighbours, for a start."""
        blue = colours().pens["blue"]
        around = self.stage.board.neighbours[cell]
        return [
            self.cells.tint(cell, faint(blue, 0.22)),
            *(self.cells.tint(other, faint(blue, 0.1)) for other in around),
            *(
                shape(polyline(self.cells.stitch((cell, other))), line=blue, width=4)
                for other in around
            ),
        ]

    def place(self, move: str) -> Cell | None:
        return self.cells.cells[int(move)]

    def number_cells(self) -> None:
        def tag(index: int) -> QGraphicsItem:
            (x, y), radius = self.cells.cells[index].centre, self.cells.cells[index].radius
            spot = (x, y + 0.66 * radius)
            return badge(str(index + 1), spot, 0.3 * radius, colours().line)

        self.layer(Depth.TAGS).sync(range(len(self.cells.cells)), tag, _badge_effort)

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def hover(self, pointer: Pointer | None) -> None:
        cell = self.cells.at(pointer.point) if pointer else None
        if cell != self.pointed_at and (pointer or not self._by_keys):
            self._point(cell, by_keys=False)

    def release(self, pointer: Pointer) -> None:
        self._by_keys = False
        if (cell := self.cells.at(pointer.point)) is not None:
            self.choose(cell)

    def key(self, event: QKeyEvent) -> bool:
        """Arrows go from cell to cell, Space to the next that can be played, and Enter plays."""
        key, here = Qt.Key(event.key()), self.pointed_at
        if key not in (*ARROWS, *ENTER, Qt.Key.Key_Space):
            return False
        if here is None or key == Qt.Key.Key_Space:
            choices = sorted(self.choices() if self.active else []) or [0]
            later = (cell for cell in choices if here is None or cell > here)
            self._point(next(later, choices[0]), by_keys=True)
        elif key in ARROWS:
            self._point(self.cells.towards(here, ARROWS[key]), by_keys=True)
        else:
            self._by_keys = True
            self.choose(here)
        return True

    def _point(self, cell: int | None, *, by_keys: bool) -> None:
        moved = cell != self.pointed_at
        self.pointed_at, self._by_keys = cell, by_keys
        self._glow.show(*([] if cell is None else self.preview(cell)))
        self._ring.clear()
        if cell is not None and by_keys:
            outline = self.cells.outlines[cell]
            self._ring.add(shape(outline, line=colours().pens["blue"], width=7))
            if moved:
                self.pointed.emit(self.cell_name(cell))
