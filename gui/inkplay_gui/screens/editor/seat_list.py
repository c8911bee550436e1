"""Who sits in each seat, with the buttons that add and remove players."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from inkplay_engine.record import MAX_SEATS, Seat
from inkplay_gui.i18n import tr
from inkplay_gui.players import LEVEL_NAMES, colour_name
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import (
    button,
    choice,
    column,
    container,
    label,
    own_action,
    row,
    tool_button,
)
from inkplay_gui.widgets.token import Token

GAP = 2  # between the rows


class SeatList(QWidget):
    """Has a row for each seat. The first empty row adds a player, if the game takes another."""

    changed = Signal(tuple)  # to these seats

    def __init__(self) -> None:
        super().__init__()
        self._seats: tuple[Seat, ...] = ()
        levels = [
            (level, tr("Computer {level}: {name}", level=level, name=name))
            for level, name in LEVEL_NAMES.items()
        ]
        names = [colour_name(player) for player in range(MAX_SEATS)]
        self.boxes = [
            choice(tr("Who plays {colour}", colour=name), [(0, ""), *levels]) for name in names
        ]
        for box in self.boxes:
            box.setMinimumWidth(box.sizeHint().width())  # for every level, but not for any name
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self._reseat)
        self.removers = []
        for player, name in enumerate(names):
            words = tr("Remove {colour}", colour=name)
            action = own_action(self, words, "remove", partial(self._remove, player))
            action.setAutoRepeat(False)  # or a double click would remove the next player too
            self.removers.append(tool_button(action))
        self._rows = [
            container(row(Token(player), box, remover, gap=3))
            for player, (box, remover) in enumerate(zip(self.boxes, self.removers, strict=True))
        ]
        self.add = button(tr("Add a player"), self._add, picture="add", name="add-player")
        self._no_more = label(role="note")
        self._no_more.setIndent(sized(6))
        self.setLayout(column(*self._rows, self.add, self._no_more, gap=GAP))

    def set_row_height(self, height: int) -> None:
        for part in (*self._rows, *self.boxes, self.add, self._no_more):
            part.setFixedHeight(height)
        for remover in self.removers:
            remover.setFixedSize(sized(30), height)

    def show_seats(self, seats: tuple[Seat, ...], counts: tuple[int, ...]) -> None:
        """Shows the seats of a game that can be played by so many."""
        self._seats = seats
        for player, seat_row in enumerate(self._rows):
            seat_row.setVisible(player < len(seats))
        for box, remover, seat in zip(self.boxes, self.removers, seats, strict=False):
            box.setItemText(0, seat.name if seat.name and not seat.level else tr("A person"))
            box.setCurrentIndex(seat.level or 0)
            remover.setVisible(len(seats) - 1 in counts)
        self.add.setVisible(len(seats) + 1 in counts)
        self._no_more.setText(tr("This game is for two players."))
        self._no_more.setVisible(counts == (2,))

    def _reseat(self) -> None:
        pairs = zip(self._seats, self.boxes, strict=False)
        self.changed.emit(tuple(replace(s, level=box.currentData() or None) for s, box in pairs))

    def _add(self) -> None:
        """Seats another of whatever the last player is: a person, or the computer at its level."""
        self.changed.emit((*self._seats, Seat(level=self._seats[-1].level)))
        self.boxes[len(self._seats) - 1].setFocus()

    def _remove(self, player: int) -> None:
        self.changed.emit(self._seats[:player] + self._seats[player + 1 :])
        self.add.setFocus()
