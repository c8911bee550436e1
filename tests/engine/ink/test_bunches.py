"""These test what belongs to a bunch: every hasty grape does, and no leaf."""

import numpy as np
import pytest

from inkplay_engine.ink.recognize import recognize
from tests.engine.ink.figures import heap, read, ring
from tests.engine.ink.habits import Scribbler
from tests.engine.ink.hands import TAU

ALONG = np.linspace(0, 1, 30)
ALMOND = ALONG + 1.4j * ALONG * (1 - ALONG)
HEART = ALONG + np.sin(np.pi * ALONG) * (0.25 * (ALONG - 1) + 1j * (0.65 - 0.5 * ALONG))


def hasty_heap():
    """Return six loose, oval grapes."""
    places = (0, 1.2, 2.4, 0.6 + 1j, 1.8 + 1j, 1.2 + 2j)
    oval = 0.55 * ring(0, 1).real + 0.36j * ring(0, 1).imag
    return [place + oval * np.exp(0.5j * n) for n, place in enumerate(places)]


@pytest.mark.parametrize("edge", [ALMOND, HEART], ids=["almond", "heart"])
@pytest.mark.parametrize("start", [0, 15, 29])
def test_a_plump_leaf_that_rests_on_the_grapes_is_left_out(edge, start):
    leaf = 1.2 * np.roll(np.append(edge, edge[::-1].conj()), start)
    leaf += 1 - leaf[leaf.imag.argmax()] - 0.49j
    assert read([*heap(0, 4), np.append(leaf, leaf[0])]).size == 10


def test_a_round_grape_on_top_is_no_leaf():
    assert read([*heap(0, 4), ring(1 - 1.1j, 0.6)]).size == 11


def test_the_tip_of_a_pyramid_is_no_leaf():
    grapes = [grape.conj() for grape in heap(0, 6)]
    tip = grapes[-1][:-1].mean()
    grapes[-1] = tip + 1.25 * (np.append(ALMOND, ALMOND[::-1].conj()) - 0.5)
    assert read(grapes).size == read([*grapes, ring(9)]).size == 21


def test_a_grape_drawn_as_a_six_is_no_tail():
    six = (0.8 - 0.55 * ALONG) * np.exp(1j * TAU * (1.1 * ALONG + 5 / 6))
    assert read([*hasty_heap()[:5], 1.2 + 1.5j + 0.6 * six.real + 0.9j * six.imag]).size == 6


def test_a_small_grape_belongs_to_a_hasty_bunch_but_not_to_a_careful_one():
    assert read([*hasty_heap(), ring(2.2 + 1.9j, 0.13)]).size == 7
    assert read([*heap(0, 3), ring(2 + 1.7j, 0.13)]).size == 6


def test_a_scrap_of_stalk_does_not_make_a_hasty_grape_a_letter():
    *grapes, last = hasty_heap()
    assert read([*grapes, last + 0.1 + 0.45j, [2.1 + 2j, 2.15 + 2.9j]]).size == 6


def test_two_pairs_far_apart_are_not_one_bunch():
    board = read([ring(place, 36) for place in (-72, 0, 170j, 72 + 170j)])
    assert list(map(len, board.pieces())) == [2, 2]


def test_two_grapes_in_one_stroke_are_no_spiral():
    sketch = Scribbler(9001).rows_in_one_stroke()
    assert sketch.fault(recognize(sketch.drawing)) is None
