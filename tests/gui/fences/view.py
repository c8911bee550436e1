from inkplay_gui.canvas.layer import Depth
from inkplay_gui.canvas.shapes import shape
from inkplay_gui.game_base.board_view import BoardView
from inkplay_gui.game_base.targets import WallTarget
from inkplay_gui.theme.style import colours


class FencesView(BoardView):
    def __init__(self, game, stage):
        super().__init__(game, stage)
        self.fences = self.layer(Depth.PIECES)

    def draw(self):
        self.fences.sync(enumerate(self.seen), self._fence)

    def _fence(self, key):
        ply, wall = key
        colour = colours().crayons[ply % self.game.players]
        return shape(WallTarget(*wall).outline(self.cells), line=colour, width=12)

    def targets(self):
        return [WallTarget(*wall) for wall in self.stage.board.borders()]

    def paths(self, move):
        return [(WallTarget(*self.game.read(move)),)]

    def move_along(self, path):
        return self.game.write((path[0].cell, path[0].other))
