"""Plays any game from its rules alone."""

import math
from collections.abc import Sequence
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.game import Game, Move, Over, State
from inkplay_engine.search.searcher import Judgement, Searcher, working_time
from inkplay_engine.search.tree import TreeSearch
from inkplay_engine.text import InkplayError, Text

# Work is counted in simulated moves, so that a level takes about as long in every game.
_WORK = {1: 20, 2: 250, 3: 2_000, 4: 15_000, 5: math.inf}


class GeneralSearcher(Searcher[State, Move]):
    """Gives a game five levels, hints and a review, and is the baseline for tuned searchers."""

    def __init__(self, game: Game[State, Move]) -> None:
        self._game = game

    def choose(self, view: State, level: int, clock: Clock, rng: Random) -> Move:
        moves = self._game.candidates(view, rng)
        if len(moves) == 1:
            return moves[0]
        search = TreeSearch(self._game, view, moves, working_time(clock), rng)
        search.run(_WORK[level])
        best: Move = search.judgements()[0].move
        return best

    def analyse(self, view: State, clock: Clock, rng: Random) -> list[Judgement[Move]]:
        moves = self._game.candidates(view, rng)
        search = TreeSearch(self._game, view, moves, working_time(clock), rng)
        search.run(every_move=True)
        return search.judgements()

    def solve(self, view: State, clock: Clock) -> Judgement[Move]:
        game, rng = self._game, Random(0)
        if game.has_secrets or game.has_luck:
            return super().solve(view, clock)
        if game.players != 2:
            raise InkplayError("Only a game between two players can be solved.")
        search = TreeSearch(game, view, game.candidates(view, rng), working_time(clock), rng)
        search.run()
        best = search.judgements()[0]
        return Judgement(best.move, best.expected, search.value)

    def judge(
        self, view: State, move: Move, listed: Sequence[Judgement[Move]]
    ) -> tuple[Judgement[Move], bool]:
        for judgement in listed:
            if judgement.move == move:
                return judgement, False
        search = TreeSearch(self._game, view, [move], Clock(), Random(0))
        search.run(_WORK[2])
        return search.judgements()[0], False

    def explain(self, view: State, judgement: Judgement[Move]) -> Text:
        game = self._game
        if judgement.proven == "win":
            if isinstance(game.status(game.apply(view, judgement.move)), Over):
                return Text("This move wins the game at once.")
            return Text("After this move you can win, whatever happens.")
        if len(game.legal(view) or ()) == 1:
            return Text("This is your only move.")
        if judgement.proven == "draw":
            return Text("With best play, this move leads to a draw.")
        if judgement.proven == "loss":
            return Text("Against best play, this move cannot save the game.")
        return Text(
            "The computer puts your chances after this move at about {percent} %.",
            percent=round(100 * judgement.expected),
        )
