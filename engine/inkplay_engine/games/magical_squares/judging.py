"""Judges any move of Magical Squares, since the searcher can list only some."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from inkplay_engine.games.magical_squares.best import best_filling, least_score
from inkplay_engine.games.magical_squares.choices import as_numbers, images
from inkplay_engine.games.magical_squares.rules import (
    MagicalSquares,
    Numbers,
    Sheets,
    score,
    square,
)
from inkplay_engine.search.searcher import EXPECTED, Judgement, Value

_RIVALS = 8


def judge(
    game: MagicalSquares, view: Sheets, move: Numbers, listed: Sequence[Judgement[Numbers]]
) -> tuple[Judgement[Numbers], bool]:
    """Gives what a move is worth, and tells whether the square could have scored more."""
    player = len(view) % 2
    lead = -game.head_start if player else game.head_start
    if len(view) < 2:
        return _corners(game, move, lead, listed), False
    ours, theirs = view[player], view[1 - player]
    points = score(square(ours, move))
    worst = _outcome(points + lead - best_filling(theirs, ours)[1])
    certain = worst == _outcome(points + lead - least_score(theirs, ours))
    judgement = Judgement(move, EXPECTED[worst], worst if certain else None)
    return judgement, points < best_filling(ours, theirs)[1]


def _corners(
    game: MagicalSquares, corners: Numbers, lead: int, listed: Sequence[Judgement[Numbers]]
) -> Judgement[Numbers]:
    if game.highest:
        first = as_numbers(min(images(tuple(map(int, corners)))))
        if known := next((each for each in listed if each.move == first), None):
            return replace(known, move=corners)
        return Judgement(corners, listed[0].expected)  # there was no time to tell them apart
    rng = Random(0)
    rivals = [as_numbers(rng.randrange(10**9) for _ in range(4)) for _ in range(_RIVALS)]
    margins = (best_filling(corners, r)[1] + lead - best_filling(r, corners)[1] for r in rivals)
    expected = fmean(EXPECTED[_outcome(margin)] for margin in margins)
    return Judgement(corners, min(expected, listed[0].expected))


def _outcome(margin: int) -> Value:
    return "win" if margin > 0 else "loss" if margin < 0 else "draw"
