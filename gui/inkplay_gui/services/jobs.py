"""What runs in a worker process. No Qt here, so that the process starts quickly."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from ctypes import c_long
from multiprocessing.connection import Connection
from random import Random
from typing import Any, NamedTuple

from inkplay_engine.board import Board
from inkplay_engine.clock import Clock
from inkplay_engine.drawing import Drawing
from inkplay_engine.game import AnyGame
from inkplay_engine.games import register
from inkplay_engine.ink.reading import Reading
from inkplay_engine.search.loading import searcher_for
from inkplay_engine.search.searcher import Hint, Judgement
from inkplay_engine.text import InkplayError

# Called with the keyword `clock`. It returns its result, or yields one after another.
Job = Callable[..., object]


class Report(NamedTuple):
    """One message from a worker: a result, or the end of the job with any error."""

    result: object = None
    done: bool = False
    error: Exception | None = None


def work(pipe: "Connection[Any, Any]", wanted: c_long, beats: c_long) -> None:
    """Does numbered jobs, one at a time. A job is cancelled when `wanted` holds another number.

    `beats` goes up every second, by which the window knows that the process still runs.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_beat_while_parent_lives, args=(beats,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(3)  # the window comes first
    try:
        pipe.send(None)  # the greeting
        while True:
            number, job, games = pipe.recv()
            for rules in games:
                register(rules)
            for report in _reports(job, number, wanted):
                pipe.send(report)
    except (EOFError, OSError):
        return


def _reports(job: Job, number: int, wanted: c_long) -> Iterator[Report]:
    clock = Clock(cancelled=lambda: wanted.value != number)
    try:
        outcome = job(clock=clock)
        for result in outcome if isinstance(outcome, Iterator) else [outcome]:
            if clock.cancelled():
                break
            yield Report(result)
    except InkplayError as error:
        yield Report(done=True, error=error)
    except Exception:
        yield Report(done=True, error=RuntimeError(traceback.format_exc()))
    else:
        yield Report(done=True)


def _beat_while_parent_lives(beats: c_long) -> None:
    if parent := multiprocessing.parent_process():
        while parent.is_alive():
            beats.value += 1
            parent.join(1)
        os._exit(0)


def read_drawing(drawing: Drawing, clock: Clock) -> Board:
    from inkplay_engine.ink.recognize import recognize  # keeps NumPy out of the window's start

    return recognize(drawing)


def read_for_editing(drawing: Drawing, clock: Clock) -> Reading:
    """Reads the board, and also what was left out of it."""
    from inkplay_engine.ink.recognize import read

    return read(drawing)


def choose(game: AnyGame, view: object, level: int, seed: int, seconds: float, clock: Clock) -> str:
    move = (
        searcher_for(game).for_people().choose(view, level, clock.part(most=seconds), Random(seed))
    )
    return game.write(move)


def hint(game: AnyGame, view: object, seed: int, seconds: float, clock: Clock) -> Hint[Any]:
    return searcher_for(game).for_people().hint(view, clock.part(most=seconds), Random(seed))


def analyse(game: AnyGame, view: object, seconds: float, clock: Clock) -> list[Judgement[Any]]:
    return searcher_for(game).for_people().analyse(view, clock.part(most=seconds), Random(0))
