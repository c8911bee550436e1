"""Shows how a game stands, in the side column and the sentence."""

from PySide6.QtGui import QResizeEvent

from inkplay_engine.game import Over
from inkplay_engine.page import Page
from inkplay_engine.session import Session
from inkplay_gui.canvas.characters.features import Mood
from inkplay_gui.game_base.celebration import celebrate
from inkplay_gui.i18n import paragraph, tr
from inkplay_gui.screens.play.adding_up.option import AddingUp
from inkplay_gui.screens.play.advice import Advice
from inkplay_gui.screens.play.computer import Computer
from inkplay_gui.screens.play.ending import Ending, command_button
from inkplay_gui.screens.play.lesson_offer import LessonOffer
from inkplay_gui.screens.play.moods import mood_at_end, mood_in_play
from inkplay_gui.screens.play.next_step import cheer, victor
from inkplay_gui.screens.play.seat_column import SeatColumn
from inkplay_gui.screens.play.standing import rating_note
from inkplay_gui.screens.play.watching import WatchControls
from inkplay_gui.screens.play.whose_game import GuestButton
from inkplay_gui.services.bundle import Services
from inkplay_gui.table.game_screen import GameScreen
from inkplay_gui.table.results import game_title, verdict
from inkplay_gui.widgets.controls import flag, label
from inkplay_gui.widgets.layouts import column, container, row


class PlayDisplay(GameScreen):
    """This is the half of the play screen that only shows the session, and never changes it."""

    def __init__(self, services: Services, session: Session, page: Page) -> None:
        super().__init__(services, session, page)
        self._hint_shown = False
        self._last_mover: int | None = None
        self.computer = Computer(self, services.thinker)
        self.advice = Advice(self.view, self.wording, services.thinker)
        self.watching = WatchControls()
        self.adding_up = AddingUp(self)
        self._lay_out()

    def _lay_out(self) -> None:
        self.add_buttons("drawing", text=True)
        self.add_title(game_title(self.session.setup))
        self.add_buttons("rules", text=True)
        self.add_buttons("undo", "redo", "zoom-out", "zoom-in", "fit")

        session, services, commands = self.session, self.services, self.services.commands
        self._seat_column = SeatColumn(session, self.wording, services.profiles, self.side_scroller)
        self.seats = self._seat_column.seats
        self.hint = command_button(commands, tr("Hint"), "hint", "hint")
        if session.against_computer:
            self.hint.setToolTip(tr("A game with hints does not count for your rating."))
        self.resign = command_button(commands, tr("Give up"), "resign", "resign")
        self._aids = container(row(self.hint, self.resign))
        self.ending, self.lesson_offer = Ending(services, session), LessonOffer(services, session)
        self.rematch = self.ending.rematch
        self.secrets, self.rating = label(role="note"), label(role="note")
        flag(self.secrets, "warning", True)
        self.guest = GuestButton(services, session)
        # The foot of the column may be out of sight, so what matters most comes first.
        if self.input.widget or self.panel.needed_to_move:
            parts = [self.secrets, *self.game_widgets, self.advice, self.rating]
        else:
            parts = [self.advice, self.rating, self.secrets, *self.game_widgets]
        self.side.addWidget(self._seat_column, 1)
        self.side.addLayout(column(*parts, self.guest))
        self.pin(self.adding_up.switch, self.lesson_offer, self.watching, self._aids, self.ending)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.ending.fit_into(self.side_height())
        if self.advice.line:
            self._seat_column.show_everyone()
            self._seat_column.make_room_for(self.advice, self.view.player)

    def refresh(self) -> None:
        """Brings the side column, the commands and the sentence into line with the session."""
        session = self.session
        self._seat_column.refresh(self._mood_of)
        self.guest.refresh()
        self.lesson_offer.refresh(room=not self._hint_shown)
        for note, text in (
            (self.secrets, _secrets_note(session)),
            (self.rating, rating_note(session, self.services)),
        ):
            note.setText(text)
            note.setVisible(bool(text))
        offers, left = self.offers(), session.hints_left
        self.hint.setText(tr("Hint") if left is None else tr("Hint ({left})", left=left))
        self.hint.setEnabled("hint" in offers)
        self.resign.setEnabled("resign" in offers)
        self._aids.setVisible(bool(session.people_here) and not session.over)
        self.watching.setVisible(not session.people_here and not session.over)
        self.ending.refresh(offers)
        self.reoffer()
        self._speak()

    def _mood_of(self, player: int) -> Mood:
        session, status = self.session, self.session.status
        if isinstance(status, Over):
            return mood_at_end(session.game, status, player)
        if player == session.turn and self.computer.thinking:
            return Mood.THINKING
        if self._hint_shown:
            return Mood.WORRIED
        advantages = None if self.view.sums_hidden else self.description.advantages(self.view)
        return mood_in_play(advantages, player, has_just_moved=player == self._last_mover)

    def _speak(self) -> None:
        if not self.adding_up.screen:
            self.say(self.sentence_now())

    def sentence_now(self) -> str:
        """Says whose turn it is and what to do, or how the game has ended."""
        session, status = self.session, self.session.status
        if isinstance(status, Over):
            return verdict(session.setup, status, self.wording)
        if session.covered:
            return tr("Pass the computer to {name}.", name=self.names[status.player])
        if session.can_move:
            later = session.setup.games_played or any(seat.wins for seat in session.setup.seats)
            begins = tr("This time {name} starts.", name=self.names[0])
            return paragraph(begins if later and not session.under_way else "", self.input.prompt())
        if self.computer.thinking:
            return tr("{name} is thinking…", name=self.names[status.player])
        return tr("Paused. {name} is next.", name=self.names[status.player])

    def greet_ending(self) -> None:
        """Celebrates the win of someone here, or marks any other end of the game quietly."""
        ending = self.session.status
        assert isinstance(ending, Over)
        winner = victor(self.session.setup, ending)
        if winner is not None and winner in self.session.people_here:
            words = cheer(self.session, winner)
            celebrate(self.services, self.canvas, words, self.view.colour_of(winner))
            self.view.celebrate()
        else:
            self.services.sounds.play("end")


def _secrets_note(session: Session) -> str:
    """Tells all players what has been seen that should not have been, and what follows."""
    if not session.people_here:
        return ""
    if session.secrets_shown or (session.renewed and not session.cards_foreseen):
        return (
            tr("This game’s secrets have been seen, so what is hidden is dealt again.")
            if session.game.has_luck
            else tr("This game’s secrets have been seen, so they are chosen again.")
        )
    if session.cards_foreseen:
        return tr(
            "Moves were taken back, so someone may have seen what is hidden or still to come."
        )
    return ""
