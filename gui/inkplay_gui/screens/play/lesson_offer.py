"""Offers a game's lesson to whoever plays that game for the first time."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from inkplay_engine.record import Setup
from inkplay_engine.session import Session
from inkplay_gui.game_base.achievements import Achievements, Records
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr
from inkplay_gui.services.bundle import Services
from inkplay_gui.widgets.cards import IconCard
from inkplay_gui.widgets.controls import own_action, tool_button
from inkplay_gui.widgets.layouts import row


def start_lesson(services: Services, setup: Setup, player: int) -> None:
    """Starts a game's lesson for the person in a seat. It leads back to the open page."""
    if profile := services.profiles.owner(setup.seats[player]):
        services.profiles.choose(profile.id)
    services.navigator.go("lesson", game=setup.game)


class LessonOffer(QWidget):
    """Stays until it is answered or a person moves, and then never comes again for those people."""

    def __init__(self, services: Services, session: Session) -> None:
        super().__init__()
        self._services, self._session = services, session
        self._newcomers: dict[int, Achievements] = {}
        if DESCRIPTIONS[session.game.name].course and self._at_the_start:
            records = Records(services)
            for player in session.people_here:
                record = records.of_seat(session.setup.seats[player])
                if _is_new_to(session.game.name, record):
                    self._newcomers[player] = record
        card = IconCard()
        card.fill("learn", tr("New to this game?"), tr("Learn it in a minute."))
        card.setObjectName("take-lesson")
        card.clicked.connect(self._accept)
        no = tool_button(own_action(self, tr("No lesson, thanks"), "remove", self._withdraw))
        parts = row(card, no, gap=2)
        parts.setStretch(0, 1)
        self.setLayout(parts)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    @property
    def _at_the_start(self) -> bool:
        return not (self._session.under_way or self._session.over)

    def refresh(self, *, room: bool) -> None:
        """Follows the session, and steps aside while there is no `room` for it."""
        if not self._at_the_start:
            self._withdraw()
        self.setVisible(room and bool(self._newcomers))

    def _withdraw(self) -> None:
        for record in self._newcomers.values():
            record.note_offered(self._session.game.name)
        self._newcomers = {}
        self.hide()

    def _accept(self) -> None:
        player = min(self._newcomers)
        self._withdraw()
        start_lesson(self._services, self._session.setup, player)


def _is_new_to(game: str, record: Achievements) -> bool:
    if record.was_offered(game) or record.has_finished(game):
        return False
    return all(result.game != game for result in record.results)
