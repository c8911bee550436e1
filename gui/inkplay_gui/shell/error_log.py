"""Writes the log of unexpected errors."""

from contextlib import closing
from logging import LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

_LOG_BYTES = 1_000_000


class _LogFile(RotatingFileHandler):
    """A log that is moved to `errors.old.log` when it is full, and that raises its own errors."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _LOG_BYTES, 1, "utf-8", errors="backslashreplace")
        self.namer = lambda _: str(path.with_suffix(".old.log"))

    def handleError(self, record: LogRecord) -> None:
        raise  # the caller must know that nothing was logged


def add_to_log(path: Path, text: str) -> None:
    """Adds an entry, or raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # It is not kept open, since Windows would then stop another copy of the app from rotating it.
    with closing(_LogFile(path)) as log:
        log.handle(makeLogRecord({"msg": text}))
