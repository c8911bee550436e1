"""Shares numbered pieces of work among processes."""

import multiprocessing
import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from inkplay_engine.text import InkplayError

_Result = TypeVar("_Result")
_Work = Callable[[range], Generator[_Result, None, None]]


def in_processes(work: _Work[_Result], count: int, jobs: int) -> Iterator[_Result]:
    """Yields the result for each number below `count`, in any order, from `jobs` processes.

    The first `InkplayError` in any of them is raised here. A pool would not do, because a worker
    that is stopped must still end what it has started.
    """
    try:
        pickle.dumps(work)
    except (pickle.PicklingError, AttributeError):
        raise InkplayError(
            "With several jobs, bots and games must be defined at the top of a module."
        ) from None
    context = multiprocessing.get_context("spawn")
    pipes: list[Any] = []
    with ExitStack() as stack:
        for job in range(min(jobs, count)):
            ours, theirs = context.Pipe(duplex=False)
            worker = context.Process(target=_serve, args=(work, range(job, count, jobs), theirs))
            with theirs, _deaf_to_ctrl_c():
                worker.start()
            stack.callback(worker.join)
            stack.callback(worker.terminate)
            pipes.append(stack.enter_context(ours))
        while pipes:
            ready: list[Any] = wait(pipes)
            for pipe in ready:
                try:
                    result = pipe.recv()
                except EOFError:
                    raise InkplayError("A process that was playing games has died.") from None
                if isinstance(result, InkplayError):
                    raise result
                if result is None:
                    pipes.remove(pipe)
                else:
                    yield result


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ignores Ctrl-C. A worker inherits this, or it could end in a traceback while starting."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(work: _Work[_Result], numbers: range, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(BrokenPipeError):
        try:
            with closing(work(numbers)) as results:
                for result in results:
                    pipe.send(result)
            last = None
        except InkplayError as error:
            last = error
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        pipe.send(last)
