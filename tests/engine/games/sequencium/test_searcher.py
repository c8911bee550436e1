"""The computer's values, levels and reasons in Sequencium."""

from random import Random

import pytest
from hypothesis import given

from inkplay_engine.arena.contest import Contest
from inkplay_engine.board import Board
from inkplay_engine.clock import Clock
from inkplay_engine.games import new_game
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import Judgement
from tests.engine.games.kernels import needs_compiling
from tests.engine.games.sequencium.positions import positions
from tests.engine.search.proofs import check_claims, final_leads


def on_grid(rows, columns, **options):
    return new_game("sequencium", None, {"rows": rows, "columns": columns, **options})


@pytest.mark.parametrize("turns", ["double", "single"])
@pytest.mark.parametrize("size", [(2, 4), (3, 3), (2, 5)])
def test_small_grids_are_solved_as_by_brute_force(size, turns):
    game = on_grid(*size, turns=turns)
    best, lead = searcher_for(game).solve(game.start(), Clock()), final_leads(game)
    assert best.margin == lead(game.start())
    check_claims(game, game.start(), best, lead)


@needs_compiling
@pytest.mark.parametrize("size", [(3, 4), (4, 4), (2, 7)])
def test_with_single_turns_the_second_player_at_least_draws(size):
    game = on_grid(*size, turns="single")
    assert searcher_for(game).solve(game.start(), Clock()).margin <= 0


@needs_compiling
def test_left_alone_it_fills_a_large_grid_in_one_path():
    grid = on_grid(12, 12).neighbours
    game = new_game("sequencium", Board((*grid, ())))
    state, searcher = game.after(["0", "144"]), searcher_for(game)
    while game.legal(state):
        state = game.apply(state, searcher.choose(state, 5, Clock(), Random(0)))
    assert state.highest == (144, 1)


@needs_compiling
@pytest.mark.parametrize(
    ("players", "games", "least"), [(("greedy", "1"), 200, 0.45), (("2", "1"), 50, 0.55)]
)
def test_the_first_levels_are_steps_and_not_jumps(players, games, least):
    assert least < Contest("sequencium", players, games, seconds=600).play().share < 0.9


def endings(game, state):
    """Everybody's highest numbers in each way that the game can end."""
    states = {state}
    while states:
        yield from (each.highest for each in states if not game.legal(each))
        states = {game.apply(each, move) for each in states for move in game.legal(each)}


def can_force(game, state, player):
    """The number that a player reaches, if all the others try to keep it down."""
    if (mover := game.mover(state)) is None:
        return state.highest[player]
    outcomes = [can_force(game, game.apply(state, move), player) for move in game.legal(state)]
    return max(outcomes) if mover == player else min(outcomes)


@given(positions(most_empty=6))
def test_what_a_reason_promises_is_true(position):
    game, state = position
    player, searcher = game.mover(state), searcher_for(game)
    for move in game.legal(state):
        after = game.apply(state, move)
        for kind, text, _ in searcher.reasons(state, Judgement(move, 0.5)):
            if kind == "shuts":
                rivals = (each[:player] + each[player + 1 :] for each in endings(game, after))
                assert max(map(max, rivals)) <= text.values["number"]
            elif kind == "path":
                assert can_force(game, after, player) >= text.values["number"]
            elif kind == "highest":
                assert state.highest[player] < after.highest[player] == text.values["number"]


def test_a_hint_says_that_it_shuts_the_way():
    game = new_game(
        "sequencium",
        Board.of(8, [(0, 2), (1, 2), (2, 3), (3, 4), (0, 5), (1, 6), (0, 7)]),
        {"turns": "single"},
    )
    hint = searcher_for(game).hint(game.after(["0", "1"]), Clock(), Random(0))
    assert (hint.judgement.move, hint.judgement.margin) == (2, 2)
    assert str(hint.reason) == "It shuts the way: now no other vine can grow beyond 2."
