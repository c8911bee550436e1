"""Choosing, solving and judging moves in Black Hole."""

import math
from collections.abc import Callable, Mapping
from random import Random

from inkplay_engine.ai.searcher import EXPECTED, Judgement, Searcher, Value
from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole import BlackHole, Written, number
from inkplay_engine.text import Text

_VALUES: dict[int, Value] = {1: "win", 0: "draw", -1: "loss"}


class BlackHoleSearcher(Searcher[Written, int]):
    def __init__(self, game: BlackHole) -> None:
        self._game = game

    def choose(self, view: Written, level: int, clock: Clock, rng: Random) -> int:
        if rng.random() < (5 - level) / 8:
            return rng.choice(self._game.legal(view))
        return self.analyse(view, clock, rng)[0].move

    def solve(self, view: Written, clock: Clock) -> Judgement[int]:
        return self.analyse(view, clock, Random(0))[0]

    def analyse(self, view: Written, clock: Clock, rng: Random) -> list[Judgement[int]]:
        leads = self._leads(view)
        judgements = []
        for move in rng.sample(list(leads), len(leads)):
            if len(leads) <= 7:
                value = _VALUES[-self._value((*view, move))]
                judgements.append(Judgement(move, EXPECTED[value], value))
            else:
                judgements.append(Judgement(move, 0.5 - 0.4 * math.tanh(leads[move] / 20)))
        return sorted(judgements, key=lambda judgement: -judgement.expected)

    def explain(self, view: Written, judgement: Judgement[int]) -> Text:
        return Text("Now this circle cannot become the black hole.")

    def baselines(self) -> Mapping[str, Callable[[Written, Random], int]]:
        return {"greedy": self._greedy}

    def _greedy(self, view: Written, rng: Random) -> int:
        moves = self._game.legal(view)
        rng.shuffle(moves)
        return min(moves, key=lambda move: sum(self._leads((*view, move)).values()))

    def _leads(self, view: Written) -> dict[int, int]:
        """What the player to move would win by, for each blank circle as the hole."""
        sign = -1 if len(view) % 2 else 1
        leads = [sign * self._game.head_start] * self._game.board.size
        for ply, circle in enumerate(view):
            for other in self._game.board.neighbours[circle]:
                leads[other] += number(ply) * (1 if (len(view) - ply) % 2 else -1)
        return {circle: lead for circle, lead in enumerate(leads) if circle not in view}

    def _value(self, view: Written) -> int:
        leads = self._leads(view)
        if len(leads) == 1:
            return max(-1, min(1, *leads.values()))
        return max(-self._value((*view, move)) for move in leads)
