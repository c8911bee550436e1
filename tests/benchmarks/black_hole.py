"""Speed and strength in Black Hole. The rival is any command that speaks `serve`."""

import math
import resource
import time
from collections import Counter
from itertools import combinations
from random import Random
from statistics import geometric_mean, median
from unittest.mock import patch

from engine.tools import black_hole_book
from inkplay_engine.arena.client import ServeClient, position_fields
from inkplay_engine.arena.contest import Contest
from inkplay_engine.board import Board
from inkplay_engine.boards.graphs import bunch
from inkplay_engine.clock import Clock
from inkplay_engine.games.black_hole import book
from inkplay_engine.games.black_hole.position import DRAW, LOSS
from inkplay_engine.games.black_hole.rules import BlackHole
from inkplay_engine.games.black_hole.searcher import BlackHoleSearcher
from tests.benchmarks.sections import parser_for, run
from tests.engine.games.black_hole.brute import opening

GAME = BlackHole(None, {})
SEARCHER = BlackHoleSearcher(GAME)


def timed(work, *arguments, timer=time.perf_counter):
    began = timer()
    return work(*arguments), timer() - began


def solved_by(outside, game, written):
    where = position_fields(game.name, game.board, list(map(str, written)))
    return outside.ask(where, "solve", 300)["value"]


def speed(args):
    """`solve` with 17 blanks of 21, against the rival."""
    rng = Random(0)
    with ServeClient(args.rival) as rival:
        solved_by(rival, GAME, tuple(range(16)))  # starting up is not timed
        for name in "pyramid", "bunches":
            theirs, searched, looked_up = [], [], []
            for _ in range(args.count or 30):
                game = GAME if name == "pyramid" else BlackHole(bunch(21, rng), {})
                solve, written = BlackHoleSearcher(game).solve, opening(game, 17, rng)
                value, seconds = timed(solved_by, rival, game, written)
                theirs.append(seconds)
                with patch.object(book, "look_up", lambda *_: None):
                    best, seconds = timed(solve, written, Clock())
                searched.append(seconds)
                assert best.proven == value, written
                if game is GAME:
                    best, seconds = timed(solve, written, Clock())
                    looked_up.append(seconds)
                    assert best.proven == value, written
            for way, ours in ("by search", searched), ("with the book", looked_up):
                if ours:
                    ratios = [slow / fast for fast, slow in zip(ours, theirs, strict=True)]
                    print(
                        f"{name}, {way}: {len(ratios)} equal answers, medians {median(ours):.3f} s "
                        f"and {median(theirs):.3f} s, {geometric_mean(ratios):.1f} times as fast "
                        f"(geometric mean), least {min(ratios):.1f}",
                        flush=True,
                    )


def value(args):
    """The rival checks that the first player wins, trusting the book only to suggest moves."""

    def replies(written):
        """One of each set that mirror each other."""
        return {book.standard(book.PYRAMID, (*written, move))[0] for move in GAME.legal(written)}

    def after_win(written):
        longer = ((*written, move) for move in GAME.legal(written))
        wins = (after for after in longer if book.look_up(GAME, after).result == LOSS)
        return min(wins, key=lambda after: len(replies(after)))

    first = after_win(())
    leaves = [leaf for written in replies(first) for leaf in replies(after_win(written))]
    with ServeClient(args.rival) as rival:
        values = Counter(solved_by(rival, GAME, leaf) for leaf in leaves)
    print(
        f"after {first[0]}, every defence leads to one of {len(leaves)} positions: {dict(values)}"
    )
    assert set(values) == {"win"}


def perfect(args):
    """How long level 5 needs to be sure of its move, in its first positions past the book."""
    rng, deepest = Random(0), black_hole_book.openings(book.TURNS)
    drawn = [written for written in deepest if book.look_up(GAME, written).result == DRAW]
    for name, openings, more in ("any", deepest, 1), ("drawn", drawn, 1), ("any", deepest, 2):
        times = []
        for written in rng.choices(openings, k=args.count or 300):
            written += tuple(rng.sample(GAME.legal(written), more))
            times.append(timed(SEARCHER.solve, written, Clock(), timer=time.process_time)[1])
        print(
            f"{len(times)} positions with {len(GAME.legal(written))} blanks, after {name} openings:"
            f" median {median(times):.3f} s, longest {max(times):.3f} s of CPU",
            flush=True,
        )


def analysis(args):
    """How long it takes to prove every move."""
    rng = Random(0)
    for blanks in 11, 15, 17:
        times = []
        for _ in range(args.count or 10):
            written = opening(GAME, blanks, rng)
            judged, seconds = timed(
                SEARCHER.analyse, written, Clock(), rng, timer=time.process_time
            )
            assert all(judgement.proven for judgement in judged)
            times.append(seconds)
        print(f"{blanks} blanks: median {median(times):.3f} s, longest {max(times):.3f} s of CPU")


def play(args, players):
    match = Contest(GAME.name, players, args.count or 400, args.board, seconds=args.seconds)
    print(f"{players[0]} against {players[1]}: {match.play()}", flush=True)


def levels(args):
    """Levels 1 to 4, each against the one below."""
    for players in ("1", "random"), ("greedy", "1"), ("2", "1"), ("3", "2"), ("4", "3"):
        play(args, players)


def top(args):
    """Level 5 against level 4."""
    play(args, ("5", "4"))


def duel(args):
    """Level 5 against the rival, with equal time."""
    play(args, ("5", f"serve:{args.rival}"))


def limits(args):
    """Time kept, cancelling and memory, on the boards that strain them most."""
    boards = {
        "pyramid": GAME.board,
        "bunch of 25": bunch(25, Random(0)),
        "bunch of 499": bunch(499, Random(0)),
        "499 that all touch": Board.of(499, combinations(range(499), 2)),
    }
    for name, board in boards.items():
        choose = BlackHoleSearcher(BlackHole(board, {"head_start": -1})).choose
        took = [timed(choose, (), 5, Clock(seconds), Random(0))[1] for seconds in (0.01, 2)]
        lag = timed(choose, (), 5, Clock(math.inf, Clock(1).expired), Random(0))[1] - 1
        print(f"{name}: {took[0]:.3f} s of 0.01, {took[1]:.3f} s of 2, cancelled in {lag:.3f} s")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


SECTIONS = {f.__name__: f for f in (speed, value, perfect, analysis, levels, top, duel, limits)}
RIVALLED = {"speed", "value", "duel"}


def main():
    parser = parser_for(__doc__, SECTIONS, RIVALLED)
    parser.add_argument("--count", type=int, help="positions or games")
    parser.add_argument("--board", default="pyramid:6", help="for games, as `match` reads it")
    parser.add_argument("--seconds", type=float, default=2.0, help="for a move in games")
    run(parser, SECTIONS, RIVALLED)


if __name__ == "__main__":
    main()
