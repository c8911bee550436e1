"""A match on the paper: what playing, reviewing, lessons and puzzles have in common."""

from inkplay_engine.game import Over
from inkplay_engine.match import Match
from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.desk import Desk
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.games.presenter import Stage
from inkplay_gui.play.seats import handicap
from inkplay_gui.screen import PaperScreen
from inkplay_gui.widgets import announce
from inkplay_gui.words import player_names, say, tr


class MatchScreen(PaperScreen):
    """A subclass puts `presenter.panel` where it wants it, and answers `moved`."""

    def __init__(self, desk: Desk, page: Page) -> None:
        super().__init__(desk)
        assert page.game and page.board
        self.match = Match(page.game, page.board)
        self.card = CARDS[self.match.setup.game]
        self.names = player_names(self.match.setup)
        stage = Stage(self.canvas.sheet, page.drawing, page.board, self.names)
        self.presenter = self.card.presenter(self.match.game, stage)
        self.presenter.moved.connect(self.moved)
        self.presenter.refused.connect(self.refuse)
        self.presenter.pointed.connect(self._name_cell)
        self.canvas.bounds = self.presenter.bounds
        self.canvas.take(self.presenter)
        self.canvas.setAccessibleDescription(
            tr("Arrow keys go from cell to cell, Space to the next that can be played.")
        )
        self.canvas.fit()

    def moved(self, move: str) -> None:
        """Someone at the screen asked for this move, in turn or not."""
        raise NotImplementedError

    def attempt(self, move: str, *, variation: bool = False) -> bool:
        """Plays the move, or says why not."""
        try:
            self.match.play(move, variation=variation)
        except InkplayError as error:
            self.refuse(say(error.text))
            return False
        self.desk.sounds.play("end" if isinstance(self.match.status, Over) else "move")
        return True

    def refuse(self, reason: str) -> None:
        self.desk.sounds.play("no")
        self.remark(reason)

    def present(self, viewer: int | None, *, active: bool) -> None:
        """Shows the match's position as that player sees it."""
        before = self.presenter.view
        self.presenter.show(self.match.view(viewer), self.match.status, active=active)
        if self.presenter.view != before:
            announce(self.canvas, self.presenter.latest())

    def focus_board(self) -> None:
        (self.presenter.focus() or self.canvas).setFocus()

    def verdict(self, ending: Over) -> str:
        """Who won, why, and with what help."""
        winner = ending.winner
        roles = {}
        headline = tr("It’s a draw!")
        if winner is not None:
            roles = {"winner": self.names[winner], "loser": self.names[1 - winner]}
            headline = tr("{winner} wins!", **roles)
            if self.match.setup.counting(ending).champion == winner:
                headline = tr("{winner} wins the match!", **roles)
        helps = [
            tr("({name} had {help}.)", name=name, help=handicap(seat))
            for name, seat in zip(self.names, self.match.setup.seats, strict=True)
            if handicap(seat)
        ]
        return " ".join([headline, say(ending.reason, **roles), *helps])

    def _name_cell(self, name: str) -> None:
        self.canvas.setAccessibleName(name)
        announce(self.canvas, name)

    def leave(self) -> None:
        self.presenter.motion.finish()
