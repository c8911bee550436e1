from random import Random

import numpy as np

from engine.tools.grapes_weights import COUNTS, SCALE, examples, first_network, fit
from inkplay_engine.games.grapes import weights


def surprise(network, data):
    """The mean cross-entropy, which is 0.69 for a coin."""
    inner, outer = (np.array(layer) / SCALE for layer in network)
    odds = np.maximum(data[:, :-1] @ inner.reshape(-1, COUNTS).T, 0) @ outer
    return np.mean(np.logaddexp(0, odds) - data[:, -1] * odds)


def test_the_weights_and_a_short_training_both_foresee_fresh_games_better_than_territory():
    data = examples(first_network(), 3, 30, Random("fresh"))
    plain = surprise(first_network(), data)
    assert surprise((weights.INNER, weights.OUTER), data) < 0.9 * plain
    assert surprise(fit(data, rounds=200, batch=64), data) < 0.9 * plain
