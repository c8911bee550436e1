"""Every game, with every option, through the same invariants."""

from copy import deepcopy
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from inkplay_engine.board import pyramid
from inkplay_engine.game import Over
from inkplay_engine.games import GAMES, new_game
from inkplay_engine.games.detour.arrows import DIRECTIONS
from inkplay_engine.games.detour.rules import HAND_SIZES
from inkplay_engine.text import InkplayError
from tests.engine.boards import row

VARIANTS = [
    ("grapes", pyramid(5), {}),
    ("grapes", row(3), {}),
    *(("black-hole", board, {"head_start": n}) for board in (None, row(5)) for n in (0, -2)),
    *(("magical-squares", None, {"highest": n}) for n in (None, *range(2, 10))),
    ("magical-squares", None, {"head_start": 2}),
    *(("detour", None, {"size": size, "path": "jumping"}) for size in range(6, 11)),
    *(
        ("detour", None, {"deal": deal, "suits": suits, "path": path, "size": 5})
        for deal, (suits, path) in product(
            HAND_SIZES, [(2, "bordering"), (2, "jumping"), (1, "jumping")]
        )
    ),
]
# Moves of all games, some of which are legal at times, and some never.
TEXTS = [
    *map(str, range(-1, 23)),
    *(f"{x}-{y} {way}" for x in (0, 1, 2, 5, 11) for y in (1, 3, 5) for way in DIRECTIONS),
    *[
        "",
        " ",
        "up",
        "1-1",
        "1-1 north",
        "1 2 3",
        "1 2 3 4 5 6",
        "x y z w",
        "1/0 1 1 1",
        "9" * 5000,
    ],
]


def unlisted_move(game, state, rng):
    """Magical Squares cannot list its moves."""
    if len(state) >= 2:
        return (*rng.sample(state[1 - len(state) % 2], 4), Fraction(rng.randint(-9, 9), 2))
    if game.highest:
        return tuple(Fraction(rng.randint(1, game.highest)) for _ in range(4))
    return tuple(Fraction(rng.randint(-9, 9), rng.randint(1, 3)) for _ in range(4))


def accepted(game, state, text):
    try:
        game.apply(state, game.read(text))
    except InkplayError as error:
        assert str(error).endswith(".")
        assert "\n" not in str(error)
        return False
    return True


def test_every_game_is_played_out():
    assert {name for name, _, _ in VARIANTS} == set(GAMES)


@pytest.mark.parametrize(("name", "board", "options"), VARIANTS)
def test_playout(name, board, options):
    game, rng = new_game(name, board, options), Random(str(options))
    state, texts = game.start(), []
    while not isinstance(status := game.status(state), Over):
        legal = game.legal(state)
        move = unlisted_move(game, state, rng) if legal is None else rng.choice(legal)
        texts.append(game.write(move))
        assert game.read(texts[-1]) == move
        assert len(texts) <= 2000
        if len(texts) < 25:
            before = deepcopy(state)
            written = [game.write(each) for each in legal or [move]]
            assert all(accepted(game, state, text) for text in written)
            assert not any(accepted(game, state, text) for text in TEXTS if text not in written)
            assert game.status(game.view(state, status.player)) == status
            assert (state, hash(state)) == (before, hash(before))
        state = game.apply(state, move)
    assert game.after(texts) == state
    assert not game.legal(state)
    assert not any(accepted(game, state, text) for text in (*TEXTS, texts[-1]))
    assert status.winner in (0, 1, None)
    assert str(status.reason).endswith(".")
