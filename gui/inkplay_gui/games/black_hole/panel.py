"""The sums that each player lost, shown at the end."""

from inkplay_gui.game_base.panel import Panel
from inkplay_gui.games.black_hole.view import BlackHoleView
from inkplay_gui.i18n import tr
from inkplay_gui.theme.style import colours
from inkplay_gui.widgets.controls import column, label


class BlackHolePanel(Panel):
    def __init__(self, view: BlackHoleView) -> None:
        super().__init__()
        self._view = view
        self._heading = label(tr("Lost to the black hole"), "heading")
        self._sums = [label(role="title") for _ in view.stage.names]
        for player, line in enumerate(self._sums):
            line.setStyleSheet(f"color: {colours().players[player]}")
        self.setLayout(column(self._heading, *self._sums, gap=2))

    def refresh(self) -> None:
        view = self._view
        for part in (self._heading, *self._sums):
            part.setVisible(view.filled)
        for player, lost in enumerate(view.game.swallowed(view.seen) if view.filled else ()):
            working = " + ".join(map(str, lost)) + " =\N{NO-BREAK SPACE}" if len(lost) > 1 else ""
            name, total = view.stage.names[player], f"{working}{sum(lost)}"
            self._sums[player].setText(tr("{name}: {sum}", name=name, sum=total))
