"""Defines the rules of Black Hole, by Walter Joris."""

from types import MappingProxyType
from typing import Annotated

from msgspec import Meta, Struct

from inkplay_engine.board import Board, pyramid
from inkplay_engine.game import Game, Options, Over, Status, Turn, higher, read_cell, read_options
from inkplay_engine.text import InkplayError, PluralText, Text

MIN_CIRCLES = 5

Written = tuple[int, ...]  # the circles, in the order in which they were written in


class _Options(Struct, forbid_unknown_fields=True):
    # Points in hand: for player 0 if positive, for player 1 if negative.
    head_start: Annotated[int, Meta(ge=-20, le=20)] = 0


def number(ply: int) -> int:
    """Gives the number that is written after so many moves: 1, 1, 2, 2, 3 and so on."""
    return ply // 2 + 1


class BlackHole(Game[Written, int]):
    """Players write rising numbers in circles, and lose those that touch the last blank one."""

    name = "black-hole"
    searcher = f"{__package__}.searcher:BlackHoleSearcher"
    puzzles = f"{__package__}.puzzles:BlackHolePuzzles"
    samples = f"{__package__}.samples:SAMPLES"
    usual_board = "pyramid:6"
    version_1_options = MappingProxyType({"head_start": range(-20, 21)})
    low_score_wins = True

    def __init__(self, board: Board | None, options: Options) -> None:
        self.head_start = read_options(options, _Options).head_start
        self.board = pyramid() if board is None else board
        if self.board.size < MIN_CIRCLES:
            raise InkplayError(
                PluralText(
                    "Black Hole needs at least {count} circle.",
                    "Black Hole needs at least {count} circles.",
                    MIN_CIRCLES,
                )
            )
        if self.board.size % 2 == 0:
            raise InkplayError("Black Hole needs an odd number of circles.")

    def start(self) -> Written:
        return ()

    def status(self, state: Written) -> Status:
        if len(state) < self.board.size - 1:
            return Turn(len(state) % 2)
        first, second = map(sum, self.swallowed(state))
        winner = higher((second + self.head_start, first))
        if self.head_start:
            reason = Text(
                "The hole swallowed {first} and {second}, and the head start was {points}.",
                first=first,
                second=second,
                points=abs(self.head_start),
            )
        elif winner is None:
            reason = Text("Both lost {lost} to the black hole.", lost=first)
        else:
            reason = Text(
                "{winner} lost only {less} to the black hole, and {loser} lost {more}.",
                less=min(first, second),
                more=max(first, second),
            )
        return Over(winner, (first, second), reason)

    def hole(self, state: Written) -> int:
        """Gives the one circle that is left blank in a finished game."""
        (hole,) = set(range(self.board.size)).difference(state)
        return hole

    def swallowed(self, state: Written) -> tuple[list[int], list[int]]:
        """Lists each player's numbers around the hole, in a finished game."""
        around = self.board.neighbours[self.hole(state)]
        lost: tuple[list[int], list[int]] = ([], [])
        for ply, circle in enumerate(state):
            if circle in around:
                lost[ply % 2].append(number(ply))
        return lost

    def legal(self, state: Written) -> list[int]:
        empty = sorted(set(range(self.board.size)).difference(state))
        return empty if len(empty) > 1 else []

    def _apply(self, state: Written, move: int) -> Written:
        if move in state or not 0 <= move < self.board.size:
            raise InkplayError("That circle already has a number. Pick an empty one.")
        return (*state, move)

    def read(self, text: str) -> int:
        return read_cell(text, self.board)
