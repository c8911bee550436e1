"""Reviews of the games of points, in which a player may move twice and up to four may play."""

from functools import cache

import pytest

from inkplay_engine.analysis.findings import Finding, examine
from inkplay_engine.analysis.progress import result_of
from inkplay_engine.analysis.verdicts import Grade
from inkplay_engine.board import grid
from inkplay_engine.clock import Clock
from inkplay_engine.game import Over
from inkplay_engine.games import GAMES
from inkplay_engine.points_game import PointsGame
from inkplay_engine.record import Seat
from inkplay_engine.search.searcher import Judgement
from inkplay_engine.session import Session
from tests.engine.search.proofs import final_leads, sign
from tests.engine.study.reviews import judged, match_of, play_at_random, review_of

OF_POINTS = [name for name, rules in GAMES.items() if issubclass(rules, PointsGame)]
SMALL = {"dots-and-boxes": grid(1, 2), "imparium": grid(3, 4)}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", OF_POINTS)
def test_verdicts_agree_with_brute_force_whoever_moves_next(game, seed):
    match = play_at_random(match_of(game, board=SMALL.get(game, grid(3, 3))), seed)
    review, verdicts = judged(match)
    lead = final_leads(review.game)
    for step in review.line[:-1]:
        verdict, side = verdicts.moves[step], 1 - 2 * step.player
        before, after = side * lead(step.position.state), side * lead(step.made.state)
        assert (verdict.best_margin, verdict.played_margin) == (before, after)
        assert bool(verdict.grade) == (after < before)
        assert verdicts.after(step, step.player) == ((1 + sign(after)) / 2, True)
        assert verdicts.lead_after(step) == side * after
    assert review.scores()[-1] == review.status.scores


@pytest.mark.parametrize(("played", "grade"), [(0.75, Grade.FINE), (0.05, Grade.SLIP)])
def test_with_three_an_estimate_is_at_worst_a_slip(played, grade):
    review = review_of(match_of("grapes", ["0"], grid(2, 3), seats=(Seat(),) * 3))
    estimates = {"1": Judgement(1, 0.9), "0": Judgement(0, played)}
    review.findings[review.line[0].position] = Finding(estimates, None)
    assert review.verdicts().moves[review.line[0]].grade == grade


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", ["grapes", *OF_POINTS])
def test_with_three_a_win_is_proved_only_if_nobody_can_prevent_it(name, seed):
    match = match_of(name, board=SMALL.get(name, grid(2, 4)), seats=(Seat(),) * 3)
    review = review_of(play_at_random(match, seed))
    game = review.game
    # Estimates would use all the time they were given, and whatever is proved must be true.
    for position, question in review.questions().items():
        (finding,) = examine(game, [question._replace(seconds=0.04)], Clock())
        review.note(position, question, finding)
    verdicts = review.verdicts()

    @cache
    def forces(player, state):
        if isinstance(status := game.status(state), Over):
            return status.winner == player
        results = (forces(player, game.apply(state, move)) for move in game.legal(state))
        return any(results) if status.player == player else all(results)

    claims = [
        forces(player, step.position.state)
        for step in review.line
        for player in range(3)
        if verdicts.outlook(step.position, player) == (1, True)
    ]
    assert all(claims) and (claims or review.status.winner is None)
    assert not any(verdict.best_margin for verdict in verdicts.moves.values())


@pytest.mark.parametrize("game", OF_POINTS)
def test_a_game_of_two_is_rated_and_one_of_three_is_not(game):
    def result(*seats):
        match = play_at_random(match_of(game, board=grid(5, 5), seats=(Seat(), *seats)), 0)
        return result_of(Session(match.record(), grid(5, 5)), 0)

    assert (result(Seat(level=2)).game, result(Seat(level=2)).level) == (game, 2)
    assert result(Seat(level=2), Seat(level=2)) is None
