"""Who is playing, at the top of the side column."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from inkplay_engine.record import Seat, Setup
from inkplay_gui.canvas.shapes import pen, token
from inkplay_gui.look import motion
from inkplay_gui.look.theme import colours
from inkplay_gui.widgets import column, flag, label, row
from inkplay_gui.words import counted, level_name, player_name, tr


class Token(QWidget):
    def __init__(self, player: int) -> None:
        super().__init__()
        self._player = player
        self.setFixedSize(28, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours().ink, 1.6))
            painter.setBrush(QColor(colours().crayons[self._player]))
            painter.drawPath(token(self._player, (14, 14), 10))


def busy_bar(name: str) -> QProgressBar:
    """Keeps its place while hidden, so that nothing jumps."""
    bar = QProgressBar(textVisible=False, maximum=0 if motion.enabled else 1, value=1)
    bar.setAccessibleName(name)
    policy = bar.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    bar.setSizePolicy(policy)
    bar.hide()
    return bar


class SeatView(QFrame):
    def __init__(self, setup: Setup, player: int) -> None:
        super().__init__()
        self.setObjectName("player")
        seat = setup.seats[player]
        name = label(player_name(seat, player), "heading")
        name.setStyleSheet(f"color: {colours().players[player]}")
        self.score = label(role="heading", wrap=False)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.detail = label(role="note")
        self.thinking = busy_bar(tr("Thinking"))
        notes = [label(note, "note") for note in (_kind(setup, seat), handicap(seat)) if note]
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
        return tr("Computer: {level}", level=level_name(seat.level))
    return tr("That’s you") if len(setup.people) == 1 and not seat.name else ""


def handicap(seat: Seat) -> str:
    hints = counted(seat.free_hints, "{count} free hint", "{count} free hints")
    points = counted(seat.head_start, "{count} point head start", "{count} points head start")
    given = ((hints, seat.free_hints), (points, seat.head_start))
    return ", ".join(text for text, amount in given if amount)


def running_score(setup: Setup, player: int) -> str:
    seat = setup.seats[player]
    if setup.target:
        return tr("{points} of {target}", points=seat.points, target=setup.target)
    if any(each.wins for each in setup.seats):
        return counted(seat.wins, "{count} win", "{count} wins")
    return ""
