"""Detour in words."""

from inkplay_engine.games.detour.arrows import MIN_TURNS, Arrow
from inkplay_engine.text import ContextText
from inkplay_gui.game_base.targets import Path, Target
from inkplay_gui.game_base.wording import Wording
from inkplay_gui.games.detour.view import DetourView
from inkplay_gui.i18n import tr, tr_plural

_DIRECTIONS = (
    ContextText("the way an arrow points", "up"),
    ContextText("the way an arrow points", "right"),
    ContextText("the way an arrow points", "down"),
    ContextText("the way an arrow points", "left"),
)


class DetourWording(Wording[DetourView]):
    def prompt(self) -> str:
        match self.view.player, bool(self.view.game.hand_size):
            case 0, True:
                return tr_plural(
                    "{name}, flick an arrow on a marked square. "
                    "Go left to right with {count} turn or more.",
                    "{name}, flick an arrow on a marked square. "
                    "Go left to right with {count} turns or more.",
                    MIN_TURNS,
                    name=self.mover,
                )
            case 0, False:
                return tr_plural(
                    "{name}, flick an arrow on any square. "
                    "Go left to right with {count} turn or more.",
                    "{name}, flick an arrow on any square. "
                    "Go left to right with {count} turns or more.",
                    MIN_TURNS,
                    name=self.mover,
                )
            case _, True:
                return tr_plural(
                    "{name}, flick an arrow on a marked square. "
                    "Go top to bottom with {count} turn or more.",
                    "{name}, flick an arrow on a marked square. "
                    "Go top to bottom with {count} turns or more.",
                    MIN_TURNS,
                    name=self.mover,
                )
        return tr_plural(
            "{name}, flick an arrow on any square. Go top to bottom with {count} turn or more.",
            "{name}, flick an arrow on any square. Go top to bottom with {count} turns or more.",
            MIN_TURNS,
            name=self.mover,
        )

    def midway_prompt(self, picked: Path) -> str:
        return tr("{name}, which way should the arrow point?", name=self.mover)

    def refusal(self) -> str:
        return tr("Your numbers do not name that square. Pick a marked one.")

    def last_move(self) -> str:
        if not (arrow := self.view.seen.last):
            return ""
        name = self.names[1 - self.view.seen.player]
        return tr("{name} played {move}.", name=name, move=_arrow_name(arrow))

    def move_name(self, move: str) -> str:
        arrow = self.view.game.read(move)
        assert isinstance(arrow, Arrow)
        return _arrow_name(arrow)

    def target_name(self, target: Target, *, playable: bool) -> str:
        if not (square := self.view.grid.square_of.get(target.cell)):
            return tr("outside the grid")
        way = self.view.seen.arrows[self.view.game.field.index(square)]
        facts = {"column": square[0], "row": square[1]}
        if way is None and playable:
            return tr("{column}-{row}, empty, can be played", **facts)
        if way is None:
            return tr("{column}-{row}, empty", **facts)
        if playable:
            return tr("{column}-{row}, {way}, can be played", way=_DIRECTIONS[way], **facts)
        return tr("{column}-{row}, {way}", way=_DIRECTIONS[way], **facts)

    def player_detail(self, player: int) -> str:
        turns = self.view.game.field.best_path(self.view.seen.arrows, player).turns
        if player == 0:
            return tr_plural(
                "Left to right · path of {count} turn",
                "Left to right · path of {count} turns",
                turns,
            )
        return tr_plural(
            "Top to bottom · path of {count} turn", "Top to bottom · path of {count} turns", turns
        )


def _arrow_name(arrow: Arrow) -> str:
    column, row = arrow.square
    return tr("{column}-{row} {way}", column=column, row=row, way=_DIRECTIONS[arrow.direction])
