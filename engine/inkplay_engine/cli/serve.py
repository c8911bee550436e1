"""Runs `inkplay-engine serve`, which answers each line of JSON with one line of JSON."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import Annotated, Any, BinaryIO, Literal, TextIO

from msgspec import Meta, Raw, Struct

from inkplay_engine.board import Board, Grid
from inkplay_engine.clock import Clock
from inkplay_engine.decoding import MAX_BYTES, decode
from inkplay_engine.game import AnyGame, Chance, Over, Status
from inkplay_engine.games import new_game
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import Judgement, movers_view
from inkplay_engine.text import InkplayError, Text, quoted

Reply = dict[str, object]


class _Board(Struct):
    neighbours: tuple[tuple[int, ...], ...] | None = None
    grid: Grid | None = None
    rim: tuple[int, ...] | None = None


class _Request(Struct):
    game: str
    ask: Literal["status", "move", "solve", "analyse"]
    board: _Board | None = None
    options: dict[str, int | str | None] | None = None
    moves: tuple[str, ...] = ()
    level: Annotated[int, Meta(ge=1, le=5)] = 5
    seconds: Annotated[float, Meta(ge=0)] = 2.0
    seed: int = 0
    legal: Any = None  # which `match` sends, for programs that do not know the rules


_NESTED: dict[str, type[Struct]] = {"board": _Board, "board.grid": Grid}


def serve(requests: BinaryIO, replies: TextIO) -> None:
    """Answers requests until they end. A bad one gets an error as its reply."""
    for line in _lines(requests):
        ignored: list[str] = []
        try:
            ignored += _unknown_fields(line, _Request)
            reply = answer(line, ignored.append)
        except InkplayError as error:
            reply = {"error": str(error)}
        except Exception as fault:  # one request must not end a long run
            text = Text("The engine failed: {fault}.", fault=quoted(repr(fault), 200))
            reply = {"error": str(text)}
        if ignored:
            names = ", ".join(quoted(name, 80) for name in ignored)
            reply["warning"] = str(Text("These fields were ignored: {names}.", names=names))
        print(json.dumps(reply), file=replies, flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yields the lines. Of an endless one, only enough is kept to refuse it."""
    while line := stream.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_BYTES)
        yield line


def _unknown_fields(data: bytes, kind: type[Struct], prefix: str = "") -> Iterator[str]:
    """Yields the path of each field, at any depth, for which the struct has no place."""
    try:
        fields = decode(data, dict[str, Raw])
    except InkplayError:
        return  # it is null, or `answer` says what is wrong with it
    for name, value in fields.items():
        path = prefix + name
        if name not in kind.__struct_fields__:
            yield path
        elif path in _NESTED:
            yield from _unknown_fields(bytes(value), _NESTED[path], f"{path}.")


def answer(line: bytes, note_unused: Callable[[str], object] = lambda _: None) -> Reply:
    """Gives the reply to one request, or raises `InkplayError`.

    `note_unused` is told of each field that is known, but has no effect beside the others.
    """
    request = decode(line, _Request)
    clock = Clock(request.seconds)
    board = None
    if request.board and request.board.neighbours is not None:
        board = Board(request.board.neighbours, grid=request.board.grid, rim=request.board.rim)
        board.check()
        board.check_grid()
    elif request.board and request.board.grid:
        note_unused("board.grid")
    game = new_game(request.game, board, request.options)
    if request.board and request.board.rim and not (game.uses_rim and board and not board.grid):
        note_unused("board.rim")
    for name in game.unused_options:
        note_unused(f"options.{name}")
    state = game.after(request.moves)
    status = game.status(state)
    if request.ask == "status":
        return status_reply(game, state, status)
    view, searcher, rng = movers_view(game, state), searcher_for(game), Random(request.seed)
    if request.ask == "move":
        return {"move": game.write(searcher.choose(view, request.level, clock, rng))}
    if request.ask == "solve":
        best = searcher.solve(view, clock)
        return {"value": best.proven or "unknown", "move": game.write(best.move)} | _line_fields(
            game, best
        )
    return {
        "moves": [
            {"move": game.write(each.move), "expected": each.expected, "proven": each.proven}
            | _line_fields(game, each)
            for each in searcher.analyse(view, clock, rng)
        ]
    }


def _line_fields(game: AnyGame, judgement: Judgement[Any]) -> Reply:
    line = judgement.line or (judgement.move,)
    return {"line": [game.write(move) for move in line], "margin": judgement.margin}


def status_reply(game: AnyGame, state: Any, status: Status) -> Reply:
    """Says who is to move and which moves are legal, or how the game ended."""
    if isinstance(status, Over):
        return {"to_move": None, "winner": status.winner, "scores": status.scores}
    legal = game.legal(state)
    return {
        "to_move": "chance" if isinstance(status, Chance) else status.player,
        "legal": None if legal is None else [game.write(move) for move in legal],
    }
