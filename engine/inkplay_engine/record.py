"""A game as it is saved: who played what, and every move that was tried."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from inkplay_engine.board import Board
from inkplay_engine.game import AnyGame, Over
from inkplay_engine.games import GAMES, new_game

MAX_MOVES = 5_000  # over three of the longest Detour games, with their cards
MAX_NAME = 40

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class Seat(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    level: Annotated[int, Meta(ge=1, le=5)] | None = None  # the computer's; None for a person
    free_hints: _Count = 0  # a handicap: if anyone has some, there are no other hints
    head_start: _Count = 0  # a handicap, in points
    wins: _Count = 0  # in the games before this one
    points: _Count = 0


class Setup(Struct, frozen=True, omit_defaults=True):
    game: str
    options: Annotated[dict[str, int | str], Meta(max_length=20)] = {}
    seats: tuple[Seat, Seat] = (Seat(), Seat())
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0  # of the cards and dice to come: a secret
    target: _Count = 0  # the points that win the match, or 0 for single games

    @property
    def people(self) -> list[int]:
        return [player for player, seat in enumerate(self.seats) if seat.level is None]

    def rules(self, board: Board | None) -> AnyGame:
        lead = self.seats[0].head_start - self.seats[1].head_start
        return new_game(self.game, board, self.options | ({"head_start": lead} if lead else {}))

    def counting(self, ending: Over) -> Self:
        """With this game added to the running score."""
        forfeit = [GAMES[self.game].forfeit * (ending.winner == player) for player in (0, 1)]
        points = (ending.scores or forfeit) if self.target else (0, 0)
        first, second = (
            replace(seat, wins=seat.wins + (ending.winner == p), points=seat.points + points[p])
            for p, seat in enumerate(self.seats)
        )
        return replace(self, seats=(first, second))

    @property
    def champion(self) -> int | None:
        """Who has reached the target."""
        reached = (p for p, seat in enumerate(self.seats) if 0 < self.target <= seat.points)
        return next(reached, None)

    def rematch(self, ending: Over, seed: int) -> Self:
        """With sides swapped. After a match that is won, the score starts again."""
        counted = self.counting(ending)
        first, second = counted.seats
        if counted.champion is not None:
            first, second = (replace(seat, wins=0, points=0) for seat in counted.seats)
        return replace(self, seats=(second, first), seed=seed)


class Record(Struct, frozen=True, omit_defaults=True):
    """Position 0 is the start, and position n is the one after the nth entry of `moves`."""

    setup: Setup
    # Each is the position that it was made in, and its text. The first from a position is the
    # game as played, and the others are variations.
    moves: Annotated[tuple[tuple[int, str], ...], Meta(max_length=MAX_MOVES)] = ()
    position: _Count = 0
    hints: tuple[_Count, _Count] = (0, 0)  # taken by each player
    rated: bool = True  # until a hint is taken or a move undone

    @classmethod
    def of_line(cls, setup: Setup, moves: list[str]) -> Self:
        """An unrated game that has got as far as these moves."""
        return cls(setup, tuple(enumerate(moves)), len(moves), rated=False)
