"""Searches a position by estimates first, and then by all the proof that there is time for."""

from contextlib import suppress
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole import book
from inkplay_engine.games.black_hole.estimates import estimate
from inkplay_engine.games.black_hole.position import DRAW, LOSS, WIN, LeadPosition
from inkplay_engine.games.black_hole.proof_kernel import MOST_BLANKS
from inkplay_engine.games.black_hole.rules import BlackHole, Written
from inkplay_engine.games.black_hole.solver import Solver
from inkplay_engine.search.searcher import EXPECTED, Judgement, OutOfTime, Value, working_time

_VALUES: dict[int, Value] = {WIN: "win", DRAW: "draw", LOSS: "loss"}
_FEW_BLANKS = 19  # a proof usually comes within seconds
_MOST_GAMES = 100_000  # more would hardly change an estimate
_DOUBT = 0.01  # how near an estimate may come to a certainty


class FullSearch:
    """Searches one position at full strength."""

    def __init__(self, game: BlackHole, written: Written, clock: Clock, rng: Random) -> None:
        clock = working_time(clock)
        position = LeadPosition.of(game, written)
        blanks = len(position.leads)
        self._solver = Solver(game, position, clock)
        if blanks <= _FEW_BLANKS or book.look_up(game, (*written, min(position.leads))):
            games, share = 4 * blanks**2, 0.1  # enough to try the likely moves first
        else:
            games, share = _MOST_GAMES, 0.4 if blanks <= MOST_BLANKS else 1.0
        self._estimates = estimate(position, games, clock.part(share), rng)
        # Just past the book, it knows one best move, and finding another would take a search.
        if len(written) < book.TURNS or self._solver.value() is None:
            with suppress(OutOfTime):
                self._solver.best(list(self._estimates), max(self._estimates.values()) > 0.5)

    def verdict(self) -> Judgement[int]:
        """Gives the best move, as proven only if it is also proved that no other is better."""
        best = self._judgements()[0]
        return Judgement(best.move, best.expected) if self._solver.value() is None else best

    def toughest_move(self) -> int:
        """Picks a best move. Short of a win, it is the one that leaves the fewest right replies."""
        move, value = self.verdict().move, self._solver.value()
        if value is not None and value != WIN and len(self._estimates) > 2:
            with suppress(OutOfTime):
                for harder in self._solver.ever_harder(list(self._estimates), value):
                    move = harder
        return move

    def every_move(self) -> list[Judgement[int]]:
        """Judges every move, best first."""
        with suppress(OutOfTime):
            for move, score in self._estimates.items():
                self._solver.best([move], score > 0.5)
        return self._judgements()

    def _judgements(self) -> list[Judgement[int]]:
        """Lists the moves, best first. Among equals, what is proved comes first."""
        least = self._solver.least
        judgements = map(self._judge, self._estimates)
        return sorted(judgements, key=lambda each: (-each.expected, -least[each.move]))

    def _judge(self, move: int) -> Judgement[int]:
        least, most = _VALUES[self._solver.least[move]], _VALUES[self._solver.most[move]]
        if least == most:
            return Judgement(move, EXPECTED[least], least)
        score = min(max(self._estimates[move], EXPECTED[least] + _DOUBT), EXPECTED[most] - _DOUBT)
        return Judgement(move, score)
