"""Bunch of Grapes in words."""

from inkplay_engine.game import Over
from inkplay_engine.text import Text
from inkplay_gui.game_base.roundness import looks_round
from inkplay_gui.game_base.targets import Target
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.games.grapes.view import GrapesView
from inkplay_gui.i18n import tr, tr_plural


class GrapesWording(Wording[GrapesView]):
    @property
    def _moves_made(self) -> int:
        return sum(map(len, self.view.seen.trails))

    def prompt(self) -> str:
        name, grapes = self.mover, looks_round(self.view.stage.board)
        if not self.view.seen.trails[self.view.player]:
            if grapes:
                return tr("{name}, put your fly on any grape.", name=name)
            return tr("{name}, put your fly on any marked shape.", name=name)
        if self._moves_made == 2:
            if grapes:
                return tr("{name} placed second, so moves first: hop to a marked grape.", name=name)
            return tr("{name} placed second, so moves first: hop to a marked shape.", name=name)
        if grapes:
            return tr("{name}, hop to a marked grape. Don’t get stuck!", name=name)
        return tr("{name}, hop to a marked shape. Don’t get stuck!", name=name)

    def last_move(self) -> str:
        if not (made := self._moves_made):
            return ""
        player = made - 1 if made < 3 else made % 2  # the order is 0, 1, 1, 0, 1, 0, …
        cell = self.view.cell_names[self.view.seen.trails[player][-1]]
        return tr("{name} went to {cell}.", name=self.names[player], cell=cell)

    def move_name(self, move: str) -> str:
        return self.view.cell_names[int(move)]

    def target_name(self, target: Target, *, playable: bool) -> str:
        bunch, cell = self.view.seen, self.view.cell_names[target.cell]
        for player, name in enumerate(self.names):
            if bunch.fly(player) == target.cell:
                return tr("grape {cell}, the fly of {name}", cell=cell, name=name)
        if target.cell in bunch.taken:
            return tr("grape {cell}, eaten", cell=cell)
        if target.cell in self.view.game.legal(bunch):
            return tr("grape {cell}, can be played", cell=cell)
        return tr("grape {cell}, out of reach", cell=cell)

    def warning(self, move: str) -> str:
        if int(move) in set(self.view.game.legal(self.view.seen)) - set(self.view.offered()):
            return tr("That one touches no other, so your fly would be stuck. Pick a marked one.")
        return ""

    def why_over(self, ending: Over) -> Text:
        stuck = not self.view.game.legal(self.view.seen)  # or else somebody resigned
        if stuck and not looks_round(self.view.stage.board):
            return Text("{loser} had nowhere left to go.")
        return ending.reason

    def player_detail(self, player: int) -> str:
        eaten = len(self.view.seen.trails[player][:-1])
        if not looks_round(self.view.stage.board):
            return tr_plural("{count} shape eaten", "{count} shapes eaten", eaten)
        return tr_plural("{count} grape eaten", "{count} grapes eaten", eaten)
