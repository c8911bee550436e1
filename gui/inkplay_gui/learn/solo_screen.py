"""What lessons and puzzles have in common: a person plays Purple, on a page of their own."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer

from inkplay_engine.game import Over
from inkplay_engine.match import Match
from inkplay_engine.page import Page
from inkplay_engine.record import Record
from inkplay_gui.desk import Desk
from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.play.seats import Token
from inkplay_gui.widgets import announce, label, row
from inkplay_gui.words import tr

PAUSE_MS = 800  # before each move that the person only watches


class SoloScreen(MatchScreen):
    def __init__(self, desk: Desk, page: Page, title: str, back: Callable[[], object]) -> None:
        super().__init__(desk, page)
        self._board = page.board
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.pause.timeout.connect(self.go_on)
        self.head(title, back)
        self.add_buttons("rules", text=True)
        self.add_buttons("zoom-out", "zoom-in", "fit")
        self.side.addLayout(row(Token(0), label(tr("You play Purple"), "heading")))

    def go_on(self) -> None:
        """Called when the pause is over."""
        raise NotImplementedError

    def show_line(self, moves: Sequence[str], *, active: bool) -> None:
        before = self.match
        self.match = Match(Record.of_line(before.setup, list(moves)), self._board)
        status = self.match.status
        active = active and not isinstance(status, Over)
        self.present(0, active=active)
        if self.match.size > before.size:
            won = isinstance(status, Over) and status.winner == 0
            self.desk.sounds.play("end" if won else "move")
            if won:
                self.presenter.celebrate()
        if active:
            self.focus_board()

    def point_out(self, move: str) -> None:
        self.presenter.point_out(move)
        announce(self.canvas, self.presenter.move_name(move))
        self.focus_board()

    def leave(self) -> None:
        self.pause.stop()
        super().leave()
