"""Playing the open page's game: whose turn it is, who may see what, and the ending."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from inkplay_engine.game import Over, Turn
from inkplay_engine.match import RESIGNATIONS
from inkplay_engine.record import Record
from inkplay_gui.commands import Handlers, possible
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.play.advice import Advice
from inkplay_gui.play.cover import Cover
from inkplay_gui.play.match_screen import MatchScreen
from inkplay_gui.play.opponent import Opponent
from inkplay_gui.play.seats import SeatView, running_score
from inkplay_gui.play.watching import Watching
from inkplay_gui.widgets import button, column, holding, row
from inkplay_gui.words import tr


class PlayScreen(MatchScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.page)
        self._people = self.match.setup.people
        self._at_screen: int | None = None  # of two people, the one who lifted the cover
        self._hinted = False  # in this position
        self.opponent = Opponent(self, desk.thinker)
        self.opponent.moved.connect(self._play)
        self.cover = Cover(self.canvas, self._uncover)
        self.advice = Advice(self.presenter, desk.thinker)
        self.watching = Watching()
        self.watching.toggled.connect(self._advance)
        self.watching.stepped.connect(self._think)
        self.presenter.changed.connect(self._speak)
        self.presenter.changed.connect(self.reoffer)
        self.presenter.helped.connect(self._unrate)
        self.presenter.allow_help(self.match.hints_left(0) is None)
        self._lay_out()

    def _lay_out(self) -> None:
        self.add_buttons("drawing", text=True)
        self.add_title(tr(self.card.title))
        self.add_buttons("rules", text=True)
        self.add_buttons("undo", "redo", "zoom-out", "zoom-in", "fit")
        self.seats = [SeatView(self.match.setup, player) for player in (0, 1)]
        self.hint = self._button(tr("Hint"), "hint", "hint")
        self.hint.setToolTip(tr("A game with hints does not count for your rating."))
        self.resign = self._button(tr("Resign"), "resign", "resign")
        self.rematch = button(tr("Rematch, sides swapped"), self._rematch, main=True)
        self.review = self._button(tr("Review the game"), "review", "review")
        self.back = self._button(tr("Back to the drawing"), "drawing", "back")
        self._aids = holding(row(self.hint, self.resign))
        self._ending = holding(column(self.rematch, self.review, self.back))
        panel = [self.presenter.panel] if self.presenter.panel else []
        self.side.addLayout(column(*self.seats, *panel, self.advice, None))
        self.pin(self.watching, self._aids, self._ending)

    def _button(self, text: str, command: str, picture: str) -> QPushButton:
        return button(text, self.desk.commands[command].trigger, picture=picture)

    def enter(self) -> None:
        self.desk.commands["values"].setChecked(False)
        self.canvas.restore(self.desk.page.viewport)
        self.canvas.moved.connect(lambda: self.desk.update(viewport=self.canvas.view))
        self._advance()

    def leave(self) -> None:
        self.opponent.stop()
        super().leave()

    @property
    def under_way(self) -> bool:
        return self._turn is not None and self.match.earlier() is not None

    @property
    def _turn(self) -> int | None:
        return self.match.status.player if isinstance(self.match.status, Turn) else None

    @property
    def _covered(self) -> bool:
        sharing = len(self._people) == 2 and self.match.game.has_secrets
        return sharing and self._turn not in (None, self._at_screen)

    @property
    def _viewer(self) -> int | None:
        if len(self._people) == 1:
            return self._people[0]
        return self._turn if self._people and not self._covered else None

    @property
    def _active(self) -> bool:
        return self._turn in self._people and not self._covered

    def moved(self, move: str) -> None:
        if self._active:
            self._play(move)
        elif self.opponent.thinking and self._turn is not None:
            self.remark(tr("One moment: it is the turn of {name}.", name=self.names[self._turn]))

    def _play(self, move: str) -> None:
        if not self.attempt(move):
            return
        ending = self.match.status
        if isinstance(ending, Over):
            self.desk.finished.emit(self.match)
        self._advance()
        if isinstance(ending, Over) and ending.winner in self._people:
            self.presenter.celebrate()

    def _advance(self) -> None:
        """Brings everything into line with the match."""
        self.opponent.stop()
        self.advice.hide()
        self._hinted = False
        if self._covered:
            self._at_screen = None
        self.present(self._viewer, active=self._active)
        self._show_values()
        if not self.watching.paused:
            self._think()
        self._refresh()
        self._keep()
        if self._covered and self._turn is not None:
            self.cover.wait_for(
                self.names[self._turn], self.names[1 - self._turn], low=self._last_move_is_high()
            )
        else:
            if self._people or self._turn is None:
                self.focus_board()
            self.cover.hide()

    def _last_move_is_high(self) -> bool:
        history = self.match.position.history()[::-1]
        made = (p.move for p in history if p.parent and isinstance(p.parent.status, Turn))
        cell = next(map(self.presenter.place, made), None)
        return bool(cell and cell.centre[1] < self.presenter.bounds().center().y())

    def _keep(self) -> None:
        self.desk.update(game=self.match.record())

    def _think(self) -> None:
        if self._turn is not None and (level := self.match.setup.seats[self._turn].level):
            if not self._people:
                self.opponent.pause_ms = self.watching.pause_ms
            self.opponent.think(self.match, self._turn, level)
            self._refresh()

    def _refresh(self) -> None:
        status, setup = self.match.status, self.match.setup
        over = isinstance(status, Over)
        counted = setup.counting(status) if isinstance(status, Over) else setup
        for player, seat in enumerate(self.seats):
            turn = player == self._turn
            seat.set(
                self.presenter.detail(player),
                running_score(counted, player),
                turn=turn,
                thinking=turn and self.opponent.thinking,
            )
        offers = self.offers()
        left = self.match.hints_left(self._viewer or 0)
        self.hint.setText(tr("Hint") if left is None else tr("Hint ({left})", left=left))
        self.hint.setEnabled("hint" in offers)
        self.resign.setEnabled("resign" in offers)
        self._aids.setVisible(bool(self._people) and not over)
        self.watching.setVisible(not self._people and not over)
        self._ending.setVisible(over)
        if counted.target and counted.champion is None:
            self.rematch.setText(tr("Next game, sides swapped"))
        self.reoffer()
        self._speak()

    def _speak(self) -> None:
        status = self.match.status
        if isinstance(status, Over):
            self.say(self.verdict(status))
        elif self._covered:
            self.say(tr("Pass the computer to {name}.", name=self.names[status.player]))
        elif self._active:
            swapped = any(seat.wins for seat in self.match.setup.seats) and not self.under_way
            news = tr("You have changed colours.") + " " if swapped else ""
            self.say(news + self.presenter.prompt())
        elif self.opponent.thinking:
            self.say(tr("{name} is thinking…", name=self.names[status.player]))
        else:
            self.say(tr("Paused. {name} is next.", name=self.names[status.player]))

    def offers(self) -> Handlers:
        over = isinstance(self.match.status, Over)
        left = self.match.hints_left(self._viewer or 0)
        own = possible(
            ("undo", lambda: self._travel(self.match.undo), self.match.earlier()),
            ("undo", self.presenter.take_back, self.presenter.drafted),
            ("redo", lambda: self._travel(self.match.redo), self.match.later()),
            ("hint", self._hint, self._active and left != 0 and not self._hinted),
            ("values", self._advance, self._people and left is None and not over),
            ("resign", self._resign, self._viewer is not None and not over),
            ("rematch", self._rematch, over),
            ("review", self._review, over),
        )
        return {**super().offers(), **own}

    def _travel(self, step: Callable[[], None]) -> None:
        self.watching.hold(not self._people)
        step()
        self._advance()

    def _uncover(self) -> None:
        self._at_screen = self._turn
        self._advance()

    def _hint(self) -> None:
        self.match.take_hint(self._viewer or 0)
        self._hinted = True
        self.advice.hint(fresh_seed())
        self._refresh()
        self._keep()
        self.focus_board()

    def _show_values(self) -> None:
        if self._active and self.desk.commands["values"].isChecked():
            self._unrate()
            self.advice.values()

    def _unrate(self) -> None:
        self.match.rated = False
        self._keep()

    def _resign(self) -> None:
        self._play(RESIGNATIONS[self._viewer or 0])

    def _review(self) -> None:
        from inkplay_gui.review.review_screen import ReviewScreen  # kept out of the start

        self.desk.visit(ReviewScreen)

    def _rematch(self) -> None:
        if isinstance(self.match.status, Over):
            self.desk.open_game(Record(self.match.setup.rematch(self.match.status, fresh_seed())))
