"""Finds out all that time allows about one position, by estimating and proving in turn."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.grapes.position import ODDS, UNPLACED, WORD, BitPosition
from inkplay_engine.games.grapes.proof_kernel import Prover
from inkplay_engine.games.grapes.ranking import Ranking, evaluator_for
from inkplay_engine.search.searcher import Judgement, OutOfTime

_FIRST_TURN = 2000  # positions; estimating and proving take ever longer turns
_QUICK = 50_000  # positions
_NOISE = ODDS // 16
_CONFIDENCE = 1.8  # a search's score is surer than a bare estimate of the same size
_SURE = 0.99  # no estimate is surer than this
_CANDIDATES = 6  # lost moves that are searched for traps
_HORIZON = 3  # turns in which the opponent might slip
_TRAP_SECONDS = 0.3
_CARELESSNESS = 3  # a move that gives up so many grapes is e times less tempting


@dataclass
class _ClockHolder:
    """Lets a search change its kernels' clock. Holding the search would keep their memory."""

    clock: Clock

    def expired(self) -> bool:
        return self.clock.expired()


class FullSearch:
    """Searches one position at full strength."""

    def __init__(self, position: BitPosition, clock: Clock, rng: Random) -> None:
        self._position, self._grapes = position.in_play()
        self._holder, self._rng = _ClockHolder(clock), rng
        # Larger boards are seldom proved, so they get less of the time for it.
        self._proof_share = 1 if len(self._grapes) <= WORD else 1 / 8
        self._evaluator = evaluator_for(self._position, self._holder.expired)
        noises = {move: rng.randrange(_NOISE) for move in self._position.moves()}
        self._ranking = Ranking(self._evaluator, self._position, noises)

    def verdict(self) -> Judgement[int]:
        """Gives the position's value if it can be proved, with a move that achieves it."""
        ranking, clock = self._ranking, self._holder.clock
        self._holder.clock = clock.part(0.93)  # the rest is for a guess, if it comes to that
        with suppress(OutOfTime):
            move = self._prover.winning_move(self._position)
            if move is None:
                ranking.find_best(_FIRST_TURN)
                return Judgement(self._grapes[ranking.moves[0]], 0.0, "loss")
            ranking.prove(move, True)
        self._holder.clock = clock
        ranking.find_best(1 << 60)
        return self._judgement(ranking.moves[0])

    def best(self) -> Judgement[int]:
        """Finds a winning move, or the likeliest to be one, or else the hardest to refute."""
        ranking = self._ranking
        for nodes in self._turns():
            ranking.find_best(nodes)
            share = int(self._proof_share * nodes / 4)
            while not ranking.decided() and self._settle(ranking.moves[0], share):
                pass  # a move that is proved to lose makes way for the next at once
            if ranking.decided():
                self._vary_start(nodes)
                break
        if ranking.lost():
            self._prefer_toughest()
        return self._judgement(ranking.moves[0])

    def every_move(self) -> list[Judgement[int]]:
        """Judges every move, best first."""
        ranking = self._ranking
        for nodes in self._turns():
            ranking.score_all(nodes)
            moves = ranking.open_moves()
            share = int(self._proof_share * 2 * nodes / max(1, len(moves)))
            if share >= len(self._grapes):  # or one look at the replies would overrun it
                for move in moves:
                    self._settle(move, share)
            if not ranking.open_moves():
                break
        ranking.sort()
        if ranking.lost():
            self._prefer_toughest()
        return [self._judgement(move) for move in ranking.moves]

    def has_one_win(self) -> bool:
        """Tells, after `best`, whether a quick search shows that its move alone wins."""
        best, *others = self._ranking.moves
        proved = self._ranking.proved
        return proved.get(best, False) and all(
            (move in proved or self._settle(move, _QUICK)) and not proved[move] for move in others
        )

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self._evaluator)

    def _turns(self) -> Iterator[int]:
        nodes = _FIRST_TURN
        while not self._holder.expired():
            yield nodes
            nodes += nodes // 2

    def _wins(self, position: BitPosition, move: int, nodes: int = 1 << 60) -> bool:
        can_win = self._prover.winning_move(position.after(move), nodes) is not None
        return can_win == position.moves_again

    def _settle(self, move: int, nodes: int) -> bool:
        with suppress(OutOfTime):
            self._ranking.prove(move, self._wins(self._position, move, nodes))
        return move in self._ranking.proved

    def _vary_start(self, nodes: int) -> None:
        """Tries to prove another start, since it is dull to meet the same one always."""
        if self._position.me == UNPLACED and (others := self._ranking.open_moves()[:3]):
            self._settle(self._rng.choice([self._ranking.moves[0], *others]), nodes)

    def _judgement(self, move: int) -> Judgement[int]:
        grape, wins = self._grapes[move], self._ranking.proved.get(move)
        if wins is not None:
            return Judgement(grape, float(wins), "win" if wins else "loss")
        chance = (1 + math.tanh(_CONFIDENCE * self._ranking.estimate(move) / ODDS / 2)) / 2
        return Judgement(grape, min(max(chance, 1 - _SURE), _SURE))

    def _prefer_toughest(self) -> None:
        """Puts first the lost move that makes a slip likeliest, or else lasts longest."""
        position, moves = self._position, self._ranking.moves
        self._holder.clock = self._holder.clock.part(most=_TRAP_SECONDS)
        self._ranking.prefer_lasting()
        jitter = {move: self._rng.uniform(0.9, 1.1) for move in moves}  # so that games vary
        with suppress(OutOfTime):
            for turns in range(1, _HORIZON + 1):
                moves[:_CANDIDATES] = sorted(
                    moves[:_CANDIDATES], key=lambda m: -self._hope(position, m, turns) * jitter[m]
                )

    def _hope(self, position: BitPosition, move: int, turns: int) -> float:
        """Gives the chance that an opponent who goes by territory slips within so many turns."""
        after = position.after(move)
        if position.moves_again:
            return self._best_hope(after, turns)
        if after.apart():
            return 0.0
        tempting = {}
        for reply in after.moves():
            if self._holder.expired():
                raise OutOfTime
            tempting[reply] = math.exp(after.lead_after(reply) / _CARELESSNESS)
        hope = 0.0
        for reply, weight in tempting.items():
            if not self._wins(after, reply):
                hope += weight
            elif not after.moves_again:
                hope += weight * self._best_hope(after.after(reply), turns - 1)
        return hope / sum(tempting.values())

    def _best_hope(self, position: BitPosition, turns: int) -> float:
        moves = position.moves() if turns else []
        return max((self._hope(position, move, turns) for move in moves), default=0.0)
