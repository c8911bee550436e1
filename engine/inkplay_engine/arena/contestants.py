"""Turns a level, a baseline, a Python function or a command into someone who can play a match."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from inkplay_engine.arena.client import ServeClient
from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame, Bot
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import LEVELS
from inkplay_engine.text import InkplayError, quoted

SERVE = "serve:"
GENERAL = "general"


@dataclass(frozen=True)
class MoveRequest:
    """A request holds what a contestant is told when it is to move."""

    view: Any  # for contestants in this process
    fields: dict[str, Any]  # the same position as the fields of a request to `serve`
    seconds: float
    seed: int


Contestant = Callable[[MoveRequest], str]


def own_contestant(who: str | Bot, game: AnyGame) -> Contestant:
    """Gives a Python function, a level, the general searcher, `random` or a game's baseline."""
    if callable(who):
        return lambda request: game.write(who(game, request.view, Random(request.seed)))
    levels = {str(level): level for level in LEVELS}
    levels |= {f"{GENERAL}-{level}": level for level in LEVELS[:-1]} | {GENERAL: LEVELS[-1]}
    baselines = {
        "random": lambda view, rng: rng.choice(game.candidates(view, rng)),
        **searcher_for(game).baselines(),
    }
    if who not in levels and who not in baselines:
        raise InkplayError(
            "There is no player {name}; this game has {names} and serve:COMMAND.",
            name=quoted(who),
            names=", ".join([*levels, *baselines]),
        )

    def move(request: MoveRequest) -> str:
        rng = Random(request.seed)
        if who in baselines:
            return game.write(baselines[who](request.view, rng))
        clock = Clock(request.seconds)
        searcher = GeneralSearcher(game) if who.startswith(GENERAL) else searcher_for(game)
        return game.write(searcher.choose(request.view, levels[who], clock, rng))

    return move


def served_contestant(client: ServeClient, game: AnyGame) -> Contestant:
    """Gives the contestant that asks another program for its best moves."""

    def move(request: MoveRequest) -> str:
        moves = game.legal(request.view)
        legal = None if moves is None else [game.write(move) for move in moves]
        reply = client.ask(
            request.fields,
            "move",
            request.seconds,
            level=LEVELS[-1],
            seed=request.seed,
            legal=legal,
        )
        if not isinstance(text := reply.get("move"), str):
            raise InkplayError(
                "The command {name} replied {reply}, without a move as a string.",
                name=client.name,
                reply=quoted(str(reply)),
            )
        return text

    return move
