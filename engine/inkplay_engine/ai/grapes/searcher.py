"""The computer player for Bunch of Grapes."""

import math
from collections.abc import Callable, Mapping
from random import Random

from inkplay_engine.ai.grapes.lookahead import WON, look_ahead
from inkplay_engine.ai.grapes.position import Position
from inkplay_engine.ai.searcher import Judgement, Searcher
from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes import Bunch, Grapes
from inkplay_engine.text import Text


class GrapesSearcher(Searcher[Bunch, int]):
    def __init__(self, game: Grapes) -> None:
        self._board = game.board

    def choose(self, view: Bunch, level: int, clock: Clock, rng: Random) -> int:
        scores = look_ahead(Position.of(self._board, view), clock, level if level < 5 else 500)
        return max(scores, key=lambda move: (scores[move], rng.random()))

    def analyse(self, view: Bunch, clock: Clock, rng: Random) -> list[Judgement[int]]:
        scores = look_ahead(Position.of(self._board, view), clock)
        return [_judge(move, scores[move]) for move in sorted(scores, key=lambda m: -scores[m])]

    def solve(self, view: Bunch, clock: Clock) -> Judgement[int]:
        return self.analyse(view, clock, Random(0))[0]

    def explain(self, view: Bunch, judgement: Judgement[int]) -> Text:
        position = Position.of(self._board, view)
        mine, yours = position.after(judgement.move).territories()[
            :: 1 if position.moves_again else -1
        ]
        return Text(
            "From here you get to {mine} grapes first, and {opponent} to {yours}.",
            mine=mine.bit_count(),
            yours=yours.bit_count(),
        )

    def baselines(self) -> Mapping[str, Callable[[Bunch, Random], int]]:
        return {"greedy": self._greedy}

    def _greedy(self, view: Bunch, rng: Random) -> int:
        position = Position.of(self._board, view)
        sign = 1 if position.moves_again else -1
        return max(position.moves(), key=lambda m: (sign * position.after(m).lead(), rng.random()))


def _judge(move: int, score: int) -> Judgement[int]:
    if abs(score) == WON:
        return Judgement(move, float(score > 0), "win" if score > 0 else "loss")
    return Judgement(move, 1 / (1 + math.exp(-score / 4)))
