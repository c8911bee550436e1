"""Both players' squares side by side, and the move that is being written."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsItem, QGridLayout, QWidget

from inkplay_engine.games.magical_squares.numbers import check_digits
from inkplay_engine.games.magical_squares.rules import (
    CENTRE,
    CENTRE_DIGITS,
    CORNERS,
    EDGES,
    MagicalSquares,
    Numbers,
    Sheets,
    square,
)
from inkplay_engine.search.searcher import Judgement
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import writing
from inkplay_gui.canvas.tool import ARROWS, ENTER, Pointer
from inkplay_gui.games.magical_squares.fields import NumberField, corner_fields
from inkplay_gui.games.magical_squares.numerals import folded, spell
from inkplay_gui.games.magical_squares.square import Square
from inkplay_gui.games.magical_squares.tray import Tray
from inkplay_gui.games.presenter import Presenter, Stage, worth
from inkplay_gui.look.theme import colours
from inkplay_gui.widgets import button, column, holding, label
from inkplay_gui.words import tr

_EDGE_NAMES = ("top edge", "right edge", "bottom edge", "left edge")


class MagicalSquaresPresenter(Presenter[MagicalSquares, Sheets]):
    decoration = 0.14

    def __init__(self, game: MagicalSquares, stage: Stage) -> None:
        super().__init__(game, stage)
        first = Square(stage, 0, 0, self.motion)
        self._grid = self.ink.bounds(s for s in stage.drawing.strokes if not s.colour)
        self._shift = shift = max(4.7 * first.unit, self._grid.width() + 1.4 * first.unit)
        self.squares = (first, Square(stage, 1, shift, self.motion))
        self._copy = Ink(stage.scene, (shift, 0), self.decoration)
        self._copy.draw(stage.drawing.strokes)
        self._chips = self.layer(Depth.MARKS)
        self._pencil = self.layer(Depth.ADVICE)
        self._advised: dict[int, Fraction] = {}
        self.tray: Tray | None = None
        self._writing: Sheets | None = None  # the view that the fields' contents belong to
        self.panel = self._make_panel()

    def _make_panel(self) -> QWidget:
        self.corners = corner_fields(self.game.check_corner)
        self.centre = NumberField(tr("Centre"), partial(check_digits, most=CENTRE_DIGITS))
        grid = QGridLayout()
        for field, place in zip(self.corners, CORNERS, strict=True):
            grid.addWidget(field, place // 6, place % 3 // 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        for field in (*self.corners, self.centre):
            field.changed.connect(self._draw_squares)
            field.edit.returnPressed.connect(self._submit)
        keys = tr("Drag or click the numbers, or use the arrow keys.")
        self._steps = (
            holding(column(label(tr("Your corners"), "heading"), grid)),
            holding(column(label(keys, "note"), label(tr("Your centre"), "heading"), self.centre)),
        )
        self.done = button(tr("Done"), self._submit, main=True)
        self._alternatives = label(role="note")
        return holding(column(*self._steps, self.done, self._alternatives))

    def bounds(self) -> QRectF:
        around = QRectF(
            QPointF(*self.squares[0].spot(-2.05, -2.55)), QPointF(*self.squares[1].spot(2.7, 3.8))
        )
        return around | self._grid | self._grid.translated(self._shift, 0)

    def draw(self) -> None:
        filling = self.active and len(self.view) >= 2
        writing_on = self.view if self.active else None
        fresh, self._writing = writing_on != self._writing, writing_on
        self._steps[0].setVisible(self.active and not filling)
        self._steps[1].setVisible(filling)
        self.done.setVisible(self.active)
        if fresh:
            self.tray = self._new_tray() if filling else None
            for field in (*self.corners, self.centre):
                field.edit.setText("")  # unlike clear(), this leaves nothing for Undo to reveal
        self._draw_squares()

    def _new_tray(self) -> Tray:
        other = 1 - self.player
        square, colour = self.squares[self.player], colours().players[other]
        return Tray(square, self.view[other], colour, self._chips, self._draw_squares)

    def focus(self) -> QWidget | None:
        return self.corners[0] if self.active and not self.tray else None

    def _draft(self) -> dict[int, Fraction]:
        if self.tray:
            edges = {edge: self.tray.chips[chip] for edge, chip in self.tray.placed.items()}
            typed: dict[int, Fraction | None] = {**edges, CENTRE: self.centre.number}
        else:
            typed = {place: f.number for place, f in zip(CORNERS, self.corners, strict=True)}
        return {place: number for place, number in typed.items() if number is not None}

    def _written(self, player: int) -> dict[int, Fraction]:
        numbers = square(*(*self.view[player::2], (), ())[:2])
        return numbers | self._draft() if self.active and player == self.player else numbers

    def _draw_squares(self) -> None:
        for player, drawn in enumerate(self.squares):
            moves = self.view[player::2]
            places = (CORNERS, (*EDGES, CENTRE))
            hidden = places[len(moves) - 1] if moves and not moves[-1] else ()
            drawn.show(self._written(player), hidden, max(0, self.game.head_start * (-1) ** player))
        if self.tray:
            self.tray.draw()
        else:
            self._chips.clear()
        self._draw_advice()
        self.changed.emit()

    def _submit(self) -> None:
        if not self.active:
            return
        draft = self._draft()
        places = (*EDGES, CENTRE) if self.tray else CORNERS
        fields = [self.centre] if self.tray else self.corners
        if unread := next((field for field in fields if field.number is None), None):
            unread.setFocus()
            if unread.problem:
                self.refused.emit(unread.problem)
        elif len(draft) < len(places):
            self.refused.emit(tr("Put a number on each of the four edges first."))
        else:
            self.moved.emit(self.game.write(tuple(draft[place] for place in places)))

    def press(self, pointer: Pointer) -> None:
        if self.tray:
            self.tray.press(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.tray:
            self.tray.drag(pointer)

    def cancel(self) -> None:
        if self.tray:
            self.tray.cancel()

    def release(self, pointer: Pointer) -> None:
        place = self.squares[self.player].place_at(pointer.point)
        if self.tray:
            self.tray.release(pointer)
            self._go_on_to_the_centre()
            if place == CENTRE:
                self.centre.setFocus()
        elif self.active:
            self.corners[CORNERS.index(place) if place in CORNERS else 0].setFocus()

    def _go_on_to_the_centre(self) -> None:
        if self.tray and self.tray.full and self.centre.number is None:
            self.tray.keyed = False
            self.tray.draw()
            self.centre.setFocus()

    @property
    def drafted(self) -> bool:
        return bool(self.tray and self.tray.placed)

    def take_back(self) -> None:
        if self.tray:
            self.tray.take_back(next(reversed(self.tray.placed)))

    def key(self, event: QKeyEvent) -> bool:
        key, tray = Qt.Key(event.key()), self.tray
        if tray and (key in ARROWS or event.text().isdigit()):
            tray.keyed = True
        if key in ENTER:
            self._submit()
        elif tray and key in ARROWS:
            side = list(ARROWS).index(key)
            tray.light(EDGES[side])
            self.pointed.emit(tr(_EDGE_NAMES[side]))
        elif tray and event.text() in ("1", "2", "3", "4"):
            chip, edge = int(event.text()) - 1, tr(_EDGE_NAMES[EDGES.index(tray.lit)])
            tray.put(chip, tray.lit)
            self._go_on_to_the_centre()
            self.pointed.emit(f"{edge}, {spell(tray.chips[chip])}")
        elif tray and key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            tray.take_back(tray.lit)
        else:
            return False
        return True

    def prompt(self) -> str:
        name, other = self.stage.names[self.player], self.stage.names[1 - self.player]
        if len(self.view) < 2 and self.game.highest:
            text = "{name}, type a secret number from 1 to {highest} for each corner."
            return tr(text, name=name, highest=self.game.highest)
        if len(self.view) < 2:
            return tr("{name}, type any four secret numbers for your corners.", name=name)
        if not (self.tray and self.tray.full):
            text = "{name}, put the four numbers of {other} on your edges. Equal sums score!"
            return tr(text, name=name, other=other)
        if self.centre.number is None:
            return tr("{name}, type any number for your centre.", name=name)
        return tr("{name}, try for more equal sums, or press Done.", name=name)

    def latest(self) -> str:
        if not self.view:
            return ""
        if len(self.view) % 2:
            return tr("{name} has written in secret.", name=self.stage.names[0])
        moves = (self.move_name(self.game.write(move)) for move in self.view[-2:])
        return " ".join(f"{n}: {move}." for n, move in zip(self.stage.names, moves, strict=True))

    def move_name(self, move: str) -> str:
        numbers = [spell(number) for number in self.game.read(move)]
        four = " · ".join(numbers[:4])
        if len(numbers) == 4:
            return tr("corners {four}", four=four)
        return tr("edges {four}, centre {centre}", four=four, centre=numbers[4])

    def point_out(self, move: str | None) -> None:
        """Pencilled in: large in an empty place, and small under another number."""
        numbers: Numbers = self.game.read(move or "")
        self._advised = square(numbers, ()) if len(numbers) == 4 else square((), numbers)
        self._pencil.clear()
        self._draw_advice()

    def _draw_advice(self) -> None:
        own, written = self.squares[self.player], self._written(self.player)

        def pencil(key: tuple[int, bool]) -> QGraphicsItem:
            (place, under), unit = key, own.unit
            (x, y), text = own.centres[place], folded(self._advised[place])
            down, height, room = (0.33, 0.22, 0.3) if under else (0, 0.38, 0.8)
            spot, colour = (x, y + down * unit), colours().warning
            return writing(text, spot, height * unit, colour, QPointF(0.84, room) * unit)

        unmet = [place for place, number in self._advised.items() if written.get(place) != number]
        self._pencil.sync(((place, place in written) for place in unmet), pencil)

    def show_values(self, judgements: Sequence[Judgement[Any]]) -> None:
        """A move here has no one place, so the best few are listed."""
        lines = (f"{worth(j)}: {self.move_name(self.game.write(j.move))}" for j in judgements[:4])
        self._alternatives.setText("\n".join(lines))
        self._alternatives.setVisible(bool(judgements))
