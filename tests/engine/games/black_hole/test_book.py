from itertools import combinations
from random import Random

import pytest

from engine.tools import black_hole_book
from inkplay_engine.board import Board, pyramid
from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole import book
from inkplay_engine.games.black_hole.position import LeadPosition
from inkplay_engine.games.black_hole.proof_kernel import Prover
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.games.black_hole.searcher import BlackHoleSearcher
from tests.engine.games.black_hole.brute import opening
from tests.engine.games.kernels import needs_compiling

GAME = BlackHole(None, {})


@pytest.fixture(scope="module")
def deepest():
    return {
        written: book.look_up(GAME, written) for written in black_hole_book.openings(book.TURNS)
    }


def renumbered(rng):
    names = rng.sample(range(21), 21)
    board = Board.of(21, [(names[a], names[b]) for a, b in pyramid().borders()])
    return BlackHole(board, {}), names


def test_the_book_is_what_its_deepest_positions_imply(deepest):
    assert black_hole_book.write_out(deepest) == book.text()


@needs_compiling
@pytest.mark.parametrize("margin", [0, 1, 2, 3])  # the first player is never lost so early
def test_a_fresh_search_agrees_with_the_book(deepest, margin):
    game, names = renumbered(Random(margin))
    written = Random(1).choice([w for w in deepest if deepest[w].margin == margin])
    position = LeadPosition.of(game, tuple(names[circle] for circle in written))
    prover = Prover(game.board.neighbours, LeadPosition.of(game, ()).numbers(), lambda: False)
    known = book.look_up(game, position.written)
    assert known.margin == margin
    for move in known.line:
        assert prover.reaches(position.leads, margin)
        assert not prover.reaches(position.leads, margin + 1)
        position, margin = position.after(move), -margin


def test_every_line_ends_in_its_margin(deepest):
    for written, (margin, line) in deepest.items():
        assert len({*written, *line}) == len(written + line) == 20
        first, second = map(sum, GAME.swallowed(written + line))
        assert second - first == margin


@needs_compiling
def test_making_the_book_carries_on_from_its_notes(deepest, tmp_path):
    notes, missing = tmp_path / "notes", Random(2).sample(sorted(deepest), 3)
    rows = ((*w, margin, *line) for w, (margin, line) in deepest.items() if w not in missing)
    notes.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))
    solved = black_hole_book.solve_deepest(notes)
    assert {w: solved[w].margin for w in solved} == {w: deepest[w].margin for w in deepest}


def test_the_first_player_wins_the_pyramid_by_one_point():
    best = BlackHoleSearcher(GAME).solve((), Clock(0))
    assert (best.proven, best.margin, len(best.line)) == ("win", 1, 20)


@pytest.mark.parametrize("turns", range(book.TURNS))
def test_the_book_applies_however_the_circles_are_numbered(turns):
    rng = Random(turns)
    game, names = renumbered(rng)
    written = opening(GAME, 21 - turns, rng)
    judged = BlackHoleSearcher(game).analyse(tuple(names[c] for c in written), Clock(0), rng)
    expected = BlackHoleSearcher(GAME).analyse(written, Clock(0), rng)
    assert {j.move: j.margin for j in judged} == {names[j.move]: j.margin for j in expected}
    assert all(judgement.proven for judgement in judged)


@pytest.mark.parametrize("turns", range(book.TURNS + 1))
def test_level_5_keeps_the_value_without_any_time_until_the_book_ends(turns):
    rng = Random(turns)
    for _ in range(10):
        game, _ = renumbered(rng)
        searcher, written = BlackHoleSearcher(game), opening(game, 21 - turns, rng)
        value = searcher.solve(written, Clock(0)).margin
        judged = {j.move: j.margin for j in searcher.analyse(written, Clock(0), rng)}
        assert value is not None
        assert judged[searcher.choose(written, 5, Clock(0), rng)] == value


def test_the_pyramid_has_six_numberings_that_keep_its_borders():
    game, _ = renumbered(Random(0))
    numberings = book.numberings(game.board.neighbours)
    assert len(set(numberings)) == 6
    for names in numberings:
        assert Board.of(21, [(names[a], names[b]) for a, b in game.board.borders()]) == pyramid()


def test_the_book_is_for_no_other_board():
    borders = set(pyramid().borders())
    for border in combinations(range(21), 2):
        assert not book.look_up(BlackHole(Board.of(21, borders ^ {border}), {}), (0,))
    same_degrees = borders ^ {(1, 2), (17, 18), (1, 17), (2, 18)}
    assert not book.look_up(BlackHole(Board.of(21, same_degrees), {}), (0,))
    assert not book.look_up(BlackHole(pyramid(5), {}), (0,))


@pytest.mark.parametrize(("head_start", "value"), [(1, "win"), (-1, "draw"), (-5, "loss")])
def test_a_head_start_shifts_the_books_margins(head_start, value):
    game = BlackHole(None, {"head_start": head_start})
    for written, side in ((), 1), ((0,), -1):
        listed = BlackHoleSearcher(game).analyse(written, Clock(0), Random(0))
        plain = BlackHoleSearcher(GAME).analyse(written, Clock(0), Random(0))
        assert {j.move: j.margin - side * head_start for j in listed} == {
            j.move: j.margin for j in plain
        }
    assert BlackHoleSearcher(game).solve((), Clock(0)).proven == value


def test_level_5_varies_within_the_book():
    for written in (), (0,), (0, 1), (0, 1, 2):
        choose = BlackHoleSearcher(GAME).choose
        assert len({choose(written, 5, Clock(0), Random(seed)) for seed in range(20)}) > 2
