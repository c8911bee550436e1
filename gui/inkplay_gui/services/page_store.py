"""The sketchbook on disk: a file for each page, and a bookmark. One thread uses it at a time."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

import msgspec
from msgspec.structs import replace

from inkplay_engine.decoding import decode, read_bytes
from inkplay_engine.drawing import check_on_paper
from inkplay_engine.page import SUFFIX, Page, Viewport, decode_page, encode_page
from inkplay_engine.session import Session
from inkplay_engine.text import InkplayError
from inkplay_gui.services.disk import UNFINISHED, locked, move_into, write_whole
from inkplay_gui.services.page_entries import Entry, is_damage

DAYS_IN_THE_BIN = 30

_DAY = 24 * 60 * 60
_VIEWPORT_BYTES = 120


class DamagedError(InkplayError):
    """The page's file has been set aside."""


class _Bookmark(msgspec.Struct, frozen=True):
    page: str | None
    viewport: Viewport | None = None  # of a sheet that has no file of its own


@dataclass
class _Leaf:
    """What is known of a page that has been open."""

    path: Path
    digest: bytes = b""  # of the file as this copy of the app last saw it
    new: bool = True  # it did not come out of the sketchbook
    shown_by: Path | None = None  # its file, or its twin's; None if it is blank


class PageStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unsaved: dict[str, Page] = {}  # by the desk's keys
        self._pages = folder / "sketchbook"
        self._bookmark = folder / "bookmark.json"
        self._leaves: dict[str, _Leaf] = {}

    def entries(self) -> list[Entry]:
        """The latest first."""
        found = {path: Entry(path, stat.st_mtime) for path, stat in self._files()}
        for key, page in self.unsaved.items():
            path = self._leaf(key).path
            found[path] = Entry(path, time.time(), page)
        return sorted(found.values(), key=lambda entry: (entry.changed, entry.path), reverse=True)

    def path_of(self, key: str) -> Path | None:
        leaf = self._leaf(key)
        return leaf.path if key in self.unsaved else leaf.shown_by

    def take(self, path: Path) -> tuple[Page, str]:
        """The page, and a key for the document."""
        for key, page in self.unsaved.items():
            if self._leaf(key).path == path:
                return page, key
        try:
            data = read_bytes(path)
            page = decode_page(data)
        except InkplayError as error:
            if not is_damage(error):
                raise
            with suppress(OSError):
                move_into(self.folder / "damaged", path)
            raise DamagedError(error.text) from None
        key = uuid4().hex
        self._leaves[key] = _Leaf(path, _digest(data), new=False, shown_by=path)
        return page, key

    def last_open(self) -> tuple[Page, str | None]:
        try:
            mark = decode(read_bytes(self._bookmark), _Bookmark)
            check_on_paper([mark.viewport.centre] if mark.viewport else [])
        except InkplayError:
            mark = _Bookmark(next((entry.path.name for entry in self.entries()), None))
        path = self._pages / Path(mark.page or "").name
        page, key = self.take(path) if os.path.isfile(path) else (Page(), None)  # noqa: PTH113
        return replace(page, viewport=mark.viewport or page.viewport), key

    def keep(self, pages: dict[str, Page], open_key: str) -> Exception | None:
        """Gives the trouble, if any. Pages that it kept from the disk stay in `unsaved`."""
        self.unsaved |= pages
        trouble, surplus = None, []
        with locked(self.folder):
            for key, page in list(self.unsaved.items()):
                leaf = self._leaf(key)
                try:
                    self._place(leaf, page, is_open=key == open_key)
                except Exception as error:  # one page must not keep the others from the disk
                    trouble = error
                    continue
                del self.unsaved[key]
                if key == open_key:
                    self._mark(leaf, page)
                if leaf.shown_by != leaf.path:
                    surplus.append(leaf)
            # Last, so that the bookmark never names a file that has gone.
            for leaf in surplus:
                self._withdraw(leaf)
        return trouble

    def _leaf(self, key: str) -> _Leaf:
        return self._leaves.setdefault(key, _Leaf(self._new_path()))

    def _new_path(self) -> Path:
        return self._pages / (uuid4().hex + SUFFIX)

    def _place(self, leaf: _Leaf, page: Page, *, is_open: bool) -> None:
        if page.blank:
            leaf.shown_by = None
            return
        data, twin = encode_page(page), None
        if leaf.new:
            twin = self._twin(data, leaf)
            if not (twin or is_open) and _unplayed(page):
                twin = self._twin(encode_page(replace(page, game=None)), leaf)
        if not twin:
            self._write(leaf, data)
        leaf.shown_by = twin or leaf.path

    def _twin(self, data: bytes, leaf: _Leaf) -> Path | None:
        """Another file that holds just the same."""
        content = _content(data)
        for path, stat in self._files():
            alike = path != leaf.path and 0 <= stat.st_size - len(content) <= _VIEWPORT_BYTES
            with suppress(OSError):
                if alike and _content(_read(path)) == content:
                    return path
        return None

    def _write(self, leaf: _Leaf, data: bytes) -> None:
        before, digest = _read(leaf.path), _digest(data)
        if before and _digest(before) != leaf.digest:
            # Another copy of the app has changed it, so this one carries on in a new file.
            if digest == leaf.digest:
                return
            leaf.path, before = self._new_path(), b""
        if data != before:
            self._pages.mkdir(parents=True, exist_ok=True)
            # Looking around is no change, and keeps the page's place in the sketchbook.
            looked = leaf.path.stat() if before and digest == leaf.digest else None
            write_whole(leaf.path, data)
            if looked:
                _date(leaf.path, looked.st_mtime)
        leaf.digest = digest

    def _mark(self, leaf: _Leaf, page: Page) -> None:
        name = leaf.shown_by.name if leaf.shown_by else None
        mark = _Bookmark(name, None if leaf.shown_by == leaf.path else page.viewport)
        with suppress(OSError):  # it only decides which page opens first
            if (data := msgspec.json.encode(mark)) != _read(self._bookmark):
                write_whole(self._bookmark, data)

    def _withdraw(self, leaf: _Leaf) -> None:
        with suppress(OSError):
            if _digest(_read(leaf.path)) != leaf.digest:
                return
            if leaf.shown_by:
                leaf.path.unlink()
            else:
                self._bin(leaf.path)

    def rename(self, path: Path, title: str) -> list[str]:
        """Gives the keys under which the page has been open."""
        with locked(self.folder):
            page, key = self.take(path)
            leaf = self._leaf(key)
            seen, changed = leaf.digest, path.stat().st_mtime
            self._write(leaf, encode_page(replace(page, title=title)))
            _date(path, changed)
        same = {k: each for k, each in self._leaves.items() if each.shown_by == path}
        for each in same.values():
            if each.digest == seen:
                each.digest = leaf.digest
        return list(same)

    def add(self, page: Page) -> Path:
        """As a page of its own, even if there is one like it."""
        leaf = _Leaf(self._new_path())
        self._write(leaf, encode_page(page))
        return leaf.path

    def delete(self, path: Path) -> Path:
        """Gives its place in the bin."""
        with locked(self.folder):
            return self._bin(path)

    def _bin(self, path: Path) -> Path:
        binned = move_into(self.folder / "deleted", path)
        _date(binned, time.time())
        return binned

    def restore(self, binned: Path, changed: float) -> Path:
        path = move_into(self._pages, binned)
        _date(path, changed)
        return path

    def tidy(self) -> None:
        """Clears away what was deleted long ago, and writes that were cut short."""
        for folder, pattern, days in (
            (self.folder / "deleted", f"*{SUFFIX}", DAYS_IN_THE_BIN),
            (self._pages, UNFINISHED, 1),
            (self.folder, UNFINISHED, 1),
        ):
            with suppress(OSError):
                for path in folder.glob(pattern):
                    if path.stat().st_mtime < time.time() - days * _DAY:
                        path.unlink()

    def _files(self) -> list[tuple[Path, os.stat_result]]:
        files = []
        with suppress(OSError):
            for path in self._pages.iterdir():
                with suppress(OSError):
                    if path.suffix.lower() == SUFFIX:
                        files.append((path, path.stat()))
        return files


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""


def _date(path: Path, when: float) -> None:
    with suppress(OSError):
        os.utime(path, (when, when))


def _content(data: bytes) -> bytes:
    """A page's file without its last field, the viewport."""
    end = data.rfind(b',"viewport":', -_VIEWPORT_BYTES)
    return data[:end] if end > 0 else data


def _digest(data: bytes) -> bytes:
    return sha256(_content(data)).digest()


def _unplayed(page: Page) -> bool:
    """Whether it is a game in which no person has moved, and no score is at stake."""
    if not page.game or any(seat.wins or seat.points for seat in page.game.setup.seats):
        return False
    return Session(page.game, page.board).untouched
