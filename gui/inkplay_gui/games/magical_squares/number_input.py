"""Takes a move of Magical Squares from fields, and from numbers dragged onto the edges."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from inkplay_engine.games.magical_squares.numbers import check_digits
from inkplay_engine.games.magical_squares.rules import (
    CENTRE,
    CENTRE_DIGITS,
    CORNERS,
    EDGES,
    Sheets,
)
from inkplay_engine.text import Text
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.tool import ARROWS, ENTER, Pointer
from inkplay_gui.game_base.move_input import Click, Drag, Gesture, MoveInput, Typing
from inkplay_gui.games.magical_squares.fields import NumberField, corner_fields
from inkplay_gui.games.magical_squares.numerals import spell
from inkplay_gui.games.magical_squares.square import Square
from inkplay_gui.games.magical_squares.tray import Tray
from inkplay_gui.games.magical_squares.view import MagicalSquaresView
from inkplay_gui.games.magical_squares.wording import MagicalSquaresWording
from inkplay_gui.i18n import tr, translate
from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.controls import button, column, container, label

_EDGE_NAMES = (Text("top edge"), Text("right edge"), Text("bottom edge"), Text("left edge"))


class NumberInput(MoveInput):
    """Has four fields for the corners, and later a tray for the edges and one for the centre."""

    def __init__(self, view: MagicalSquaresView, wording: MagicalSquaresWording) -> None:
        super().__init__(view.stage.scene)
        self._view, self._wording, self._game = view, wording, view.game
        self.tray: Tray | None = None  # there is one while the edges are being filled
        self._chips = view.layer(Depth.MARKS)
        self._writing_on: Sheets | None = None  # the position that the fields' contents belong to
        self.widget = self._make_controls()

    def _make_controls(self) -> QWidget:
        self.corners = corner_fields(self._game.check_corner)
        self.centre = NumberField(tr("Centre"), partial(check_digits, most=CENTRE_DIGITS))
        grid = QGridLayout()
        for field, place in zip(self.corners, CORNERS, strict=True):
            grid.addWidget(field, place // 6, place % 3 // 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        for field in (*self.corners, self.centre):
            field.changed.connect(self._show_draft)
            field.edit.returnPressed.connect(self._submit)
        keys = tr("Drag or click the numbers, or use the arrow keys.")
        self._steps = (
            container(column(label(tr("Your corners"), "heading"), grid)),
            container(
                column(label(keys, "note"), label(tr("Your centre"), "heading"), self.centre)
            ),
        )
        self.done = button(tr("Done"), self._submit, main=True)
        return container(column(*self._steps, self.done))

    def refresh(self) -> None:
        filling = self._view.can_move and len(self._view.seen) >= 2
        writing_on = self._view.seen if self._view.can_move else None
        fresh, self._writing_on = writing_on != self._writing_on, writing_on
        self._steps[0].setVisible(self._view.can_move and not filling)
        self._steps[1].setVisible(filling)
        self.done.setVisible(self._view.can_move)
        if fresh:
            self.tray = self._new_tray() if filling else None
            for field in (*self.corners, self.centre):
                field.edit.setText("")  # unlike clear(), this leaves nothing for Undo to reveal
        self._show_draft()

    def _new_tray(self) -> Tray:
        other = 1 - self._view.player
        square, colour = self._own_square, colours().players[other]
        return Tray(square, self._view.seen[other], colour, self._chips, self._show_draft)

    def first_control(self) -> QWidget | None:
        return self.corners[0] if self._view.can_move and not self.tray else None

    def _draft(self) -> dict[int, Fraction]:
        if self.tray:
            edges = {edge: self.tray.chips[chip] for edge, chip in self.tray.placed.items()}
            typed: dict[int, Fraction | None] = {**edges, CENTRE: self.centre.number}
        else:
            typed = {place: f.number for place, f in zip(CORNERS, self.corners, strict=True)}
        return {place: number for place, number in typed.items() if number is not None}

    def _show_draft(self) -> None:
        self._view.show_draft(self._draft())
        if self.tray:
            self.tray.draw()
        else:
            self._chips.clear()
        self.changed.emit()

    def _submit(self) -> None:
        if not self._view.can_move:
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
            self.moved.emit(self._game.write(tuple(draft[place] for place in places)))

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
        place = self._own_square.place_at(pointer.point)
        if self.tray:
            self.tray.release(pointer)
            self._go_on_to_the_centre()
            if place == CENTRE:
                self.centre.setFocus()
        elif self._view.can_move:
            self.corners[CORNERS.index(place) if place in CORNERS else 0].setFocus()

    def _go_on_to_the_centre(self) -> None:
        if self.tray and self.tray.full and self.centre.number is None:
            self.tray.keyed = False
            self.tray.draw()
            self.centre.setFocus()

    @property
    def can_take_back(self) -> bool:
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
            self.pointed.emit(translate(_EDGE_NAMES[side]))
        elif tray and event.text() in ("1", "2", "3", "4"):
            chip, edge = int(event.text()) - 1, translate(_EDGE_NAMES[EDGES.index(tray.lit)])
            tray.put(chip, tray.lit)
            self._go_on_to_the_centre()
            self.pointed.emit(tr("{edge}, {number}", edge=edge, number=spell(tray.chips[chip])))
        elif tray and key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            tray.take_back(tray.lit)
        else:
            return False
        return True

    def prompt(self) -> str:
        if not (self.tray and self.tray.full):
            return self._wording.prompt()
        if self.centre.number is None:
            return tr("{name}, type any number for your centre.", name=self._wording.mover)
        return tr("{name}, try for more equal sums, or press Done.", name=self._wording.mover)

    def gestures(self, move: str) -> list[Gesture]:
        words = move.split()
        if not self.tray:
            return [*map(Typing, self.corners, words), Click(self.done)]
        drags, unused = [], dict(enumerate(self.tray.chips))
        for edge, number in zip(EDGES, self._game.read(move), strict=False):
            chip = next(chip for chip, value in unused.items() if value == number)
            del unused[chip]
            drags.append(Drag([self.tray.slot(chip), self._own_square.centres[edge]]))
        return [*drags, Typing(self.centre, words[4]), Click(self.done)]

    @property
    def _own_square(self) -> Square:
        return self._view.squares[self._view.player]
