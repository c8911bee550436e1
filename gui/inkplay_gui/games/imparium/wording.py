"""Imparium in words."""

from inkplay_engine.games.imparium.rules import Land
from inkplay_gui.game_base.targets import Path, Target
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.games.imparium.view import ImpariumView
from inkplay_gui.i18n import paragraph, tr, tr_plural


class ImpariumWording(Wording[ImpariumView]):
    def prompt(self) -> str:
        return tr(
            "{name}, lay a fence on two empty spaces. "
            "If it shuts in a field of 1, 3, 5, 7 or 9 spaces, that field is yours!",
            name=self.mover,
        )

    def midway_prompt(self, picked: Path) -> str:
        return tr("{name}, pick a ringed space for the other end of the fence.", name=self.mover)

    def refusal(self) -> str:
        return tr("A fence needs two empty spaces that touch.")

    def last_move(self) -> str:
        land = self.view.seen
        if not land.dominoes:
            return ""
        ply = len(land.dominoes) - 1
        name, (first, second) = self.names[ply % len(self.names)], land.dominoes[-1]
        laid = tr(
            "{name} laid a fence on {first} and {second}.",
            name=name,
            first=self.view.cell_names[first],
            second=self.view.cell_names[second],
        )
        if not (points := sum(len(field.cells) for field in land.fields if field.ply == ply)):
            return laid
        return paragraph(
            laid, tr_plural("It claimed {count} space.", "It claimed {count} spaces.", points)
        )

    def move_name(self, move: str) -> str:
        return "\N{EN DASH}".join(self.view.cell_names[cell] for cell in self.view.game.read(move))

    def move_name_in(self, seen: Land, move: str) -> str:
        name = self.move_name(move)
        if not (points := sum(map(len, self.view.game.claims(seen, self.view.game.read(move))))):
            return name
        # Translators: This is a move with the points that it scores.
        return tr("{move} (+{points})", move=name, points=points)

    def target_name(self, target: Target, *, playable: bool) -> str:
        land, space = self.view.seen, self.view.cell_names[target.cell]
        for field in land.fields:
            if target.cell in field.cells:
                owner = self.names[field.ply % len(self.names)]
                return tr("{space}, claimed by {name}", space=space, name=owner)
        if target.cell not in land.empty:
            return tr("{space}, under a fence", space=space)
        name = tr("{space}, empty", space=space)
        return tr("{place}, can be played", place=name) if playable else name
