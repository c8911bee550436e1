"""What playing, reviewing, lessons and puzzles have in common: a session shown on the paper."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Any, Self

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QWidget

from inkplay_engine.notation import Notation
from inkplay_engine.page import Page
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.session import Session, Snapshot
from inkplay_engine.text import InkplayError
from inkplay_gui.game_base.board_view import Stage
from inkplay_gui.game_base.move_input import MoveInput
from inkplay_gui.game_base.panel import Panel
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import language, tr, translate
from inkplay_gui.players import player_names
from inkplay_gui.screen import PaperScreen
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers, possible
from inkplay_gui.table.call_out import CallOut
from inkplay_gui.table.enter_key import EnterKey
from inkplay_gui.table.scoreboard import Scoreboard
from inkplay_gui.table.what_if import Line, WhatIf
from inkplay_gui.widgets.controls import announce
from inkplay_gui.widgets.way_back import WayBack


class GameScreen(PaperScreen):
    """Joins a game's view, wording, input and panel. A subclass answers `moved`."""

    names_setting = "names/playing", False  # says whether the cells' names show, and its default

    def __init__(self, services: Services, session: Session, page: Page) -> None:
        """The page gives the drawing and the board."""
        super().__init__(services)
        assert page.board
        self.session, self._page = session, page
        self.game_name, self.game_in_hand = session.game.name, session.game
        self.description = description = DESCRIPTIONS[self.game_name]
        self.names = player_names(session.setup)
        scene, colours = self.canvas.scene(), session.setup.colours
        stage = Stage(
            scene, page.drawing, page.board, self.names, colours, self.projected, page.colouring
        )
        self.view = description.make_view(session.game, stage)
        self.wording: Wording[Any] = resolve_name(description.wording)(self.view)
        self.input: MoveInput = resolve_name(description.move_input)(self.view, self.wording)
        self.panel: Panel = (
            resolve_name(description.panel)(self.view)
            if description.panel
            else Panel(self, visible=False)
        )
        # A page gets a new key each time it is opened, whereas a game keeps any seed it has.
        game_here = type(self), self.game_name, session.setup.seed or services.document.key
        self.input.keep_drafts_in(services.drafts.setdefault(game_here, {}))
        self.input.moved.connect(self.moved)
        self.input.refused.connect(self.refuse)
        self.input.pointed.connect(self._name_target)
        self._enter_key = EnterKey(self.input, self.canvas)
        self._advised: str | None = None
        self.values_were_shown = False  # when this screen was left
        named = self.projected or services.settings.get(*self.names_setting)
        services.commands["names"].setChecked(named)
        self.view.show_names(named)
        self.call_out: CallOut | None = None
        if self.projected:
            self.call_out = CallOut(self.wording, self.input, self.canvas)
            self.add_under_sentence(self.call_out)
            self.canvas.most_fitted_zoom *= 2  # so that even a small drawing fills the screen
        self.canvas.bounds = self.view.bounds_with_names
        self.canvas.take(self.input)
        self.canvas.setAccessibleDescription(
            tr("Arrow keys go from place to place, Space to the next that can be played.")
        )
        self.canvas.fit()
        self.way_back = WayBack(self.canvas, lambda: [self.view.bounds()])
        self.scoreboard: Scoreboard | None = None
        self.what_if: WhatIf | None = None  # stands in for this screen while a line is played out

    @property
    def game_widgets(self) -> list[QWidget]:
        """The game's own controls, which a subclass puts into the side column."""
        panel = self.panel if self.description.panel else None
        return [part for part in (self.input.widget, panel) if part]

    def add_scoreboard(self) -> None:
        """Adds the players' points to the side column, for a screen that has no seats."""
        self.scoreboard = Scoreboard(self.view)
        self.side.addWidget(self.scoreboard)

    def page_shown(self) -> Page:
        """Gives the board and the position that are on the screen, to be saved or sent."""
        return replace(self._page, game=self.session.record(), viewport=None)

    def moved(self, move: str) -> None:
        """Answers someone at the screen who asked for this move, in turn or not."""
        raise NotImplementedError

    def attempt(self, make_move: Callable[[], object]) -> bool:
        """Has the session take a move, and tells the player if it is refused."""
        try:
            make_move()
        except InkplayError as error:
            self.refuse(translate(error.text))
            return False
        return True

    def refuse(self, reason: str) -> None:
        self.services.sounds.play("no")
        self.remark(reason)

    def present(self, snapshot: Snapshot) -> None:
        """Shows a position in the view, the input and the panel."""
        before = self.view.seen
        self._enter_key.release()
        self._advised = None
        self.view.show(snapshot)
        if self.view.seen != before:
            announce(self.canvas, self.wording.last_move())
        self.input.refresh()
        self.panel.refresh()
        self.panel.show_values([])
        if self.scoreboard:
            self.scoreboard.refresh()
        if self.call_out:
            self.call_out.refresh()

    def carry_on_from(self, old: Self) -> None:
        if old.view.seen != self.view.seen:
            return
        values = self.services.commands["values"]
        if old.values_were_shown and not values.isChecked():
            values.trigger()
        if old._advised is not None:
            self.point_out(old._advised)
        self.input.carry_on_from(old.input)
        self.panel.carry_on_from(old.panel)
        if old.what_if and old._lines_language == language():  # since lines hold finished words
            self.play_out(*old._played_out)

    def point_out(self, move: str | None) -> None:
        """Marks an advised move, which Enter then plays, or with None takes the mark away."""
        self._advised = move
        self.view.point_out(move)
        self._enter_key.release()
        if move is not None:
            self.input.point_out(move)
            if self.view.can_move:
                self._enter_key.hold(move)

    def show_values(self, judgements: Sequence[Judgement[Any]]) -> None:
        self.view.show_values(judgements)
        self.panel.show_values(judgements)

    def offers(self) -> Handlers:
        names = possible(("names", self._switch_names, self.session.game.names_cells))
        return {**super().offers(), **names}

    def reoffer(self) -> None:
        self.services.commands.offer((self.what_if or self).offers())

    def _switch_names(self) -> None:
        shown = self.services.commands["names"].isChecked()
        if not self.projected:
            self.services.settings.set(self.names_setting[0], shown)
        self.view.show_names(shown)
        if self.canvas.view is None:  # the whole board is in sight, and so must its margin be
            self.canvas.fit()

    def copy_moves(self) -> None:
        notation = Notation(self.session.game, self.view.stage.board)
        QApplication.clipboard().setText(notation.write(self.session.listed_moves(), self.names))
        self.services.notice.flash(
            tr("The moves are copied. You can paste them on the analysis board.")
        )

    def play_out(self, real: Snapshot, lines: Sequence[Line], first: int = 0) -> None:
        """Shows lines as ghost moves. If `real` takes a move, a line's first can be played."""
        self._played_out, self._lines_language = (real, lines, first), language()
        self.what_if = WhatIf(self.services, self.session.game, self.view.stage, real, lines)
        self.what_if.closed.connect(partial(self._end_what_if, self.focusWidget()))
        self.what_if.accepted.connect(self._accept_ghost_move)
        self.canvas.let_go()
        self.stand_aside_for(self.what_if)
        self.what_if.canvas.most_fitted_zoom = self.canvas.most_fitted_zoom
        self.what_if.canvas.restore(self.canvas.view)
        self.what_if.start(first)
        self.reoffer()

    def _end_what_if(self, focused: QWidget | None) -> None:
        if what_if := self.what_if:
            self.what_if = None
            what_if.leave()
            self.come_back_from(what_if)
            self.reoffer()
            (focused or self.canvas).setFocus()

    def _accept_ghost_move(self, move: str) -> None:
        self._end_what_if(None)
        self.moved(move)

    def focus_board(self) -> None:
        (self.input.first_control() or self.canvas).setFocus()

    def _name_target(self, name: str) -> None:
        self.canvas.setAccessibleName(name)
        announce(self.canvas, name)

    def leave(self) -> None:
        self.values_were_shown = self.services.commands["values"].isChecked()
        self.view.motion.finish()
        if self.what_if:
            self.what_if.leave()
