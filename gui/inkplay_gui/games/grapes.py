"""Bunch of Grapes on the screen."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QCheckBox, QGraphicsItem

from inkplay_engine.boards import templates
from inkplay_engine.game import Over
from inkplay_engine.games.grapes.rules import Bunch, Grapes
from inkplay_engine.games.grapes.territory import territory
from inkplay_gui.canvas.crayon import crayon
from inkplay_gui.canvas.fly import Mood, fly
from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import between, group, shape, token
from inkplay_gui.games.card import GameCard, ReadyMade
from inkplay_gui.games.presenter import CellPresenter, Stage
from inkplay_gui.look.theme import colours, faint
from inkplay_gui.words import counted, tr

_CRAYONS_AT_ONCE = 8
_MARKS_AT_ONCE = 60


class GrapesPresenter(CellPresenter[Grapes, Bunch]):
    def __init__(self, game: Grapes, stage: Stage) -> None:
        super().__init__(game, stage)
        self._eaten = self.layer(Depth.CRAYON)
        self._marks = self.layer(Depth.MARKS)
        self._land = self.layer(Depth.TINT)
        self._flies = self.layer(Depth.PIECES)
        self._before = Bunch()
        self.panel = self._territory = QCheckBox(tr("Show each fly’s territory"))
        self._territory.setToolTip(tr("The grapes that it can reach first. Counts as a hint."))
        self._territory.toggled.connect(self._draw_territory)

    def bounds(self) -> QRectF:
        """With room for a fly in the top row to jump."""
        box, tops = self.ink.bounds(), (c.centre[1] - 1.55 * c.radius for c in self.cells.cells)
        box.setTop(min(box.top(), *tops))
        return box

    def draw(self) -> None:
        trails = self.view.trails
        self._eaten.sync(
            ((grape, player) for player in (0, 1) for grape in trails[player][:-1]),
            lambda key: crayon(self.cells.cells[key[0]], key[1], self.motion),
            lambda key: 1 / _CRAYONS_AT_ONCE,
        )
        choices = self.choices() if self.active else []
        self._marks.sync(
            ((grape, self.player) for grape in choices), self._mark, lambda key: 1 / _MARKS_AT_ONCE
        )
        self._flies.sync(
            ((p, trails[p][-1], self._mood(p)) for p in (0, 1) if trails[p]), self._fly
        )
        self._draw_territory()
        self._before = self.view

    def _mark(self, key: tuple[int, int]) -> QGraphicsItem:
        grape, player = key
        cell, colour = self.cells.cells[grape], colours().crayons[player]
        dot = shape(token(player, cell.centre, cell.radius * 0.2), faint(colour, 0.8))
        return group(self.cells.tint(grape, faint(colour, 0.13)), dot)

    def _mood(self, player: int) -> Mood:
        if not isinstance(self.status, Over):
            return "calm"
        return "happy" if self.status.winner == player else "sad"

    def _fly(self, key: tuple[int, int, Mood]) -> QGraphicsItem:
        player, grape, mood = key
        item, earlier = fly(player, mood), self._before.fly(player)
        there = self.cells.cells[grape]
        start = there if earlier is None else self.cells.cells[earlier]
        size = max(there.radius, self.cells.radius * 0.6) / 104

        def hop(part: float, height: float) -> None:
            x, y = between(start.centre, there.centre, min(1, part))
            lift = abs(math.sin(math.pi * part))
            item.setPos(QPointF(x, y - lift * height))
            item.setScale(size * (1 + 0.2 * lift) * (1 if earlier is not None else min(1, part)))

        if mood == "happy":  # lands, and jumps for joy
            self.motion.run(lambda part: hop(part * 5, there.radius * 0.45), 1900)
        else:
            self.motion.run(lambda part: hop(part, there.radius * 0.45 * (earlier != grape)))
        return item

    def _draw_territory(self) -> None:
        shown = self._territory.isChecked() and all(self.view.trails)
        owners = territory(self.game, self.view) if shown else {}
        self._land.sync(owners.items(), self._claim)
        if shown and not isinstance(self.status, Over):
            self.helped.emit()

    def _claim(self, key: tuple[int, int]) -> QGraphicsItem:
        grape, player = key
        cell, colour = self.cells.cells[grape], colours().crayons[player]
        ring = shape(token(player, cell.centre, cell.radius * 0.45), line=colour, dashed=True)
        return group(self.cells.tint(grape, faint(colour, 0.14)), ring)

    def allow_help(self, allowed: bool) -> None:
        self._territory.setEnabled(allowed)

    def prompt(self) -> str:
        name = self.stage.names[self.player]
        if not self.view.trails[self.player]:
            return tr("{name}, put your fly on any grape.", name=name)
        if sum(map(len, self.view.trails)) == 2:
            return tr("{name} placed second, so moves first: hop to a marked grape.", name=name)
        return tr("{name}, hop to a marked grape. Don’t get stuck!", name=name)

    def latest(self) -> str:
        ply = sum(map(len, self.view.trails))
        mover = ply - 1 if ply < 3 else ply % 2
        if not ply:
            return ""
        move = self.move_name(str(self.view.fly(mover)))
        return tr("{name} went to {move}.", name=self.stage.names[mover], move=move)

    def move_name(self, move: str) -> str:
        return tr("grape {number}", number=int(move) + 1)

    def cell_name(self, cell: int) -> str:
        if cell in (self.view.fly(0), self.view.fly(1)):
            name = self.stage.names[cell == self.view.fly(1)]
            state = tr("the fly of {name}", name=name)
        elif cell in self.view.taken:
            state = tr("eaten")
        else:
            state = tr("can be played") if cell in self.choices() else tr("out of reach")
        return f"{self.move_name(str(cell))}, {state}"

    def detail(self, player: int) -> str:
        eaten = len(self.view.trails[player][:-1])
        return counted(eaten, "{count} grape eaten", "{count} grapes eaten")


CARD = GameCard(
    name=Grapes.name,
    title="Bunch of Grapes",
    inventor="Walter Joris",
    blurb="Two flies eat their way round.",
    invitation="Draw a bunch of grapes that touch each other, then press Play.",
    presenter=GrapesPresenter,
    ready_made=(ReadyMade("Use a ready-made bunch", lambda _, seed: templates.bunch(24, seed)),),
    summary=lambda game: tr("Ready, with {count} grapes", count=game.board.size),
    cells=("{count} grape", "{count} grapes"),
)
