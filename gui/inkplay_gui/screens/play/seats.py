"""Shows who is playing, at the top of the side column."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from inkplay_engine.games import GAMES
from inkplay_engine.record import Seat, Setup
from inkplay_gui.i18n import tr, tr_plural
from inkplay_gui.players import player_names
from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.controls import busy_bar, column, flag, label, row
from inkplay_gui.widgets.token import Token


class SeatView(QFrame):
    """One player's name, handicap and score, lit up when it is their turn."""

    def __init__(self, setup: Setup, player: int) -> None:
        super().__init__()
        self.setObjectName("player")
        seat = setup.seats[player]
        name = label(player_names(setup)[player], "heading")
        name.setStyleSheet(f"color: {colours().players[player]}")
        self.score = label(role="heading", wrap=False)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.detail = label(role="note")
        self.thinking = busy_bar(tr("Thinking"))
        notes = [label(note, "note") for note in (_kind(setup, seat), *_handicaps(seat)) if note]
        top = row(name, self.score)
        top.setStretch(0, 1)
        lines = column(top, *notes, self.detail, self.thinking, gap=0)
        self.setLayout(row(Token(player), lines, margin=5))

    def set(self, detail: str, score: str, *, turn: bool, thinking: bool) -> None:
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.score.setText(score)
        self.thinking.setVisible(thinking)
        flag(self, "turn", turn)


def _kind(setup: Setup, seat: Seat) -> str:
    if seat.level:
        return tr("Computer, level {level}", level=seat.level)
    return tr("That’s you") if len(setup.people) == 1 and not seat.name else ""


def _handicaps(seat: Seat) -> Iterator[str]:
    if seat.free_hints:
        yield tr_plural("{count} free hint", "{count} free hints", seat.free_hints)
    if seat.head_start:
        yield tr_plural("{count} point head start", "{count} points head start", seat.head_start)


def running_score(setup: Setup, player: int) -> str:
    """Gives a player's score over a series of games, if there is one."""
    seat = setup.seats[player]
    if setup.games_played and GAMES[setup.game].low_score_wins:
        return tr_plural("{count} lost in all", "{count} lost in all", seat.points)
    if setup.games_played:
        return tr_plural("{count} point in all", "{count} points in all", seat.points)
    if setup.target:
        return tr("{points} of {target}", points=seat.points, target=setup.target)
    if any(each.wins for each in setup.seats):
        return tr_plural("{count} win", "{count} wins", seat.wins)
    return ""
