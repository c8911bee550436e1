from functools import cache
from random import Random

from inkplay_engine.analysis.findings import examine
from inkplay_engine.analysis.review import Review
from inkplay_engine.clock import Clock
from inkplay_engine.game import Over
from inkplay_engine.match import Match
from inkplay_engine.record import Record, Setup


def match_of(game, moves=(), board=None, **setup):
    record = Record(Setup(game, **setup), tuple(enumerate(moves)), len(moves))
    return Match(record, board)


def play_at_random(match, seed, turns=1000):
    rng = Random(seed)
    for _ in range(turns):
        if not isinstance(match.status, Over):
            match.play(match.game.write(rng.choice(match.game.legal(match.position.state))))
    return match


def review_of(match):
    return Review(match.record(), getattr(match.game, "board", None))


def judged(review):
    """Answers every question, with so much time that a slow machine finds the same."""
    review = review if isinstance(review, Review) else review_of(review)
    while questions := review.questions():
        patient = [question._replace(seconds=600) for question in questions.values()]
        findings = examine(review.game, patient, Clock())
        for (position, question), finding in zip(questions.items(), findings, strict=True):
            review.note(position, question, finding)
    return review, review.verdicts()


def brute_force(game):
    """What each state is worth to player 0, by the rules alone."""

    @cache
    def value(state):
        status = game.status(state)
        if isinstance(status, Over):
            return 0.5 if status.winner is None else 1 - status.winner
        values = [value(game.apply(state, move)) for move in game.legal(state)]
        return min(values) if status.player else max(values)

    return value
