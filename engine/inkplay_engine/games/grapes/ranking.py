"""Puts the moves of one position in order, by ever deeper search."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from inkplay_engine.games.grapes.evaluator_kernel import Evaluator
from inkplay_engine.games.grapes.narrow_kernel import NarrowEvaluator
from inkplay_engine.games.grapes.position import UNPLACED, WON, WORD, BitPosition
from inkplay_engine.games.grapes.search_kernel import AlphaBeta
from inkplay_engine.games.grapes.wide_kernel import WideEvaluator
from inkplay_engine.search.searcher import OutOfTime

_DEEPEST = 1000
_SHUFFLED = 6
_FORESEEN = 8  # moves in a line that is not proved


def evaluator_for(position: BitPosition, expired: Callable[[], bool] | None) -> Evaluator:
    """Makes the quickest evaluator that has room for the position's board."""
    return (NarrowEvaluator if len(position.borders) <= WORD else WideEvaluator)(position, expired)


def stamina_after(evaluator: Evaluator, position: BitPosition, move: int) -> int:
    """Counts the longest walk that is found after a hop, within the fly's own territory."""
    after = position.after(move)
    return evaluator.stamina(after._replace(free=after.territories()[1]))


class Ranking:
    """Keeps `moves` sorted, best first. `noises` are added to estimates, so that games vary."""

    def __init__(
        self, evaluator: Evaluator, position: BitPosition, noises: Mapping[int, int] | None = None
    ) -> None:
        self._evaluator, self._position = evaluator, position
        self._search, self._depth = AlphaBeta(evaluator), 0
        self.moves = position.inmost_first() if position.me == UNPLACED else position.moves()
        self.scores: dict[int, int] = {}  # the latest estimates, or bounds on the worse moves
        self.proved: dict[int, bool] = {}  # whether the move wins
        self._noises = noises or dict.fromkeys(self.moves, 0)
        # The first win that is found gets played, so the order of search must vary too.
        self.moves[:_SHUFFLED] = sorted(self.moves[:_SHUFFLED], key=lambda m: -self._noises[m])

    def open_moves(self) -> list[int]:
        """Lists the moves that are not yet proved to win or lose."""
        return [move for move in self.moves if move not in self.proved]

    def decided(self) -> bool:
        """Tells whether the position is proved to be won or lost."""
        return self.moves[0] in self.proved

    def lost(self) -> bool:
        return self.proved.get(self.moves[0]) is False

    def estimate(self, move: int) -> int:
        """Gives a move's score. One that there was no time for is put level with the worst."""
        return self.scores.get(move, min(self.scores.values(), default=0))

    def sort(self) -> None:
        self.moves.sort(key=self._standing, reverse=True)

    def prove(self, move: int, wins: bool) -> None:
        """Notes a move's proved result. A lost one goes ahead of those that were refuted sooner."""
        self.proved[move] = wins
        self.moves.remove(move)
        self.moves.insert(0, move)
        self.moves.sort(key=lambda move: -self.proved.get(move, 0.5))

    def find_best(self, nodes: int, deepest: int = _DEEPEST) -> None:
        """Searches so many more positions. Only the best move's score is more than a bound."""
        limit = self._search.nodes + nodes
        with suppress(OutOfTime):
            while self._depth <= deepest and not self.decided():
                best = -WON
                for move in self.open_moves():
                    noise = self._noises[move]
                    floor = best if best == -WON else max(1 - WON, min(WON - 2, best - noise))
                    if best > -WON and self._score(move, floor, floor + 1, limit) <= floor:
                        continue
                    score = self._score(move, floor, WON, limit)
                    if score == WON:
                        return
                    if score > floor:
                        best = max(1 - WON, score + noise)
                        self.moves.remove(move)
                        self.moves.insert(0, move)
                self.moves[1:] = sorted(self.moves[1:], key=self._standing, reverse=True)
                self._depth += 1

    def score_all(self, nodes: int) -> None:
        """Searches so many more positions, for the score of every move that is not proved."""
        limit = self._search.nodes + nodes
        with suppress(OutOfTime):
            while self._depth <= _DEEPEST and self.open_moves():
                for move in self.open_moves():
                    self._score(move, -WON, WON, limit)
                self._depth += 1
        self.sort()

    def expected_line(self, move: int) -> tuple[int, ...]:
        """Gives a move, and the next few that the search expects."""
        line, position = [move], self._position.after(move)
        while len(line) < _FORESEEN and (reply := self._search.expected_move(position)) is not None:
            line.append(reply)
            position = position.after(reply)
        return tuple(line)

    def prefer_lasting(self) -> None:
        """Sorts moves that are all lost by how long the fly can hope to keep going."""
        if self._position.me != UNPLACED:
            with suppress(OutOfTime):
                self.moves[:] = sorted(
                    self.moves,
                    key=partial(stamina_after, self._evaluator, self._position),
                    reverse=True,
                )

    def _standing(self, move: int) -> tuple[float, int]:
        wins = self.proved.get(move, 0.5)
        return wins, self.scores.get(move, -WON) if wins else 0

    def _score(self, move: int, alpha: int, beta: int, limit: int) -> int:
        score = self._search.score(self._position, move, self._depth, alpha, beta, limit)
        if abs(score) == WON:
            self.prove(move, score > 0)
        else:
            self.scores[move] = score
        return score
