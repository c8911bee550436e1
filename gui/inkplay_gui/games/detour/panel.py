"""Both hands, and the switch for the best paths."""

from PySide6.QtWidgets import QCheckBox

from inkplay_gui.game_base.panel import Panel
from inkplay_gui.games.detour.hands import Hand
from inkplay_gui.games.detour.view import DetourView
from inkplay_gui.i18n import tr
from inkplay_gui.widgets.controls import column, label


class DetourPanel(Panel):
    def __init__(self, view: DetourView) -> None:
        super().__init__()
        self._view, game = view, view.game
        self.hands = [
            Hand(player, name, game.hand_size, dice=game.dice)
            for player, name in enumerate(view.stage.names)
            if game.hand_size
        ]
        paths = QCheckBox(tr("Show the best paths"))
        paths.setChecked(True)
        paths.toggled.connect(view.show_paths)
        leads = (
            tr("An arrow leads across empty squares to the next arrow.")
            if game.field.jumping
            else tr("An arrow leads only to the very next square.")
        )
        self.setLayout(column(*self.hands, label(leads, "note"), paths, gap=4))

    def refresh(self) -> None:
        for hand, cards in zip(self.hands, self._view.seen.hands, strict=False):
            hand.hold(cards)
