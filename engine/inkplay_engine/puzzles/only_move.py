"""Find the only winning move: puzzles for any game that its searcher can solve."""

from abc import abstractmethod
from functools import cached_property
from random import Random
from typing import Any

from inkplay_engine.ai.catalogue import searcher_for
from inkplay_engine.ai.searcher import Judgement, Searcher
from inkplay_engine.game import Over, State
from inkplay_engine.puzzles.setter import Grade, Rules, Setter
from inkplay_engine.text import InkplayError, Text

FEWEST_CHOICES = 3
GLANCE, THOUGHT = 1, 3  # moves ahead
_WON = 10_000
# By whether the answer looks better than every other move: at a glance, and after thought.
_GRADES = {(True, True): Grade.EASY, (False, True): Grade.MEDIUM, (False, False): Grade.HARD}


class OnlyMove(Setter[Rules, State, int]):
    @abstractmethod
    def thumb(self, state: State) -> int:
        """How far player 0 seems to be ahead, by a rule of thumb that a person might use."""

    def grade(self, state: State) -> Grade | None:
        moves = list(self.game.legal(state) or [])
        if len(moves) < FEWEST_CHOICES:
            return None
        wins = [each.move for each in self._proved(state) if each.proven == "win"]
        if len(wins) != 1:
            return None
        moves.remove(wins[0])

        def stands_out(depth: int) -> bool:
            answer, *others = (self._seems(state, move, depth) for move in (*wins, *moves))
            return answer > max(others)

        return _GRADES.get((stands_out(GLANCE), stands_out(THOUGHT)))

    def best(self, state: State) -> int:
        """Of equally good moves, the one that looks best, so that a loser puts up a fight."""
        judgements, status = self._proved(state), self.game.status(state)
        assert not isinstance(status, Over)
        most = max(each.expected for each in judgements)
        equals = sorted(each.move for each in judgements if each.expected == most)
        pick = min if status.player else max
        return pick(equals, key=lambda move: self._seems(state, move, THOUGHT))

    def task(self, state: State) -> Text:
        return Text("Find the only move that wins.")

    def fault(self, state: State, ending: Over) -> Text:
        if ending.winner is None:
            return Text("After that move, {opponent} can hold you to a draw.")
        return Text("After that move, {opponent} can win.")

    @cached_property
    def _searcher(self) -> Searcher[Any, int]:
        return searcher_for(self.game)

    def _proved(self, state: State) -> list[Judgement[int]]:
        judgements = self._searcher.analyse(state, self.clock, Random(0))
        if not all(each.proven for each in judgements):
            raise InkplayError("The search was stopped before it had proved every move.")
        return judgements

    def _seems(self, state: State, move: int, depth: int) -> int:
        """What a move is worth to player 0, for someone who looks this many moves ahead."""
        state = self.game.apply(state, move)
        status = self.game.status(state)
        if isinstance(status, Over):
            return 0 if status.winner is None else (_WON + depth) * (1 - 2 * status.winner)
        if depth == 1:
            return self.thumb(state)
        replies = (self._seems(state, reply, depth - 1) for reply in self.game.legal(state) or [])
        return min(replies) if status.player else max(replies)
