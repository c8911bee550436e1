"""The goal of the game, what a circle would swallow, and at the end what the hole did."""

from typing import Self

from PySide6.QtWidgets import QCheckBox, QStackedLayout

from inkplay_engine.game import Over
from inkplay_gui.game_base.panel import Panel
from inkplay_gui.game_base.roundness import looks_round
from inkplay_gui.games.black_hole.pyramid import is_classic_pyramid
from inkplay_gui.games.black_hole.view import BlackHoleView
from inkplay_gui.i18n import paragraph, tr
from inkplay_gui.widgets.controls import label
from inkplay_gui.widgets.layouts import column, container


class BlackHolePanel(Panel):
    def __init__(self, view: BlackHoleView) -> None:
        super().__init__()
        self._view = view
        self.heading = label(role="heading")
        self.sums = [label() for _ in view.stage.names]
        for player, line in enumerate(self.sums):
            ink = view.player_paint(player)
            line.setStyleSheet(f"color: {ink}; font-weight: bold")
        self.note = label(role="note")
        self._circles = looks_round(view.stage.board)
        self.show_all = QCheckBox(tr("Show what each would swallow"))
        self.show_all.setToolTip(tr("This counts as a hint."))
        self.show_all.toggled.connect(self.refresh)
        # The two take turns in one place, so that nothing under them jumps as the pointer moves.
        self._pages = QStackedLayout()
        self._words = container(self._pages)  # first, or a page would be shown as a window
        self._pages.addWidget(container(column(self.note, None)))
        self._pages.addWidget(container(column(self.heading, *self.sums, None, gap=0)))
        self.setLayout(column(self.show_all, self._words, gap=2))
        view.pointing.changed.connect(self._tell)

    def refresh(self) -> None:
        view = self._view
        over = isinstance(view.status, Over)
        self.show_all.setVisible(self.show_all.isEnabledTo(self) and not (over or view.sums_hidden))
        # Three or four read their sums in their seats, which leave a small window no more room.
        self._words.setHidden(view.filled and view.game.players > 2)
        all_shown = self.show_all.isChecked() and not view.sums_hidden
        view.show_all_losses(all_shown)
        if all_shown and not over:
            self.helped.emit()
        self._tell()

    def carry_on_from(self, old: Self) -> None:
        self.show_all.setChecked(old.show_all.isChecked())

    def allow_help(self, allowed: bool) -> None:
        self.show_all.setEnabled(allowed)
        self.show_all.setVisible(allowed and not self._view.sums_hidden)

    def _tell(self) -> None:
        view = self._view
        circle = view.game.hole(view.seen) if view.filled else view.pointing.blank
        self.heading.setText(
            tr("Lost to the black hole") if view.filled else tr("If this were the black hole")
        )
        self._pages.setCurrentIndex(circle is not None)
        for player, lost in enumerate(() if circle is None else view.losses(circle)):
            facts = {"name": view.stage.names[player], "sum": view.in_writing(lost)}
            self.sums[player].setText(
                tr("{name}: {sum}", **facts)
                if view.filled
                else tr("{name} would lose {sum}", **facts)
            )
        self.note.setText("" if isinstance(view.status, Over) else self._goal())

    def _goal(self) -> str:
        view = self._view
        if not self._circles:
            return tr("Point at an empty shape to see what it would swallow.")
        pointing = tr("Point at an empty circle to see what it would swallow.")
        opening = len(view.seen) < 2 and view.game.players == 2 and not view.game.head_start
        if opening and is_classic_pyramid(view.stage.board):
            return paragraph(pointing, tr("On this pyramid, whoever starts can always win."))
        return pointing
