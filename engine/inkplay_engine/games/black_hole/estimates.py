"""Estimates how good each move is, where nothing is proved."""

import math
from collections import Counter
from random import Random

from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole.playout_kernel import SURE, Playouts
from inkplay_engine.games.black_hole.position import LeadPosition

_TRUST = 30  # how many games the first opinion of a move counts for
_CROWD = 2000  # moves tried times blanks: long games leave time to try only a few moves


def _playouts(position: LeadPosition) -> Playouts:
    return Playouts(position.blank_neighbours(), list(position.leads.values()), position.numbers())


def worths(position: LeadPosition) -> dict[int, int]:
    """Rates each move at a glance. A circle that is surely the mover's adds `SURE`."""
    return dict(zip(position.leads, _playouts(position).worths(), strict=True))


def estimate(position: LeadPosition, games: int, clock: Clock, rng: Random) -> dict[int, float]:
    """Gives the mover's expected score after each move, best first, from so many games at most.

    The games are played in rounds, and after each the worse half of the moves drops out.
    """
    playouts, places = _playouts(position), position.places()
    worth = dict(zip(places, playouts.worths(), strict=True))
    top = max(worth.values())
    points = dict.fromkeys(places, 0.0)
    played = Counter[int]()

    def ranked() -> dict[int, float]:
        # The first opinion says how far a move lags behind the favourite, and the games how
        # well the favourite does.
        favourite = max(worth, key=worth.__getitem__)
        guess = 0.5 + 0.45 * math.tanh(top / SURE / math.sqrt(len(places)))
        par = (points[favourite] + 4 * guess) / (played[favourite] + 4)
        scores = {}
        for move in shuffled:
            odds = par / (1 - par) * math.exp(max(-20, (worth[move] - top) / SURE))
            scores[move] = (points[move] + _TRUST * odds / (1 + odds)) / (played[move] + _TRUST)
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    shuffled = rng.sample(list(places), len(places))
    moves = list(ranked())[: _CROWD // len(places)]
    rounds = (len(moves) - 1).bit_length()
    for to_go in range(rounds, 0, -1):
        expired = clock.part(1 / to_go).expired
        for game in range(games // rounds):
            move = moves[game % len(moves)]
            lead = None if expired() else playouts.play(places[move], rng.getrandbits(32), expired)
            if lead is None:
                break
            points[move] += (lead > 0) + (lead == 0) / 2
            played[move] += 1
        moves = [move for move in ranked() if move in moves][: (len(moves) + 1) // 2]
    return ranked()
