"""Which game is to be played, and by whom. Each game remembers its last settings."""

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from inkplay_engine.board import Board
from inkplay_engine.games import GAMES
from inkplay_engine.record import Setup
from inkplay_gui.game_base.description import GameDescription, Need, SetupTip
from inkplay_gui.game_base.setups import (
    choose_game,
    chosen_game,
    last_setup,
    objection,
    remember_setup,
)
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr, translate
from inkplay_gui.players import COLOUR_NAMES, LEVEL_NAMES
from inkplay_gui.screens.editor.options import OptionsDialog
from inkplay_gui.services.settings import Settings
from inkplay_gui.theme.icons import icon
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import (
    CardButton,
    button,
    choice,
    column,
    container,
    label,
    literal,
    own_action,
    row,
    tool_button,
)
from inkplay_gui.widgets.token import Token


class _GameButton(CardButton):
    """One game in the list, with its icon and a note on how it suits the drawing."""

    def __init__(self, description: GameDescription) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(translate(description.title))
        self.note = label(role="note")
        self._title = label(translate(description.title), "heading")
        self._emblem = emblem = QLabel(scaledContents=True)
        emblem.setPixmap(
            icon(description.icon).pixmap(QSize(sized(36), sized(36)), self.devicePixelRatioF())
        )
        parts = row(emblem, column(None, self._title, self.note, None, gap=0), gap=8)
        parts.setContentsMargins(7, 2, 7, 2)
        parts.setStretch(1, 1)
        self.setLayout(parts)

    def show_note(self, shown: bool) -> None:
        """Keeps room for a note of two lines, so that the list never jumps as notes change."""
        self.note.ensurePolished()
        self.note.setVisible(shown)
        self._emblem.setFixedSize(QSize(1, 1) * sized(36 if shown else 24))
        lines = self._title.fontMetrics().height() + 2 * shown * self.note.fontMetrics().height()
        self.setFixedHeight(lines + (8 if shown else 12))

    def tell(self, note: str, *, suits: bool) -> None:
        self.note.setText(note)
        self.note.setStyleSheet(f"color: {colours().players[1]}" if suits else "")
        self.setAccessibleDescription(note)


class SetupPanel(QWidget):
    """The list of games, with what each makes of the drawing, and who sits in each seat."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._board: Board | None = None
        self._compact = False
        self._recall(chosen_game(settings))

        self.games = {name: _GameButton(description) for name, description in DESCRIPTIONS.items()}
        group = QButtonGroup(self)
        for name, entry in self.games.items():
            group.addButton(entry)
            entry.clicked.connect(lambda _=False, name=name: self.choose(name))
        levels = [
            (level, tr("Computer {level}: {name}", level=level, name=name))
            for level, name in LEVEL_NAMES.items()
        ]
        self.players = [
            choice(tr("Who plays {colour}", colour=colour), [(0, ""), *levels])
            for colour in COLOUR_NAMES[
                : max(max(GAMES[name].player_counts) for name in DESCRIPTIONS)
            ]
        ]
        for box in self.players:
            box.setMinimumWidth(box.sizeHint().width())  # for every level, but not for any name
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self._reseat)
        self.swap = tool_button(own_action(self, tr("Swap sides"), "swap", self._swap))
        self.swap.defaultAction().setAutoRepeat(False)  # or a double click would swap back
        self.options = button(tr("Names and options…"), self.edit_options, picture="options")
        self._seat_rows = [
            container(row(Token(n), box, gap=4)) for n, box in enumerate(self.players)
        ]
        seats = column(*self._seat_rows, gap=4)
        games = column(*self.games.values(), gap=0)
        self.tip = label(role="note")
        self.follow_tip = button("", self._follow_tip, name="follow-tip")
        self._tip_box = container(column(self.tip, self.follow_tip, gap=4))
        self.setLayout(
            column(games, row(seats, self.swap, gap=0), self._tip_box, self.options, gap=8)
        )
        self._show()

    @property
    def description(self) -> GameDescription:
        return DESCRIPTIONS[self.setup.game]

    def _recall(self, game: str) -> None:
        """Reads every game's setup from the settings, once and not after every stroke."""
        self._setups = {name: last_setup(self._settings, name) for name in DESCRIPTIONS}
        self.setup = self._setups[game]

    def choose(self, game: str) -> None:
        choose_game(self._settings, game)
        self._recall(game)
        self._show()
        self.changed.emit()

    def use(self, setup: Setup) -> None:
        remember_setup(self._settings, setup)
        self.choose(setup.game)

    def consider(self, board: Board | None) -> None:
        self._board = board
        self._show()

    def set_compact(self, compact: bool) -> None:
        """Keeps only the chosen game's note, so that the players stay in view in a low window."""
        if compact != self._compact:
            self._compact = compact
            self._show()

    def suit(self, board: Board | None) -> None:
        """Chooses a game that suits a finished drawing, if the chosen one does not."""
        self._board = board
        if board and self.lack() and not self.need().too_many:
            suited = [name for name, setup in self._setups.items() if not self.lack(setup)]
            # A game that needs this very grid is more likely meant than one that takes any board.
            plain = replace(board, grid=None)
            particular = [name for name in suited if objection(self._setups[name], plain)]
            if suited:
                self.choose((particular or suited)[0])

    def lack(self, setup: Setup | None = None) -> str:
        """Says what the drawing lacks for a game, or nothing if it suits."""
        return self.need(setup).sentence

    def need(self, setup: Setup | None = None) -> Need:
        setup = setup or self.setup
        board = self._board or Board()
        if not (reason := objection(setup, board)):
            return Need("")
        note, sentence, too_many = DESCRIPTIONS[setup.game].need(board, len(setup.seats))
        return Need(note or translate(reason), sentence or translate(reason), too_many)

    def edit_options(self) -> None:
        OptionsDialog(self, self.setup, None if self.lack() else self._board, self.use).open()

    def _show(self) -> None:
        self.games[self.setup.game].setChecked(True)
        for name, entry in self.games.items():
            description, setup = DESCRIPTIONS[name], self._setups[name]
            entry.show_note(name == self.setup.game or not self._compact)
            if not (self._board and self._board.size):
                entry.tell(translate(description.blurb), suits=False)
            elif note := self.need(setup).note:
                entry.tell(note, suits=False)
            else:
                entry.tell(description.summary(setup.rules(self._board)), suits=True)
        for player, seat_row in enumerate(self._seat_rows):
            seat_row.setVisible(player < len(self.setup.seats))
        for box, seat in zip(self.players, self.setup.seats, strict=False):
            box.setItemText(0, seat.name if seat.name and not seat.level else tr("A person"))
            box.setCurrentIndex(seat.level or 0)
        if tip := self._setup_tip():
            self.tip.setText(tip.remark)
            self.follow_tip.setText(literal(tip.button))
        self._tip_box.setVisible(bool(tip))

    def _setup_tip(self) -> SetupTip | None:
        return self.description.setup_tip(self.setup, None if self.lack() else self._board)

    def _follow_tip(self) -> None:
        if tip := self._setup_tip():
            self.use(tip.setup)

    def _reseat(self) -> None:
        seats = tuple(
            replace(seat, level=box.currentData() or None)
            for seat, box in zip(self.setup.seats, self.players, strict=False)
        )
        self.use(replace(self.setup, seats=seats))

    def _swap(self) -> None:
        first, *others = self.setup.seats
        self.use(replace(self.setup, seats=(*others, first)))
