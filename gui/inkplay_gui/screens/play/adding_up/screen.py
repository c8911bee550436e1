"""The screen on which the players do a finished game's sums."""

from collections.abc import Sequence
from fractions import Fraction
from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QLocale, Qt, Signal

from inkplay_engine.game import Over, Status
from inkplay_engine.record import Setup
from inkplay_engine.text import InkplayError
from inkplay_gui.canvas.tool import PanTool
from inkplay_gui.game_base.sums import Sum, Sums
from inkplay_gui.i18n import paragraph, tr, translate
from inkplay_gui.screen import PaperScreen
from inkplay_gui.screens.play.adding_up import words
from inkplay_gui.screens.play.adding_up.keypad import AnswerField, Keypad
from inkplay_gui.screens.play.adding_up.number_line import NumberLine
from inkplay_gui.screens.play.adding_up.working import Reply, Working
from inkplay_gui.services.commands import Handlers
from inkplay_gui.table.game_screen import GameScreen
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import announce, button, label
from inkplay_gui.widgets.layouts import column, row
from inkplay_gui.widgets.sentence import Sentence


class SumsScreen(PaperScreen):
    """Stands in for the screen of a finished game, and shows nothing of the result."""

    finished = Signal()  # the sums are done, or the players have asked to be shown

    def __init__(self, game: GameScreen) -> None:
        super().__init__(game.services)
        session, description = game.session, game.description
        assert description.sums
        stage = game.view.stage._replace(scene=self.canvas.scene())
        self.view = description.make_view(session.game, stage)
        self.view.sums_hidden = True
        self.view.show(session.snapshot())
        self._sums: Sums[Any] = resolve_name(description.sums)(self.view)
        sums = [*self._sums.to_do(), *_match_totals(session.setup, self.view.status, stage.names)]
        # It outlives this screen, which a new theme or a visit to the sketchbook throws away.
        self._kept = self.services.drafts.setdefault((SumsScreen, self.services.document.key), {})
        self.working: Working = self._kept.setdefault(self.view.seen, Working(sums))
        self.working.sums = sums  # whose words may be in another language by now
        self.canvas.bounds = self.view.bounds
        self.canvas.most_fitted_zoom = game.canvas.most_fitted_zoom
        self.canvas.take(PanTool())
        self.canvas.fit()
        self._lay_out()

    def _lay_out(self) -> None:
        self.add_buttons("drawing", text=True)
        self.add_title(tr("Let us add up"))
        self.add_buttons("rules", text=True)
        self.add_buttons("undo", "zoom-out", "zoom-in", "fit")
        self.count = label(role="note")
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.question = Sentence((44, 38, 32, 26, 21, 17, 13, 10))
        self.question.setFixedHeight(sized(68))
        self.number_line = NumberLine()
        self.field = AnswerField(self.working.typed)
        self.field.textChanged.connect(lambda text: setattr(self.working, "typed", text))
        self.field.returnPressed.connect(self._check)
        self.canvas.setFocusProxy(self.field)  # so that typing works after a click on the board
        self.keypad = Keypad(self.field, self._signs())
        answer = row(self.field, button(tr("Check"), self._check, main=True, name="check"))
        parts = column(
            self.count, self.question, self.number_line, answer, self.keypad, None, gap=4
        )
        parts.setStretchFactor(self.keypad, 100)
        self.side.addLayout(parts)
        helping = button(tr("Help us"), self._help, picture="hint", name="help-us")
        helping.setToolTip(tr("Get help with this sum."))
        showing = button(tr("Show us who won"), self._finish, name="show-us")
        showing.setToolTip(tr("Skip all the sums that are left."))
        self.pin(row(helping, showing, gap=4))

    def _signs(self) -> str:
        """Lists the keys besides digits that these sums have a use for."""
        terms = [term for each in self.working.sums for term in each.terms]
        minus = "−" if any(term < 0 for term in terms) else ""
        parts = any(term.denominator > 1 for term in terms)
        return minus + (f"{QLocale().decimalPoint()}/" if parts else "")

    def enter(self) -> None:
        working = self.working
        begun = working.done or working.helped or working.asked != working.current.terms
        self._ask("" if begun else tr("Who has won?"))

    def _ask(self, opening: str) -> None:
        working, current, spell = self.working, self.working.current, self._sums.spell
        terms = working.terms_reached if working.terms_shown else 0
        self._sums.show(working.sums[: working.done], current, terms)
        self.count.setText(
            tr("Sum {number} of {all}", number=working.done + 1, all=len(working.sums))
        )
        question = words.question(working, spell)
        self.question.colour = colours().players[self.view.colour_of(current.player)]
        self.question.setText(question)
        self.field.setAccessibleName(tr("Your answer to {sum}", sum=question))
        hops = working.hops if working.helped else 0
        self.number_line.show_hops(spell(working.asked[0]) if hops else "", hops)
        self.say(paragraph(opening, words.what_to_do(working, spell)))
        self.field.setFocus()
        announce(self.question, question)

    def _check(self) -> None:
        if not self.field.text().strip():
            self.field.setFocus()
            return
        try:
            number = self._sums.read(self.field.text())
        except InkplayError as error:
            self.remark(translate(error.text))
            self.field.selectAll()
            return
        total = self._right_answer()
        reply = self.working.answer(number)
        if reply is Reply.RIGHT and not self.working.finished:
            self.services.sounds.play("move")
        self._go_on(words.replying(reply, total))

    def _help(self) -> None:
        total = self._right_answer()
        self._go_on(words.helping(self.working.help(), total))

    def _right_answer(self) -> str:
        return self._sums.spell(sum(self.working.asked, Fraction()))

    def _go_on(self, reply: str) -> None:
        self.field.clear()
        if self.working.finished:
            self._finish()
        else:
            self._ask(reply)

    def offers(self) -> Handlers:
        return {**super().offers(), "hint": self._help}

    def _finish(self) -> None:
        self._kept.clear()
        self.finished.emit()

    def leave(self) -> None:
        self.view.motion.finish()


def _match_totals(setup: Setup, ending: Status, names: Sequence[str]) -> list[Sum]:
    """Lists the sums that add a game's points to those of a match's earlier games."""
    if not (setup.games_played and isinstance(ending, Over) and ending.scores):
        return []
    return [
        Sum(
            player,
            tr("Now add up both games for {name}.", name=names[player]),
            (Fraction(seat.points), Fraction(points)),
        )
        for player, (seat, points) in enumerate(zip(setup.seats, ending.scores, strict=True))
    ]
