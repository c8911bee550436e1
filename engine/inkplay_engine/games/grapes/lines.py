"""Plays a proved position out to the end of the game.

Every move keeps the result. How long the game lasts, if the winner hurries and the loser holds
out, takes a second and harder proof.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from inkplay_engine.games.grapes.evaluator_kernel import Evaluator
from inkplay_engine.games.grapes.position import ENDLESS, BitPosition
from inkplay_engine.games.grapes.ranking import stamina_after
from inkplay_engine.games.grapes.team import ProofTeam
from inkplay_engine.search.searcher import OutOfTime

_TRIES = 4  # a proof of length that fails has used one in so many of the positions left


class Line(NamedTuple):
    """A line holds the moves from a position to the end of the game."""

    moves: tuple[int, ...]
    length_proved: bool = False


class LineFinder:
    """Finds lines with a prover, which is quick where it has proved the position already.

    `wins` always says whether the player to move does. Every method may raise `OutOfTime`.
    """

    def __init__(self, evaluator: Evaluator, prover: ProofTeam) -> None:
        self._evaluator, self._prover = evaluator, prover

    def plain(self, position: BitPosition, wins: bool) -> Line:
        """Follows the proof, against a loser who keeps as much room as it can."""
        moves = []
        while position.moves():
            moves.append(self._plain_move(position, wins))
            position, wins = position.after(moves[-1]), wins == position.moves_again
        return Line(tuple(moves), length_proved=not moves)

    def best(
        self, position: BitPosition, wins: bool, about: int, nodes: int, proved: int | None = None
    ) -> Line:
        """Plays best for both sides, from the first position whose length can be proved.

        The search starts from `about`, the length of any line, and gets `nodes` positions in all.
        If the mover wins, `proved` may name a move that does.
        """
        moves: list[int] = []
        limit = self._prover.nodes + nodes
        while position.moves():
            guess = about - len(moves)
            with suppress(OutOfTime):
                share = (limit - self._prover.nodes) // (_TRIES if moves else 2)
                length = self._length(position, wins, guess, self._prover.nodes + share)
                break
            if wins and not moves and proved is not None:
                moves.append(proved)
            else:
                moves.append(self._plain_move(position, wins))
            position, wins = position.after(moves[-1]), wins == position.moves_again
        else:
            length = 0
        return Line((*moves, *self._lasting(position, wins, length)), length_proved=not moves)

    def _proved_move(self, position: BitPosition, horizon: int = ENDLESS) -> int:
        move: int | None = self._prover.winning_move(position, horizon=horizon)
        assert move is not None
        return move

    def _plain_move(self, position: BitPosition, wins: bool) -> int:
        if wins:
            return self._proved_move(position)
        moves = position.moves()
        if len(moves) == 1:
            return moves[0]
        if position.unplaced:
            return max(moves, key=position.lead_after)
        return max(moves, key=partial(stamina_after, self._evaluator, position))

    def _length(self, position: BitPosition, wins: bool, guess: int, limit: int) -> int:
        """Proves how many moves the game lasts. Lengths with the same winner differ by two."""

        def ends_within(length: int) -> bool:
            nodes = limit - self._prover.nodes
            return (self._prover.winning_move(position, nodes, length + 1) is not None) == wins

        shortest = max(1, position.unplaced)
        length = max(guess, shortest + (guess - shortest) % 2)
        if ends_within(length):
            while length - 2 >= shortest and ends_within(length - 2):
                length -= 2
            return length
        while not ends_within(length := length + 2):
            pass
        return length

    def _lasting(self, position: BitPosition, wins: bool, length: int) -> list[int]:
        """Plays a game of the proved length: the winner allows no more, the loser no less."""
        moves = []
        for left in range(length, 0, -1):
            if not wins and left - 1 < position.unplaced:
                move = position.moves()[0]  # no game is shorter, so every move lasts as long
            else:
                move = self._proved_move(position, left + 1 if wins else left - 1)
            moves.append(move)
            position, wins = position.after(move), wins == position.moves_again
        return moves
