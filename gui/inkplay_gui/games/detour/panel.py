"""Both players' hands and played cards, and the switch for the race."""

from typing import Self

from PySide6.QtWidgets import QCheckBox, QGridLayout

from inkplay_gui.game_base.panel import Panel
from inkplay_gui.games.detour.hands import Hand, PlayedCards
from inkplay_gui.games.detour.view import DetourView
from inkplay_gui.i18n import tr
from inkplay_gui.widgets.controls import label
from inkplay_gui.widgets.layouts import column


class DetourPanel(Panel):
    needed_to_move = True

    def __init__(self, view: DetourView) -> None:
        super().__init__()
        self._view, game = view, view.game
        self.hands = [Hand(view, player) for player in (0, 1) if game.hand_size]
        self.played = [PlayedCards(view, player) for player in (0, 1) if game.pack]
        cards = QGridLayout()
        cards.setSpacing(3)
        cards.setColumnStretch(1, 1)
        if game.pack:
            # Translators: "In hand" and "Played" are headings over cards.
            cards.addWidget(label(tr("In hand"), "note", wrap=False), 0, 0)
            cards.addWidget(label(tr("Played"), "note"), 0, 1)
        for player, hand in enumerate(self.hands):
            cards.addWidget(hand, player + 1, 0)
        for player, played in enumerate(self.played):
            cards.addWidget(played, player + 1, 1)
        self.race = QCheckBox(tr("Show the quickest paths"))
        self.race.setToolTip(tr("Small arrows show what each player still needs."))
        self.race.setChecked(True)
        self.race.toggled.connect(view.show_race)
        self.setLayout(column(cards, self.race, gap=4))

    def refresh(self) -> None:
        game, seen = self._view.game, self._view.seen
        for player, hand in enumerate(self.hands):
            hand.hold(seen.hands[player])
        for player, played in enumerate(self.played):
            played.lay(game.played_cards(seen, player))

    def carry_on_from(self, old: Self) -> None:
        self.race.setChecked(old.race.isChecked())
