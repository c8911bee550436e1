"""Defines the rules of Bunch of Grapes, by Walter Joris."""

from dataclasses import dataclass
from types import MappingProxyType

from msgspec import Struct

from inkplay_engine.board import Board
from inkplay_engine.game import Game, Options, Over, Status, Turn, read_cell, read_options
from inkplay_engine.text import InkplayError, PluralText, Text

MIN_GRAPES = 3


class _NoOptions(Struct, forbid_unknown_fields=True):
    pass


@dataclass(frozen=True)
class Bunch:
    """The state holds each fly's trail: the grapes that it has eaten, then the one it sits on."""

    trails: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())

    @property
    def player(self) -> int:
        """Gives the player who is to move."""
        # The fly that is placed second also moves first: 0, 1, 1, 0, 1, 0, …
        ply = sum(map(len, self.trails))
        return ply if ply < 2 else (ply + 1) % 2

    @property
    def taken(self) -> set[int]:
        """Gives the grapes that are eaten or sat on."""
        return {*self.trails[0], *self.trails[1]}

    def fly(self, player: int) -> int | None:
        """Gives the grape that a player's fly sits on, or None before it is placed."""
        return self.trails[player][-1] if self.trails[player] else None


class Grapes(Game[Bunch, int]):
    """Two flies hop from grape to neighbouring grape, and the first that cannot move loses."""

    name = "grapes"
    searcher = f"{__package__}.searcher:GrapesSearcher"
    puzzles = f"{__package__}.puzzles:GrapesPuzzles"
    samples = f"{__package__}.samples:SAMPLES"
    usual_board = "bunch:30"
    version_1_options = MappingProxyType({})

    def __init__(self, board: Board | None, options: Options) -> None:
        read_options(options, _NoOptions)
        if board is None:
            raise InkplayError("Bunch of Grapes needs a board with neighbours.")
        if board.size < MIN_GRAPES:
            raise InkplayError(
                PluralText(
                    "Bunch of Grapes needs at least {count} grape.",
                    "Bunch of Grapes needs at least {count} grapes.",
                    MIN_GRAPES,
                )
            )
        self.board = board

    def start(self) -> Bunch:
        return Bunch()

    def status(self, state: Bunch) -> Status:
        if self.legal(state):
            return Turn(state.player)
        return Over(1 - state.player, None, Text("{loser} had no grape left to go to."))

    def legal(self, state: Bunch) -> list[int]:
        fly, taken = state.fly(state.player), state.taken
        near = range(self.board.size) if fly is None else sorted(self.board.neighbours[fly])
        return [grape for grape in near if grape not in taken]

    def _apply(self, state: Bunch, move: int) -> Bunch:
        player = state.player
        if move == state.fly(player):
            raise InkplayError("Your fly is already on that grape. Pick one next to it.")
        if move == state.fly(1 - player):
            raise InkplayError("The other fly is sitting on that grape.")
        if move in state.taken:
            raise InkplayError("That grape has been eaten.")
        if move not in self.legal(state):
            raise InkplayError("That grape does not border the one your fly is on.")
        first, second = state.trails
        return Bunch((first, (*second, move)) if player else ((*first, move), second))

    def read(self, text: str) -> int:
        return read_cell(text, self.board)
