"""Runs `inkplay-engine match`, which plays many games between two players."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from inkplay_engine.arena.score import Round, Score
from inkplay_engine.games import GAMES
from inkplay_engine.text import InkplayError, quoted

_RANGES = {
    "games": (1, 10**7),
    "seconds": (0.001, 86_400),
    "opening": (0, 500),
    "jobs": (1, 1024),
}
_BAR_WIDTH = 30


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", help=f"one of {', '.join(GAMES)}")
    add("player", help="a level from 1 to 5, random, general, a baseline's name, or serve:COMMAND")
    add("rival", help="the other player, named in the same way")
    add("--games", type=int, default=100, help="rounded up to an even number (100)")
    add(
        "--board",
        help="bunch:CELLS, pyramid:ROWS, grid:ROWSxCOLUMNS, or a page, picture or JSON file",
    )
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a game's option")
    add("--seconds", type=float, default=2.0, help="the most that a move may take (2)")
    add("--opening", type=int, default=0, help="random moves at the start of each game (0)")
    add("--seed", type=int, default=0, help="for boards, luck and players (0)")
    add("--save", type=Path, metavar="DIR", help="keep each game as a page in this folder")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="games at a time (one a core)")


def run(args: Namespace) -> None:
    """Plays the match that the arguments describe, and prints its score."""
    from inkplay_engine.arena.contest import Contest  # these are slow to import
    from inkplay_engine.cli.board_files import board_for_match

    for name, (least, most) in _RANGES.items():
        if not least <= getattr(args, name) <= most:
            raise InkplayError(
                "--{name} must be from {least} to {most:,}.", name=name, least=least, most=most
            )
    contest = Contest(
        args.game,
        (args.player, args.rival),
        games=args.games,
        board=None if args.board is None else board_for_match(args.board),
        options=dict(map(_option, args.option)),
        seconds=args.seconds,
        opening=args.opening,
        seed=args.seed,
        save=args.save,
    )
    try:
        if sys.stderr.isatty():
            print(_bar(0, contest.rounds), end="\r", file=sys.stderr, flush=True)
        score = contest.play(args.jobs, partial(_show_progress, contest.rounds))
    finally:
        if sys.stderr.isatty():
            print(f"\r{'':79}\r", end="", file=sys.stderr, flush=True)
    print(f"{args.player} against {args.rival}: {score}")
    print(
        f"Median length {score.length:g} moves; "
        f"slowest moves {score.slowest(0):.3f} s and {score.slowest(1):.3f} s"
    )
    for side, order in enumerate(("first", "second")):
        won, drawn, lost = score.on_side(side)
        share = (won + drawn / 2) / contest.rounds
        print(f"{args.player} moving {order}: {share:.1%} ({won} won, {drawn} drawn, {lost} lost)")


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise InkplayError("The option {text} is not NAME=VALUE.", text=quoted(text))
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def _show_progress(rounds: int, played: Sequence[Round]) -> None:
    """Shows a bar that is redrawn on a terminal, and written to a log ten times at most."""
    done, live = len(played), sys.stderr.isatty()
    steps = 200 if live else 10
    if done * steps // rounds > (done - 1) * steps // rounds:
        line = f"{_bar(done, rounds)}, {Score(tuple(played)).share:6.1%}"
        print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)


def _bar(done: int, rounds: int) -> str:
    filled = "#" * (_BAR_WIDTH * done // rounds)
    return f"[{filled:.<{_BAR_WIDTH}}] {2 * done}/{2 * rounds} games"
