"""Magical Squares in words."""

from inkplay_engine.games.magical_squares.rules import Numbers
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.games.magical_squares.numerals import spell
from inkplay_gui.games.magical_squares.view import MagicalSquaresView
from inkplay_gui.i18n import paragraph, tr


class MagicalSquaresWording(Wording[MagicalSquaresView]):
    def prompt(self) -> str:
        if len(self.view.seen) >= 2:
            return tr(
                "{name}, put the four numbers of {other} on your edges. Equal sums score!",
                name=self.mover,
                other=self.names[1 - self.view.player],
            )
        if highest := self.view.game.highest:
            return tr(
                "{name}, type a secret number from 1 to {highest} for each corner.",
                name=self.mover,
                highest=highest,
            )
        return tr("{name}, type any four secret numbers for your corners.", name=self.mover)

    def last_move(self) -> str:
        if not (moves := self.view.seen):
            return ""
        if len(moves) % 2:
            return tr("{name} has written in secret.", name=self.names[0])
        revealed = zip(self.names, map(name_numbers, moves[-2:]), strict=True)
        return paragraph(*(tr("{name}: {move}.", name=name, move=move) for name, move in revealed))

    def move_name(self, move: str) -> str:
        return name_numbers(self.view.game.read(move))


def name_numbers(move: Numbers) -> str:
    """Names four corners, or four edges and a centre."""
    four = " · ".join(map(spell, move[:4]))
    if len(move) == 4:
        return tr("corners {four}", four=four)
    return tr("edges {four}, centre {centre}", four=four, centre=spell(move[4]))
