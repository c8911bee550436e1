"""A client for any command that speaks `serve`."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Self

from inkplay_engine.board import Board
from inkplay_engine.game import Options
from inkplay_engine.text import InkplayError, quoted

GRACE = 10.0  # seconds allowed beyond `seconds`, for starting up and for a busy machine
_LONGEST_REPLY = 1 << 22


def position(
    game: str, board: Board | None, moves: Sequence[str] = (), options: Options | None = None
) -> dict[str, Any]:
    """The part of a request that says where the game stands."""
    request: dict[str, Any] = {"game": game, "moves": list(moves)}
    if board is not None:
        request["board"] = {"neighbours": board.neighbours}
    if options:
        request["options"] = dict(options)
    return request


class Outside:
    """Starts the command, and ends it on `close` or at the end of a `with` block."""

    def __init__(self, command: str, grace: float = GRACE) -> None:
        self.name, self._grace = quoted(command, 80), grace
        try:
            words = shlex.split(command, posix=os.name != "nt")
            if not words:
                raise ValueError("it is empty")
            # A file, because a pipe that nobody reads would stall a talkative command.
            self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
            self._process = subprocess.Popen(
                command if os.name == "nt" else words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
            )
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise self._failure("cannot be started: {cause}.", cause=cause) from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # Pipes have no time limit on Windows, so a thread does the waiting.
        pipes = (self._process.stdin, self._process.stdout)
        Thread(target=self._converse, args=pipes, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(
        self, position: Mapping[str, Any], ask: str, seconds: float = 2.0, **fields: object
    ) -> dict[str, Any]:
        """The reply to `move`, `solve` or any other request. Every failure is an `InkplayError`."""
        request = {**position, "ask": ask, "seconds": seconds, **fields}
        self._requests.put(json.dumps(request).encode() + b"\n")
        patience = seconds + self._grace
        try:
            line = self._replies.get(timeout=patience)
        except Empty:
            raise self._failure("gave no reply in {seconds:g} s.", seconds=patience) from None
        if not line:
            raise self._failure("ended without a reply.{words}", words=self._last_words())
        reply = None
        with suppress(ValueError, RecursionError):
            reply = json.loads(line)
        if not isinstance(reply, dict):
            text = quoted(line.decode(errors="replace").strip())
            raise self._failure("replied {text}, which is not a JSON object.", text=text)
        if "error" in reply:
            raise self._failure("refused: {text}", text=quoted(str(reply["error"]), 200))
        return reply

    def close(self) -> None:
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.5)  # the end of its input lets it tidy up
        finally:
            self._process.kill()
            self._process.wait()
            self._complaints.close()

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(_LONGEST_REPLY))
        self._replies.put(b"")

    def _last_words(self) -> str:
        self._complaints.seek(max(0, self._complaints.seek(0, os.SEEK_END) - 4096))
        lines = self._complaints.read().decode(errors="replace").strip().splitlines()
        return f" It said {quoted(lines[-1], 200)}." if lines else ""

    def _failure(self, template: str, **values: object) -> InkplayError:
        return InkplayError("The command {name} " + template, name=self.name, **values)
