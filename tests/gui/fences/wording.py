from inkplay_gui.game_base.wording import Wording
from inkplay_gui.i18n import tr


class FencesWording(Wording):
    def prompt(self):
        return tr("{name}, put a fence between two squares.", name=self.mover)

    def last_move(self):
        if not self.view.seen:
            return ""
        first, second = (self.view.cell_names[cell] for cell in self.view.seen[-1])
        return tr("A fence went between {first} and {second}.", first=first, second=second)

    def move_name(self, move):
        first, second = (self.view.cell_names[cell] for cell in self.view.game.read(move))
        return tr("fence {first}–{second}", first=first, second=second)
