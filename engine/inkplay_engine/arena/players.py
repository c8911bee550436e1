"""Who can play a match, by name."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from inkplay_engine.arena.outside import Outside
from inkplay_engine.clock import Clock
from inkplay_engine.game import AnyGame
from inkplay_engine.search.general import GeneralSearcher
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import LEVELS
from inkplay_engine.text import InkplayError, quoted

OUTSIDE = "serve:"
GENERAL = "general"


@dataclass(frozen=True)
class Question:
    """A player's turn: `view` is for our own players, and `position` for outside ones."""

    view: Any
    position: dict[str, Any]
    seconds: float
    seed: int


Player = Callable[[Question], str]


def own_player(name: str, game: AnyGame) -> Player:
    """Gives a level, a level of the general searcher, `random`, or one of the game's baselines."""
    levels = {str(level): level for level in LEVELS}
    levels |= {f"{GENERAL}-{level}": level for level in LEVELS[:-1]} | {GENERAL: LEVELS[-1]}
    baselines = {
        "random": lambda view, rng: rng.choice(game.candidates(view, rng)),
        **searcher_for(game).baselines(),
    }
    if name not in levels and name not in baselines:
        raise InkplayError(
            "There is no player {name}; this game has {names} and {outside}COMMAND.",
            name=quoted(name),
            names=", ".join([*levels, *baselines]),
            outside=OUTSIDE,
        )

    def move(question: Question) -> str:
        rng = Random(question.seed)
        if name in baselines:
            return game.write(baselines[name](question.view, rng))
        clock = Clock(question.seconds)
        searcher = GeneralSearcher(game) if name.startswith(GENERAL) else searcher_for(game)
        return game.write(searcher.choose(question.view, levels[name], clock, rng))

    return move


def outside_player(outside: Outside) -> Player:
    def move(question: Question) -> str:
        reply = outside.ask(
            question.position, "move", question.seconds, level=LEVELS[-1], seed=question.seed
        )
        if not isinstance(text := reply.get("move"), str):
            raise InkplayError(
                "The command {name} replied {reply}, without a move as a string.",
                name=outside.name,
                reply=quoted(str(reply)),
            )
        return text

    return move
