"""Runs slow work in another process, so that the window never waits."""

import multiprocessing
import pickle
import threading
from collections.abc import Callable
from ctypes import c_long
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from inkplay_engine.games import GAMES
from inkplay_engine.text import InkplayError
from inkplay_gui.services.jobs import Job, Report, work

_SPAWN = multiprocessing.get_context("spawn")
_ATTEMPTS = 4


class _Listeners(NamedTuple):
    """These are the functions that are called with the news of the current job."""

    result: Callable[[Any], object]
    done: Callable[[], object] | None
    refused: Callable[[InkplayError], object] | None


class _Chunks(list[bytes]):
    """This stands in for a file, and collects what is written to it."""

    def write(self, data: bytes) -> None:
        self.append(data)


def _pickled(value: object) -> bytes:
    """Pickles in chunks, between which the window can run: `dumps` would lock it out throughout."""
    chunks = _Chunks()
    pickle.dump(value, chunks)
    return b"".join(chunks)


class Worker(QObject):
    """Runs one job at a time in a process, which is started when needed and again if it dies.

    A new job cancels the one before, of which nothing more is heard.
    """

    finished = Signal()  # a job has ended, and its listeners have been told
    _reported = Signal(int, object)

    def __init__(self, parent: QObject | None = None, failure: InkplayError | None = None) -> None:
        """With `failure`, a job that crashes or keeps killing the process is refused with that."""
        super().__init__(parent)
        self._failure = failure
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._wanted = _SPAWN.RawValue(c_long, 0)
        self._listeners: _Listeners | None = None
        self._jobs: SimpleQueue[tuple[int, Job] | None] = SimpleQueue()
        self._starting = threading.Lock()
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # Pipes block, so a thread of its own starts the process and talks to it.
        self._thread = threading.Thread(target=self._run_jobs, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._listeners is not None

    def run(
        self,
        job: Job,
        result: Callable[[Any], object],
        *,
        done: Callable[[], object] | None = None,
        refused: Callable[[InkplayError], object] | None = None,
    ) -> None:
        """Starts a job, which must be picklable: usually a `partial` from a module without Qt.

        `result` is called with each result, and `done` after the last. If the job raises an
        `InkplayError`, that goes to `refused`.
        """
        self.cancel()
        self._listeners = _Listeners(result, done, refused)
        self._jobs.put((self._wanted.value, job))

    def cancel(self) -> None:
        self._wanted.value += 1
        self._listeners = None

    def stop(self) -> None:
        """Cancels the job and ends the process, with all that it holds, until the next job."""
        with self._starting:
            self.cancel()
            if self.process:
                self.process.kill()

    def close(self) -> None:
        self.stop()
        self._jobs.put(None)
        self._thread.join()

    def _deliver(self, number: int, report: Report) -> None:
        listeners = self._listeners
        if not listeners or number != self._wanted.value:
            return
        if not report.done:
            listeners.result(report.result)
            return
        self._listeners = None
        error = report.error
        refusal = error if isinstance(error, InkplayError) else self._failure
        if error and refusal and listeners.refused:
            listeners.refused(refusal)
        elif not error and listeners.done:
            listeners.done()
        self.finished.emit()
        if error and not (error is refusal and listeners.refused):
            raise error

    def _run_jobs(self) -> None:
        while queued := self._jobs.get():
            for _ in range(_ATTEMPTS):
                try:
                    self._attempt(*queued)
                    break
                except (EOFError, OSError):
                    self._stop_process()
            else:
                error = self._failure or RuntimeError("The worker process keeps dying.")
                self._reported.emit(queued[0], Report(done=True, error=error))
        self._stop_process()

    def _attempt(self, number: int, job: Job) -> None:
        with self._starting:
            if number != self._wanted.value:
                return
            if not self.process:
                self._pipe, far_end = _SPAWN.Pipe()
                process = _SPAWN.Process(target=work, args=(far_end, self._wanted), daemon=True)
                process.start()
                far_end.close()
                self.process = process
        # The games go along, so that the process knows those that were registered in this one.
        self._pipe.send_bytes(_pickled((number, job, list(GAMES.values()))))
        report = Report()
        while not report.done:
            report = self._pipe.recv()
            self._reported.emit(number, report)

    def _stop_process(self) -> None:
        with self._starting:
            if self.process:
                self.process.kill()
                self.process.join()
                self._pipe.close()
                self.process = None
