"""The dialog for names, a game's options and a handicap."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from inkplay_engine.board import Board
from inkplay_engine.record import MAX_NAME, Seat, Setup
from inkplay_engine.text import InkplayError
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.play.seats import handicap
from inkplay_gui.widgets import Dialog, choice, flag, label
from inkplay_gui.words import COLOUR_NAMES, say, tr

_FREE_HINTS = (1, 3, 5)


class OptionsDialog(Dialog):
    def __init__(
        self, parent: QWidget, setup: Setup, board: Board | None, done: Callable[[Setup], object]
    ) -> None:
        """`board` is the drawing's, if it suits the game."""
        self._card = card = CARDS[setup.game]
        super().__init__(parent, tr("{game}: names and options", game=tr(card.title)))
        self._setup, self._board, self._done = setup, board, done
        form = QFormLayout()
        self.names = [QLineEdit(seat.name, maxLength=MAX_NAME) for seat in setup.seats]
        for name, colour in zip(self.names, map(tr, COLOUR_NAMES), strict=True):
            name.setPlaceholderText(tr("A name, if you like"))
            name.setAccessibleName(tr("Name of {colour}", colour=colour))
            name.textChanged.connect(self._rename_handicaps)
            form.addRow(colour, name)
        self.options = {
            option: choice(tr(title), ((v, tr(t)) for v, t in entries), setup.options.get(option))
            for option, title, entries, _ in card.choices
        }
        targets = [(n, tr("First to {count} points", count=n)) for n in card.targets]
        self.target = choice(tr("Match"), [(0, tr("One game")), *targets], setup.target)
        self.handicap = choice(tr("Handicap"), self._handicaps(), self._handicap_now())
        for box in (*self.options.values(), *([self.target] if targets else []), self.handicap):
            form.addRow(box.accessibleName(), box)
            box.currentIndexChanged.connect(self._check)
        self.note = label(role="note")
        self.note.setMinimumSize(380, 38)
        self.fill(form, self.note, accept=tr("OK"))
        self._check()

    def _handicaps(self) -> list[tuple[str, str]]:
        """Each is known by the player, the free hints and the head start."""
        entries = [("0 0 0", tr("None"))]
        for player, seat in enumerate(self._setup.seats):
            helps = [Seat(head_start=n + 1) for n in range(self._card.head_start)]
            helps += [] if seat.level else [Seat(free_hints=n) for n in _FREE_HINTS]
            name = self.names[player].text().strip() or tr(COLOUR_NAMES[player])
            entries += [
                (
                    f"{player} {given.free_hints} {given.head_start}",
                    tr("{name} gets {help}", name=name, help=handicap(given)),
                )
                for given in helps
            ]
        return entries

    def _rename_handicaps(self) -> None:
        for index, (_, text) in enumerate(self._handicaps()):
            self.handicap.setItemText(index, text)

    def _handicap_now(self) -> str:
        player, seat = max(
            enumerate(self._setup.seats), key=lambda s: s[1].free_hints + s[1].head_start
        )
        return f"{player} {seat.free_hints} {seat.head_start}"

    def _chosen(self) -> Setup:
        helped, hints, points = map(int, self.handicap.currentData().split())
        first, second = (
            replace(
                seat,
                name=" ".join(self.names[player].text().split()),
                free_hints=hints * (player == helped),
                head_start=points * (player == helped),
            )
            for player, seat in enumerate(self._setup.seats)
        )
        options = {name: box.currentData() for name, box in self.options.items()}
        return replace(
            self._setup,
            seats=(first, second),
            options={name: value for name, value in options.items() if value is not None},
            target=self.target.currentData(),
        )

    def _check(self) -> bool:
        """Shows what the options come to, or why they do not go together."""
        for each in self._card.choices:
            self.options[each.option].setEnabled(each.applies(self._chosen().options))
        try:
            game = self._chosen().rules(self._board) if self._card.choices else None
        except InkplayError as error:
            note, sound = say(error.text), False
        else:
            note, sound = self._card.summary(game) if game else "", True
        if sound and any(seat.free_hints for seat in self._chosen().seats):
            note += "\n" + tr("The other player then gets no hints, and no overlays that help.")
        self.note.setText(note.strip())
        flag(self.note, "warning", not sound)
        return sound

    def accept(self) -> None:
        if self._check():
            self._done(self._chosen())
            super().accept()
