"""Plays the open page's game. The session decides all that a rule decides; this shows it."""

from collections.abc import Callable
from functools import partial
from typing import Self

from inkplay_engine.analysis.game_log import GameLog
from inkplay_engine.game import Over
from inkplay_engine.page import Page
from inkplay_engine.session import Session
from inkplay_gui.game_base.celebration import end_celebration
from inkplay_gui.game_base.setups import choose_game
from inkplay_gui.i18n import tr
from inkplay_gui.screens.play.cover import Cover
from inkplay_gui.screens.play.display import PlayDisplay
from inkplay_gui.screens.play.ending import open_next_game
from inkplay_gui.screens.play.resigning import ResignDialog
from inkplay_gui.screens.play.standing import has_a_record, keep_result
from inkplay_gui.screens.play.whose_game import with_names_as_they_are
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers, possible
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.sharing.exporter import Exporter


class PlayScreen(PlayDisplay):
    """Takes moves, hints, resignations and Undo to the session, and has the game saved."""

    def __init__(self, services: Services) -> None:
        page = with_names_as_they_are(services.document.page, services.profiles)
        session, log = self.open_session(page), GameLog(services.folder)
        log.inform(session)
        super().__init__(services, session, page)
        self._log, self._opened_as = log, session.record()
        self._moves_in_a_row = 0  # that the player to move has just made
        self._just_ended = False  # and that has not been greeted yet
        self._question: ResignDialog | None = None
        self.computer.moved.connect(lambda move: self.make(partial(self.session.receive, move)))
        self.cover = Cover(self.canvas, self._uncover)
        self.advice.hinted.connect(self._show_hint)
        self.advice.accepted.connect(self.moved)
        self.advice.questioned.connect(self._play_hint_out)
        self.advice.valued.connect(self.show_values)
        self.watching.toggled.connect(self.advance)
        self.watching.stepped.connect(self._think)
        self.adding_up.changed.connect(self.advance)
        self.input.changed.connect(self._speak)
        self.input.changed.connect(self.reoffer)
        self.panel.helped.connect(self._note_help)
        self.panel.allow_help(self.session.help_is_free)

    @staticmethod
    def open_session(page: Page) -> Session:
        assert page.game
        return Session(page.game, page.board)

    def enter(self) -> None:
        document = self.services.document
        choose_game(self.services.settings, self.session.setup.game)  # for its drawing to offer
        self.services.commands["values"].setChecked(False)
        self.canvas.restore(document.page.viewport)
        self.canvas.moved.connect(lambda: document.update(viewport=self.canvas.view))
        self.advance()

    def carry_on_from(self, old: Self) -> None:
        if (
            self.session.covered
            and not old.session.covered
            and old.session.turn == self.session.turn
        ):
            self._uncover()
        if old.watching.paused or old.values_were_shown:
            self.watching.hold(old.watching.paused)
            self.services.commands["values"].setChecked(old.values_were_shown)
            self.advance()
        if old._hint_shown and old.view.seen == self.view.seen:
            self._hint_shown = True
            self.advice.find_again(old.advice, fresh_seed())
            self.refresh()
        super().carry_on_from(old)

    def leave(self) -> None:
        if self._question:
            self._question.reject()
        self.computer.stop()
        super().leave()

    def offers(self) -> Handlers:
        session, services = self.session, self.services
        own = possible(
            ("undo", partial(self._travel, session.undo), session.can_undo),
            ("undo", self.input.take_back, self.input.can_take_back),
            ("redo", partial(self._travel, session.redo), session.can_redo),
            ("hint", self._hint, session.can_take_hint and not self._hint_shown),
            (
                "values",
                self._switch_values,
                session.people_here and session.help_is_free and not session.over,
            ),
            ("show-line", self._play_hint_out, self.advice.line),
            ("copy-moves", self.copy_moves, session.can_list_moves),
            ("analysis", self._analyse, session.can_analyse and not session.covered),
            ("resign", self._ask_to_resign, session.can_resign),
            ("rematch", self.start_rematch, session.over),
            ("review", partial(services.navigator.go, "review"), session.over),
            (
                "colour-in",
                partial(services.navigator.go, "colouring"),
                self.view.can_be_coloured_in,
            ),
            (
                "drawing",
                partial(services.document.open_drawing, game_goes_on=True),
                session.under_way,
            ),
        )
        exports = Exporter(self.services).offers(self.page_shown)
        return self.adding_up.offers({**super().offers(), **exports, **own})

    def page_shown(self) -> Page:
        return self.services.document.page

    def moved(self, move: str) -> None:
        turn = self.session.turn
        if self.session.can_move:
            self.make(partial(self.session.play, move))
        elif self.computer.thinking and turn is not None:
            self.remark(tr("One moment: it is {name}’s turn.", name=self.names[turn]))

    def make(self, make_move: Callable[[], object]) -> None:
        """Has the session take a move, and shows what follows."""
        mover = self.session.turn
        if self._overtaken() or not self.attempt(make_move):
            return
        self._moves_in_a_row = self._moves_in_a_row + 1 if self.session.turn == mover else 0
        self._last_mover, self._just_ended = mover, self.session.over
        if not self.session.over:
            self.services.sounds.play("move")
        keep_result(self.session, self.services)
        self.advance()

    def _overtaken(self) -> bool:
        """Tells whether another window has played this game on, and if so shows what follows."""
        seed = self.session.setup.seed
        self._log.inform(self.session)
        if overtaken := self.session.setup.seed != seed:
            self.advance()
        return overtaken

    def _save(self) -> None:
        record = self.session.record()
        self.services.document.update(game=record)
        # Merely looking at a game starts no entry in the log.
        if record != self._opened_as or self._log.knows(self.session):
            self._log.note(self.session)

    def advance(self) -> None:
        """Brings everything into line with the session."""
        session = self.session
        self.computer.stop()
        end_celebration(self.canvas)
        self.advice.clear()  # first, since the column scrolls to whatever gets its focus
        if self._hint_shown:  # which may have pushed the seats out of sight
            self._seat_column.show_everyone()
        self._hint_shown = False
        self.adding_up.follow()
        if self.adding_up.screen:  # so this one shows nothing of the end until the sums are done
            self._just_ended = True
            self._save()
            return
        self.present(session.snapshot())
        if session.can_move and self.services.commands["values"].isChecked():
            session.note_advice()
            self.advice.find_values()
        if not self.watching.paused:
            self._think()
        self.refresh()
        self._save()
        if session.covered and session.turn is not None:
            self.cover.wait_for(self.names, session.turn, low=self._last_move_is_high())
        else:
            if session.people_here or session.over:
                self.focus_board()
            self.cover.hide()
        if self._just_ended and session.over:
            self._just_ended = False
            self.greet_ending()

    def _last_move_is_high(self) -> bool:
        move = self.session.last_open_move
        spot = None if move is None else self.view.place(move)
        return bool(spot and spot.centre[1] < self.view.bounds().center().y())

    def _think(self) -> None:
        if request := self.session.computer_request():
            if not self.session.people_here:
                self.computer.pause_ms = self.watching.pause_ms
            self.computer.think(request, self._moves_in_a_row)
            self.refresh()

    def _travel(self, step: Callable[[], None]) -> None:
        if self._overtaken():
            return
        self.watching.hold(not self.session.people_here)
        self._moves_in_a_row, self._last_mover = 0, None
        seats = self.session.setup.people
        was_coloured = self.session.over and bool(self.view.stage.colouring)
        step()
        self.advance()
        if was_coloured and not self.session.over:
            self.services.notice.flash(tr("Your colouring is safe. Redo brings it back."))
        if self.session.setup.people != seats:  # a resignation was undone or redone
            self.services.navigator.home()

    def _switch_values(self) -> None:
        if not self._overtaken():
            self.advance()

    def _uncover(self) -> None:
        if not self._overtaken():
            self.session.uncover()
            self.advance()

    def _hint(self) -> None:
        if self._overtaken():
            return
        self.session.take_hint()
        self._hint_shown = True
        self.advice.find_hint(fresh_seed())
        self.refresh()
        self._save()
        self.focus_board()

    def _show_hint(self, move: str) -> None:
        self.point_out(move)
        self.reoffer()
        self._seat_column.make_room_for(self.advice, self.view.player)

    def _play_hint_out(self) -> None:
        if self.advice.line:
            self.focus_board()  # so that Enter plays the hint afterwards
            self.play_out(self.session.snapshot(), [self.advice.line])

    def _analyse(self) -> None:
        if self._overtaken():
            return
        session = self.session
        start = session.for_analysis(fresh_seed())
        self._save()
        self._log.note(session)
        shared = session.game.has_secrets and len(session.people_here) > 1
        self.services.navigator.go(
            "analysis",
            start=start,
            game_goes_on=not session.over,
            private_to=session.viewer if shared else None,
        )

    def copy_moves(self) -> None:
        self._log.note(self.session)
        super().copy_moves()

    def _note_help(self) -> None:
        if not self._overtaken():
            self.session.note_help()
            self.refresh()
            self._save()

    def _ask_to_resign(self) -> None:
        if (player := self.session.viewer) is None:
            return
        if self.computer.thinking:
            self.computer.stop()  # so that the game stays as the question describes it
        recorded = has_a_record(self.session, self.services)
        self._question = ResignDialog(self, self.session, player, recorded=recorded)
        self._question.finished.connect(self._answered)
        self._question.open()

    def _answered(self, resigns: int) -> None:
        self._question = None
        if resigns:
            self._resign()
        else:
            self._think()

    def _resign(self) -> None:
        self.make(self.session.resign)
        if not self.session.over:  # the computer has taken the seat, which the page now says
            self.services.navigator.home()

    def start_rematch(self) -> None:
        if isinstance(ending := self.session.status, Over):
            open_next_game(self.services, self.session.setup.rematch(ending, fresh_seed()))
