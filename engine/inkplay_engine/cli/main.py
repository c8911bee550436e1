"""Reads the arguments of `inkplay-engine`, and runs its smaller commands."""

import argparse
import json
import os
import sys
from multiprocessing import freeze_support
from pathlib import Path
from typing import NoReturn

from inkplay_engine import __version__
from inkplay_engine.cli import match, recognize, serve
from inkplay_engine.decoding import read_bytes
from inkplay_engine.match import Match
from inkplay_engine.search.kernels import kernels_compiled
from inkplay_engine.sharing import read_page
from inkplay_engine.text import InkplayError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _replay(args: argparse.Namespace) -> None:
    page = read_page(read_bytes(args.file))
    if not page.game:
        raise InkplayError("The file is sound, but it holds a drawing and no game.")
    played = Match(page.game, page.board)
    print(json.dumps(serve.status_reply(played.game, played.position.state, played.status)))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="inkplay-engine", description="The inkplay engine, without a window.")
    kernels = "compiled" if kernels_compiled() else "plain Python"
    version = f"inkplay-engine {__version__} ({kernels} kernels)"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, run, summary in (
        ("recognize", recognize.run, "print the cells and borders of strokes, a page or a picture"),
        ("replay", _replay, "check a saved game and print its status"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("file", type=Path, metavar="FILE")
        command.set_defaults(run=run)
    command = commands.add_parser("serve", help="answer one JSON request a line")
    command.set_defaults(run=lambda _: serve.serve(sys.stdin.buffer, sys.stdout))
    command = commands.add_parser("match", help="play many games and report the score")
    match.add_arguments(command)
    command.set_defaults(run=match.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    """Runs the command, and gives its exit status."""
    freeze_support()
    # Nothing here gains from BLAS threads, and their buffers count against a memory cap.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    args = _parser().parse_args(argv)
    try:
        args.run(args)
    except InkplayError as error:
        print(f"inkplay-engine: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python flushes again as it exits, which would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
