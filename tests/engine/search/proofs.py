"""Brute force over the plain rules of a game for two, and the checks that a line must pass."""

from functools import cache

from inkplay_engine.game import Over

NAMES = {1: "win", 0: "draw", -1: "loss"}


def sign(number):
    return (number > 0) - (number < 0)


def final_leads(game):
    """Gives player 0's final lead in each state with best play; without points, a win is 1."""

    @cache
    def lead(state):
        status = game.status(state)
        if not isinstance(status, Over):
            leads = [lead(game.apply(state, move)) for move in game.legal(state)]
            return min(leads) if status.player else max(leads)
        if game.name == "black-hole":
            return status.scores[1] + game.head_start - status.scores[0]
        if status.scores:
            return status.scores[0] - status.scores[1]
        return 0 if status.winner is None else 1 - 2 * status.winner

    return lead


def check_claims(game, state, judgement, lead):
    """Whatever a judgement claims is true, and every move of its line keeps it so."""
    side = 1 - 2 * game.status(state).player
    leads = []
    for move in judgement.line:
        state = game.apply(state, move)
        leads.append(side * lead(state))
    assert judgement.line[:1] in ((), (judgement.move,))
    if judgement.proven:
        assert isinstance(game.status(state), Over)
        assert {NAMES[sign(each)] for each in leads} == {judgement.proven}
    if judgement.margin is not None:
        assert judgement.proven and set(leads) == {judgement.margin}
