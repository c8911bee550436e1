"""Which game is to be played, and by whom. Each game remembers its last settings."""

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from inkplay_engine.board import Board
from inkplay_engine.record import Seat, Setup
from inkplay_engine.text import InkplayError
from inkplay_gui.desk import Desk
from inkplay_gui.editor.options import OptionsDialog
from inkplay_gui.games.card import GameCard
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.look.icons import icon
from inkplay_gui.look.theme import colours
from inkplay_gui.play.seats import Token
from inkplay_gui.settings import Settings
from inkplay_gui.widgets import (
    CardButton,
    button,
    choice,
    column,
    label,
    own_action,
    row,
    tool_button,
)
from inkplay_gui.words import COLOUR_NAMES, LEVEL_NAMES, say, tr


def last_setup(settings: Settings, game: str) -> Setup:
    """A game that has not been set up yet gets the players of the last one that was."""
    last = settings.get("players", (Seat(), Seat(level=1)), tuple[Seat, Seat])
    first, second = (Seat(seat.name, seat.level and 1) for seat in last)
    default = Setup(game, seats=(first, second))
    setup = settings.get(f"setup/{game}", default)
    try:
        if setup.options:
            setup.rules(None)
    except InkplayError:
        return default
    return setup if setup.game == game else default


def choose_game(settings: Settings, game: str) -> None:
    settings.set("game", game)


class _GameButton(CardButton):
    def __init__(self, card: GameCard) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAccessibleName(tr(card.title))
        self.note = label(role="note")
        title = label(tr(card.title), "heading")
        emblem = QLabel()
        emblem.setPixmap(icon(card.name).pixmap(QSize(36, 36), self.devicePixelRatioF()))
        parts = row(emblem, column(title, self.note, gap=0), gap=8)
        parts.setContentsMargins(7, 5, 7, 5)
        parts.setStretch(1, 1)
        self.setLayout(parts)

    def tell(self, note: str, *, suits: bool) -> None:
        self.note.setText(note)
        self.note.setStyleSheet(f"color: {colours().players[1]}" if suits else "")
        self.setAccessibleDescription(note)


class SetupPanel(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._settings = desk.settings
        self._board: Board | None = None
        name = desk.settings.get("game", "")
        self._recall(name if name in CARDS else next(iter(CARDS)))
        self.games = {name: _GameButton(card) for name, card in CARDS.items()}
        group = QButtonGroup(self)
        for name, entry in self.games.items():
            group.addButton(entry)
            entry.clicked.connect(lambda _=False, name=name: self.choose(name))
        levels = [
            (level, tr("Computer {level}: {name}", level=level, name=tr(name)))
            for level, name in LEVEL_NAMES.items()
        ]
        self.players = [
            choice(tr("Who plays {colour}", colour=tr(colour)), [(0, ""), *levels])
            for colour in COLOUR_NAMES
        ]
        for box in self.players:
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self._reseat)
        self.swap = tool_button(own_action(self, tr("Swap sides"), "swap", self._swap))
        self.options = button(tr("Names and options…"), self.edit_options, picture="options")
        seats = column(*(row(Token(n), box, gap=4) for n, box in enumerate(self.players)), gap=4)
        games = column(*self.games.values(), gap=0)
        self.setLayout(column(games, row(seats, self.swap, gap=0), self.options, gap=8))
        self._show()

    @property
    def card(self) -> GameCard:
        return CARDS[self.setup.game]

    def _recall(self, game: str) -> None:
        """Settings are read from the disk, so not again after every stroke."""
        self._setups = {name: last_setup(self._settings, name) for name in CARDS}
        self.setup = self._setups[game]

    def choose(self, game: str) -> None:
        choose_game(self._settings, game)
        self._recall(game)
        self._show()
        self.changed.emit()

    def use(self, setup: Setup) -> None:
        self._settings.set(f"setup/{setup.game}", setup)
        self._settings.set("players", setup.seats)
        self.choose(setup.game)

    def consider(self, board: Board | None) -> None:
        self._board = board
        self._show()

    def suit(self, board: Board | None) -> None:
        """For a finished drawing that is opened: if the game does not suit it, one that does."""
        self._board = board
        if board and self.lack() and not self.card.one_too_many(board):
            suited = [name for name, setup in self._setups.items() if not self.lack(setup)]
            if suited:  # the games for grids are the last in the list
                self.choose(suited[-1] if board.grid else suited[0])

    def lack(self, setup: Setup | None = None) -> str:
        """What the drawing lacks for a game, if anything."""
        try:
            (setup or self.setup).rules(self._board or Board())
        except InkplayError as error:
            return say(error.text)
        return ""

    def edit_options(self) -> None:
        OptionsDialog(self, self.setup, None if self.lack() else self._board, self.use).open()

    def _show(self) -> None:
        self.games[self.setup.game].setChecked(True)
        for name, entry in self.games.items():
            card, setup = CARDS[name], self._setups[name]
            if not (self._board and self._board.size):
                entry.tell(tr(card.blurb), suits=False)
            elif lack := self.lack(setup):
                entry.tell(lack.removeprefix(tr(card.title)).strip().capitalize(), suits=False)
            else:
                entry.tell(card.summary(setup.rules(self._board)), suits=True)
        for box, seat in zip(self.players, self.setup.seats, strict=True):
            box.setItemText(0, seat.name if seat.name and not seat.level else tr("A person"))
            box.setCurrentIndex(seat.level or 0)

    def _reseat(self) -> None:
        first, second = (
            replace(seat, level=box.currentData() or None)
            for seat, box in zip(self.setup.seats, self.players, strict=True)
        )
        self.use(replace(self.setup, seats=(first, second)))

    def _swap(self) -> None:
        self.use(replace(self.setup, seats=self.setup.seats[::-1]))
