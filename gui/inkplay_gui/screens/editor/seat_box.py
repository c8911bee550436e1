"""Shows who is in one seat, and lets someone else be chosen."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStyleOptionComboBox

from inkplay_engine.record import Seat
from inkplay_engine.search.searcher import LEVELS
from inkplay_gui.game_base.seating import Seats, colours_of, is_here, is_named
from inkplay_gui.i18n import tr
from inkplay_gui.players import colour_name, elided, level_name
from inkplay_gui.screens.editor.tile import CHARACTER_SIZE, PERSON_SIZE, Tile
from inkplay_gui.services.profiles import GUEST, Profiles
from inkplay_gui.table.player_list import by_name
from inkplay_gui.table.seat_picture import seat_pixmap
from inkplay_gui.theme.icons import icon
from inkplay_gui.theme.text_size import sized

_LONGEST_NAME = 17  # that two lines of a tile surely hold
_ARROW = 14
_GAPS = 25  # round the picture, the words and the arrow, with the border
_A_FAMILY = 12  # with more players, the other choices come first, to stay in sight


class _Candidate(NamedTuple):
    seat: Seat
    title: str
    obstacle: str = ""  # why they cannot have this seat


class SeatBox(QComboBox):
    """Opens a `SeatChooser` in place of a list. The arrow keys work as in any closed list."""

    chosen = Signal(Seat)
    player_wanted = Signal()  # a new one
    players_wanted = Signal()  # the screen with all of them

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._seat, self._colour = Seat(), 0
        self._candidates: list[_Candidate] = []
        self._listed: object = None  # what the candidates were made from
        self._seated_row = 0
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(lambda row: self.chosen.emit(self._rows()[row].seat))

    def set_height(self, height: int) -> None:
        """Sets the height, which the picture takes at the next `show_seat`."""
        self.setFixedHeight(height)
        self.setIconSize(QSize(height - height // 8, height - height // 8))

    def show_seat(self, seats: Seats, player: int) -> None:
        self._seat, self._colour = seats[player], colours_of(seats)[player]
        self.setAccessibleName(tr("Who plays {colour}", colour=colour_name(self._colour)))
        # This is asked after every stroke, and a school's players take a frame or two to list.
        if (listed := (seats, player, self._profiles.all())) != self._listed:
            self._listed = listed
            self._fill((*seats[:player], *seats[player + 1 :]))
        self.setCurrentIndex(self._seated_row)
        picture = self._picture(self._seat, self._colour, self.iconSize().height())
        self.setItemIcon(self.currentIndex(), QIcon(picture))

    def _fill(self, others: Seats) -> None:
        self._candidates = self._list_candidates(others)
        rows = self._rows()
        self._seated_row = next((n for n, each in enumerate(rows) if self._is_seated(each.seat)), 0)
        self.clear()
        self.addItems([each.title for each in rows])

    def _rows(self) -> list[_Candidate]:
        """Lists the candidates who can have this seat."""
        return [each for each in self._candidates if not each.obstacle]

    def _list_candidates(self, others: Seats) -> list[_Candidate]:
        seat, players = self._seat, by_name(self._profiles.all())
        typed = "" if is_named(seat) or seat.level else seat.name
        taken = dict.fromkeys((other.profile for other in others), tr("Already in this game"))
        person = tr("A guest") if players else tr("A person")
        friend = tr("A friend elsewhere")
        if typed and seat.elsewhere:
            # Translators: A friend who plays by message, on another computer.
            friend = tr("{name}, elsewhere", name=typed)
        lonely = "" if any(map(is_here, others)) else tr("Someone has to play on this computer.")
        return [
            _Candidate(Seat(profile=GUEST), typed if typed and is_here(seat) else person),
            *(
                _Candidate(
                    Seat(level=n), tr("Computer {level}: {name}", level=n, name=level_name(n))
                )
                for n in LEVELS
            ),
            *(_Candidate(each.seat(), each.name, taken.get(each.id, "")) for each in players),
            _Candidate(Seat(elsewhere=True), friend, lonely),
        ]

    def _is_seated(self, candidate: Seat) -> bool:
        seat = self._seat
        if is_named(candidate) or is_named(seat):
            return candidate.profile == seat.profile
        return (candidate.level, candidate.elsewhere) == (seat.level, seat.elsewhere)

    def _picture(self, seat: Seat, colour: int, size: int) -> QPixmap:
        return seat_pixmap(self._profiles, seat, colour, size, self.devicePixelRatioF())

    def _icon(self, name: str) -> QPixmap:
        return icon(name).pixmap(QSize(1, 1) * sized(PERSON_SIZE), self.devicePixelRatioF())

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Ends a name that is too long with an ellipsis, where Qt would just cut it off."""
        super().initStyleOption(option)
        room = self.width() - self.iconSize().width() - sized(_ARROW) - _GAPS
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room
        )

    def showPopup(self) -> None:
        from inkplay_gui.screens.editor.seat_chooser import SeatChooser  # for a quick start

        note = tr("A player has a picture, and their own wins, lessons and puzzles.")
        new = Tile(partial(self._icon, "add"), tr("New player…"), note, self.player_wanted.emit)
        note = tr("Change a name, a colour or a picture, or add a whole class.")
        everyone = Tile(
            partial(self._icon, "players"), tr("All players…"), note, self.players_wanted.emit
        )
        characters = [self._tile(each) for each in self._candidates if each.seat.level]
        person, *players, friend = (
            self._tile(each) for each in self._candidates if not each.seat.level
        )
        others = [person, friend, new, everyone]
        people = others + players if len(players) > _A_FAMILY else players + others
        SeatChooser(self, characters, people)
        # Qt expects its own list, and would go on drawing the box as pressed and pointed at.
        self.hidePopup()
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)

    def _tile(self, candidate: _Candidate) -> Tile:
        seat, title, obstacle = candidate
        colour = self._colour if seat.colour is None else seat.colour
        size = sized(CHARACTER_SIZE if seat.level else PERSON_SIZE)
        note = obstacle or title
        if seat.level:
            title = "\n".join((level_name(seat.level), tr("Level {level}", level=seat.level)))
        elif is_named(seat):
            title = elided(title, _LONGEST_NAME)
        elif seat.elsewhere and not obstacle:
            note = tr("You send each other your moves, in any chat or mail.")
        choose = None if obstacle else partial(self.chosen.emit, seat)
        return Tile(
            partial(self._picture, seat, colour, size), title, note, choose, self._is_seated(seat)
        )
