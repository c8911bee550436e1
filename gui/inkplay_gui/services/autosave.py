"""Does the book's work on a thread of its own, in order, so that no disk can stall the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from inkplay_engine.page import Page
from inkplay_engine.text import InkplayError
from inkplay_gui.services.disk import cause
from inkplay_gui.services.document import Document
from inkplay_gui.services.page_store import PageStore

_DELAY_MS = 300  # from the first change, however many follow
_RETRY_MS = 3000

_Result = TypeVar("_Result")


class Deleted(NamedTuple):
    binned: Path
    changed: float
    was_open: bool


class Autosave(QObject):
    troubled = Signal(str)  # why saving has stopped working, or nothing once it works again
    refused = Signal(object)  # a job, with this error
    _finished = Signal(object, object)

    def __init__(self, document: Document, folder: Path) -> None:
        super().__init__(document)
        self.store = PageStore(folder)
        self.trouble = ""
        self.deleted: list[Deleted] = []  # in this run, for Undo
        self._document = document
        self._open = document.key, document.page
        self._changed: dict[str, Page] = {}
        self._titles: dict[str, str] = {}  # of pages that may come back with their old ones
        self._jobs = 0
        self._closed = False
        self._thread = ThreadPoolExecutor(1)
        self._soon = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        for timer in (self._soon, self._retry):
            timer.timeout.connect(self.save)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(self._note)

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._changed)

    def ask(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """The job finds every change so far in the book."""
        if self._changed:
            self.save()
        self._submit(job, then)

    def close_deleted_page(self) -> None:
        """Of a page that has been deleted, and must not be written again."""
        key = self._document.key
        self._document.put(Page())
        del self._changed[key]

    def rename(self, path: Path, title: str) -> None:
        def renamed(keys: list[str]) -> None:
            self._titles |= dict.fromkeys(keys, title)
            self._retitle()

        self.ask(partial(self.store.rename, path, title), renamed)

    def _retitle(self) -> None:
        if (title := self._titles.pop(self._document.key, None)) is not None:
            self._document.update(title=title)

    def save(self) -> None:
        self._submit(self._keeping(), self._saved)

    def flush(self) -> str:
        """Saves, and waits for it. Gives the reason if there is work that is still not saved."""
        error = self._thread.submit(self._keeping()).result()
        return cause(error) if error else ""

    def close(self) -> None:
        self.flush()
        self._closed = True
        self._retry.stop()

    def _note(self) -> None:
        # The page that is left gets a last look: a game that was never begun is not kept.
        self._changed.update([self._open, (self._document.key, self._document.page)])
        self._open = self._document.key, self._document.page
        if not self._soon.isActive():
            self._soon.start()
        self._retitle()

    def _keeping(self) -> Callable[[], Exception | None]:
        self._soon.stop()
        pages, self._changed, key = self._changed, {}, self._document.key
        return lambda: self.store.keep(pages, key)

    def _saved(self, error: Exception | None) -> None:
        if isinstance(error, OSError):
            self._retry.start()
        before, self.trouble = self.trouble, cause(error) if error else ""
        if bool(before) != bool(self.trouble):
            self.troubled.emit(self.trouble)
        if error and not isinstance(error, OSError | InkplayError):
            raise error  # for the log

    def _submit(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        if not self._closed:
            self._jobs += 1
            self._thread.submit(job).add_done_callback(lambda f: self._finished.emit(f, then))

    def _deliver(self, future: "Future[Any]", then: Callable[[Any], object]) -> None:
        self._jobs -= 1
        if self._closed:
            return
        if isinstance(error := future.exception(), OSError | InkplayError):
            self.refused.emit(error)
        else:
            then(future.result())
