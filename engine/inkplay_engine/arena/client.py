"""Sends requests to any command that speaks the `serve` protocol."""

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

from msgspec import to_builtins

from inkplay_engine.board import Board
from inkplay_engine.game import Options
from inkplay_engine.games import GAMES
from inkplay_engine.rim import rim_of
from inkplay_engine.text import InkplayError, quoted

GRACE = 10.0  # seconds allowed beyond `seconds`, for starting up and for a busy machine
_LONGEST_REPLY = 1 << 22


def position_fields(
    game: str, board: Board | None, moves: Sequence[str] = (), options: Options | None = None
) -> dict[str, Any]:
    """Gives the fields of a request that say where the game stands."""
    request: dict[str, Any] = {"game": game, "moves": list(moves)}
    if board is not None:
        request["board"] = {"neighbours": board.neighbours}
        if board.grid:
            request["board"]["grid"] = to_builtins(board.grid)
        elif game in GAMES and GAMES[game].uses_rim:
            request["board"]["rim"] = rim_of(board)
    if options:
        request["options"] = dict(options)
    return request


class ServeClient:
    """Starts the command, and ends it on `close` or at the end of a `with` block."""

    def __init__(self, command: str, grace: float = GRACE) -> None:
        self.name, self._grace = quoted(command, 80), grace
        if not command.strip():
            raise InkplayError("The command {name} cannot be started: it is empty.", name=self.name)
        try:
            words = shlex.split(command, posix=os.name != "nt")
            # A file, because a pipe that nobody reads would stall a talkative command.
            self._errors = tempfile.TemporaryFile()  # noqa: SIM115
            self._process = subprocess.Popen(
                command if os.name == "nt" else words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
            )
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise InkplayError(
                "The command {name} cannot be started: {cause}.", name=self.name, cause=cause
            ) from None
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
        """Sends one request and gives the reply. Every failure is an `InkplayError`."""
        request = {**position, "ask": ask, "seconds": seconds, **fields}
        self._requests.put(json.dumps(request).encode() + b"\n")
        patience = seconds + self._grace
        try:
            line = self._replies.get(timeout=patience)
        except Empty:
            raise InkplayError(
                "The command {name} gave no reply in {seconds:g} s.",
                name=self.name,
                seconds=patience,
            ) from None
        if not line:
            raise self._ended()
        reply = None
        with suppress(ValueError, RecursionError):
            reply = json.loads(line)
        if not isinstance(reply, dict):
            text = quoted(line.decode(errors="replace").strip())
            raise InkplayError(
                "The command {name} replied {text}, which is not a JSON object.",
                name=self.name,
                text=text,
            )
        if "error" in reply:
            text = quoted(str(reply["error"]), 200)
            raise InkplayError("The command {name} refused: {text}", name=self.name, text=text)
        return reply

    def close(self) -> None:
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.5)  # the end of its input lets it tidy up
        finally:
            self._process.kill()
            self._process.wait()
            self._errors.close()

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(_LONGEST_REPLY))
        self._replies.put(b"")

    def _ended(self) -> InkplayError:
        """Says that the command has ended, with the last line of its standard error if any."""
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - 4096))
        if lines := self._errors.read().decode(errors="replace").strip().splitlines():
            return InkplayError(
                "The command {name} ended without a reply. It said {words}.",
                name=self.name,
                words=quoted(lines[-1], 200),
            )
        return InkplayError("The command {name} ended without a reply.", name=self.name)
