"""The margin in time, against a search that knows only the rules."""

from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from inkplay_engine.analysis.lengths import better_length, last_move_number
from inkplay_engine.board import Board
from inkplay_engine.game import Over
from tests.engine.study.reviews import judged, match_of, play_at_random

LADDER = Board.of(8, [(n, n + 1) for n in range(7)] + [(n, n + 2) for n in range(6)])


@cache
def ending(game, state):
    """Gives the winner, and the moves still to come if the winner hurries and the loser delays."""
    status = game.status(state)
    if isinstance(status, Over):
        return status.winner, 0
    after = [ending(game, game.apply(state, move)) for move in game.legal(state)]
    wins = [each for each in after if each[0] == status.player]
    winner, moves = min(wins) if wins else max(after)
    return winner, moves + 1


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(0, 999))
def test_the_last_move_and_the_moves_given_away_are_those_of_best_play(seed):
    review, _ = judged(play_at_random(match_of("grapes", board=LADDER), seed))
    game = review.game
    for step in review.line[:-1]:
        state = step.position.state
        (winner, before), (now, after) = ending(game, state), ending(game, step.made.state)
        assert last_move_number(step, step.move, review.findings) == step.number + after
        if now == winner:
            other = better_length(step, review.findings)
            assert (other.difference if other else 0) == abs(before - 1 - after)
            if other:
                assert other.wins == (winner == step.player)
                assert ending(game, game.apply(state, int(other.move))) == (winner, before - 1)
