"""Every drawing and game so far, to go on with or to tidy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QWidget

from inkplay_engine.boards import templates
from inkplay_engine.page import MAX_TITLE, Page
from inkplay_gui.commands import Handlers
from inkplay_gui.desk import Desk
from inkplay_gui.games.pictures import Picture
from inkplay_gui.review.review_screen import ReviewScreen
from inkplay_gui.screen import Screen
from inkplay_gui.sharing.names import one_line
from inkplay_gui.sharing.outbox import Outbox, Use
from inkplay_gui.sketchbook.book import DamagedError
from inkplay_gui.sketchbook.entries import Entry
from inkplay_gui.sketchbook.scribe import Deleted, Scribe
from inkplay_gui.sketchbook.shelf import Shelf
from inkplay_gui.widgets import Dialog, announce, button, column, holding, label, row, tip
from inkplay_gui.words import counted, tr

_Result = TypeVar("_Result")


@dataclass
class Place:
    """The chosen page. It outlives the screen, which a new theme replaces."""

    path: Path | None = None


class SketchbookScreen(Screen):
    def __init__(self, desk: Desk, scribe: Scribe, outbox: Outbox, place: Place) -> None:
        super().__init__(desk)
        self._place = place
        self._scribe, self._book, self._outbox = scribe, scribe.book, outbox
        self._here = False
        self._open_path: Path | None = None  # of the page on the desk
        self._deleted = scribe.deleted
        self._going: Path | None = None  # deleted, but still in the list
        self._set_aside = 0
        self.shelf = Shelf(desk.thinker)
        self.shelf.changed.connect(self._refresh)
        self.shelf.opened.connect(self._resume)
        self.shelf.found_damaged.connect(self._put_aside)
        self.shelf.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.shelf.customContextMenuRequested.connect(self._pop_up)
        self.resume = button(tr("Open"), self._resume, main=True)
        self.replay = button(tr("Replay"), self._replay, picture="review")
        self.rename = button(tr("Rename"), self._ask_title, picture="pen")
        self.duplicate = button(tr("Duplicate"), self._duplicate, picture="new")
        self.delete = button(tr("Delete"), self._delete, picture="clear")
        self.undo = button(tr("Undo"), self._undelete, picture="undo")
        self._buttons = (self.resume, self.replay, self.rename, self.duplicate, self.delete)
        QShortcut(QKeySequence("F2"), self).activated.connect(self.rename.click)
        self._lay_out()

    def _lay_out(self) -> None:
        self.head(tr("Sketchbook"))
        self._count = label(role="note", wrap=False)
        self.bar.addWidget(self._count)
        self.bar.addSpacing(12)
        self.add_buttons("new", "boards", text=True)
        self.bar.addWidget(button(tr("Open a file…"), self.desk.commands["open"].trigger))
        self.bar.addSpacing(6)
        self.news = label()
        self.resume.setMinimumWidth(110)
        self.empty = self._invitation()
        foot = row(*self._buttons, self.news, self.undo, margin=10, gap=8)
        foot.setStretchFactor(self.news, 1)
        self.news.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        whole = column(row(self.shelf, self.empty), holding(foot, "paper"), gap=0)
        whole.setStretch(0, 1)
        self.body.addLayout(whole)
        self.empty.hide()

    def _invitation(self) -> QWidget:
        self._doodle = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        title = label(tr("Nothing here yet"), "title")
        words = label(
            tr("Every board you draw and every game you play is kept here, all by itself.")
        )
        for each in (title, words):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._draw = button(tr("Draw a board"), self.desk.commands["new"].trigger, main=True)
        ready = button(tr("Use a ready-made one"), self.desk.commands["boards"].trigger)
        ways = row(None, self._draw, ready, None, gap=10)
        return holding(column(None, self._doodle, title, words, ways, None, gap=12), "paper")

    def enter(self) -> None:
        self._here = True
        self.shelf.setFocus()
        self._refresh()
        self._list(self._place.path)
        if self._deleted:
            self.news.setText(tr("Page deleted."))

    def leave(self) -> None:
        self._here = False
        self._place.path = self.shelf.chosen.entry.path if self.shelf.chosen else None
        self.shelf.stop()

    def _ask(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        self._scribe.ask(job, lambda result: self._here and then(result))

    def _list(self, chosen: Path | None) -> None:
        key = self.desk.key

        def show(found: tuple[list[Entry], Path | None]) -> None:
            entries, self._open_path = found
            self._going = None
            first = self.shelf.chosen is None
            self.shelf.fill(entries, chosen or (self._open_path if first else None))
            self._count.setText(counted(len(entries), "{count} page", "{count} pages"))
            self._show_empty(not entries)

        self._ask(lambda: (self._book.entries(), self._book.path_of(key)), show)

    def _show_empty(self, empty: bool) -> None:
        if empty:
            doodle = Picture(Page(drawing=templates.bunch(10, 3)))
            image = doodle.image(QSize(220, 190), self.devicePixelRatioF())
            self._doodle.setPixmap(QPixmap.fromImage(image))
        self.empty.setVisible(empty)
        self.shelf.setVisible(not empty)
        for part in (self._count, *self._buttons):
            part.setVisible(not empty)
        (self._draw if empty else self.shelf).setFocus()

    def _refresh(self) -> None:
        card = self.shelf.chosen
        preview = card.preview if card else None
        saved = bool(card and not card.entry.unsaved and card.entry.path != self._going)
        sound = bool(preview and not preview.problem)
        self.resume.setText(tr("Resume") if card and card.in_play else tr("Open"))
        able = (card, preview and preview.replayable, sound and saved, sound, saved)
        for each, enabled in zip(self._buttons, able, strict=True):
            each.setEnabled(bool(enabled))
        self.undo.setVisible(bool(self._deleted))
        self.reoffer()

    def offers(self) -> Handlers:
        offers = dict(self._outbox.handlers(self._fetch)) if self.shelf.chosen else {}
        if self.delete.isEnabled():
            offers["delete"] = self._delete
        if self._deleted:
            offers["undo"] = self._undelete
        return offers

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for each in self._buttons:
            menu.addAction(each.text(), each.click).setEnabled(each.isEnabled())
        menu.addSeparator()
        menu.addActions([self.desk.commands[name] for name in self._outbox.handlers(self._fetch)])
        menu.popup(self.shelf.viewport().mapToGlobal(at))

    def _report(self, news: str) -> None:
        self.news.setText(news)
        announce(self.news, news)

    def _take(self, then: Callable[[Page, str], object]) -> None:
        """The chosen page, and its key."""
        if not (card := self.shelf.chosen):
            return
        if card.entry.path == self._open_path:
            then(self.desk.page, self.desk.key)
        else:
            self._ask(partial(self._book.take, card.entry.path), lambda taken: then(*taken))

    def _fetch(self, use: Use) -> None:
        self._take(lambda page, _: use(page))

    def _resume(self) -> None:
        self._take(self.desk.open)

    def _replay(self) -> None:
        def review(page: Page, key: str) -> None:
            self.desk.put(page, key)
            self.desk.visit(ReviewScreen)
            if isinstance(screen := self.desk.window.centralWidget(), ReviewScreen):
                screen.replay()

        self._take(review)

    def _ask_title(self) -> None:
        card = self.shelf.chosen
        assert card and card.preview
        field = QLineEdit(one_line(card.preview.page.title), maxLength=MAX_TITLE)
        field.setAccessibleName(tr("Name"))
        field.setPlaceholderText(card.title)
        field.setMinimumWidth(320)
        field.selectAll()
        dialog = Dialog(self, tr("Rename"))
        dialog.fill(label(tr("What is this page called?")), field, accept=tr("Rename"))
        dialog.accepted.connect(lambda: self._rename(card.entry.path, one_line(field.text())))
        dialog.open()
        field.setFocus()

    def _rename(self, path: Path, title: str) -> None:
        self._scribe.rename(path, title)
        self._ask(lambda: path, self.shelf.forget)
        self._list(path)

    def _duplicate(self) -> None:
        card = self.shelf.chosen
        assert card
        title = tr("{title} (copy)", title=card.title[: MAX_TITLE - 20])

        def add(page: Page) -> None:
            self._ask(partial(self._book.add, replace(page, title=title[:MAX_TITLE])), self._list)

        self._fetch(add)

    def _delete(self) -> None:
        card = self.shelf.chosen
        assert card

        def deleted(binned: Path) -> None:
            if was_open := card.entry.path == self._open_path:
                self._scribe.clear_desk()
            self._deleted.append(Deleted(binned, card.entry.changed, was_open))
            self._report(tr("Page deleted."))
            self._list(None)

        self._going = card.entry.path
        self._refresh()
        self._ask(partial(self._book.delete, card.entry.path), deleted)

    def _undelete(self) -> None:
        binned, changed, was_open = self._deleted.pop()
        self._report(tr("It is back."))
        self._refresh()

        def restored(path: Path) -> None:
            if was_open and self.desk.page.blank:
                self._ask(partial(self._book.take, path), lambda taken: self.desk.put(*taken))
            self._ask(lambda: path, self._list)

        self._ask(partial(self._book.restore, binned, changed), restored)

    def _put_aside(self, path: Path) -> None:
        def check() -> bool:
            try:
                self._book.take(path)
            except DamagedError:
                return not path.exists()
            return False

        def moved(gone: bool) -> None:
            if gone:
                self._set_aside += 1
                one, many = "A damaged page was set aside.", "{count} damaged pages were set aside."
                self._report(counted(self._set_aside, one, many))
                self.news.setToolTip(tip(str(self._book.folder / "damaged")))
                self._list(self.shelf.chosen.entry.path if self.shelf.chosen else None)

        self._ask(check, moved)
