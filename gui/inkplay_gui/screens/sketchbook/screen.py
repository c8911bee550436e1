"""The screen of the sketchbook."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QWidget

from inkplay_engine.boards import templates
from inkplay_engine.page import MAX_TITLE, Page
from inkplay_gui.i18n import tr, tr_plural
from inkplay_gui.screen import Screen
from inkplay_gui.screens.sketchbook.page_list import PageList
from inkplay_gui.services.autosave import Deleted
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers
from inkplay_gui.services.page_entries import Entry
from inkplay_gui.services.page_store import DamagedError
from inkplay_gui.sharing.exporter import Exporter, PageAction
from inkplay_gui.table.page_names import one_line
from inkplay_gui.table.picture import Picture
from inkplay_gui.widgets.controls import (
    Dialog,
    announce,
    button,
    column,
    container,
    label,
    row,
    tip,
)

_Result = TypeVar("_Result")


class SketchbookScreen(Screen):
    """Lists every page, to be opened, replayed, renamed, copied, exported or deleted."""

    def __init__(self, services: Services, chosen: Path | None = None) -> None:
        super().__init__(services)
        self._chosen_at_first = chosen
        self._autosave = autosave = services.autosave
        self._store, self._exporter = autosave.store, Exporter(services)
        self._on_screen = False
        self._open_path: Path | None = None  # of the open page
        self._deleted = autosave.deleted
        self._being_deleted: Path | None = None  # deleted, but still in the list
        self._damaged_count = 0
        self.page_list = PageList(services.thinker)
        self.page_list.changed.connect(self._refresh)
        self.page_list.opened.connect(self._resume)
        self.page_list.found_damaged.connect(self._set_aside_damaged)
        self.page_list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.page_list.customContextMenuRequested.connect(self._pop_up)
        self.resume = button(tr("Open"), self._resume, main=True, name="resume")
        # Translators: A button that plays the moves of a game back.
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
        self.add_buttons("new", "photo", "boards", text=True)
        self.bar.addWidget(button(tr("Open a file…"), self.services.commands["open"].trigger))
        self.bar.addSpacing(6)
        self.news = label()
        self.resume.setMinimumWidth(110)
        self.empty = self._empty_message()
        foot = row(*self._buttons, self.news, self.undo, margin=10, gap=8)
        foot.setStretchFactor(self.news, 1)
        self.news.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        whole = column(row(self.page_list, self.empty), container(foot, "paper"), gap=0)
        whole.setStretch(0, 1)
        self.body.addLayout(whole)
        self.empty.hide()

    def _empty_message(self) -> QWidget:
        self._doodle = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        title = label(tr("Nothing here yet"), "title")
        words = label(
            tr("Every board you draw and every game you play is kept here, all by itself.")
        )
        for each in (title, words):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._draw = button(tr("Draw a board"), self.services.commands["new"].trigger, main=True)
        ready = button(tr("Use a ready-made one"), self.services.commands["boards"].trigger)
        ways = row(None, self._draw, ready, None, gap=10)
        return container(column(None, self._doodle, title, words, ways, None, gap=12), "paper")

    def enter(self) -> None:
        self._on_screen = True
        self.page_list.setFocus()
        self._refresh()
        self._list(self._chosen_at_first)
        if self._deleted:
            self.news.setText(tr("Page deleted."))

    def arguments_to_remake(self) -> dict[str, object]:
        return {"chosen": self.page_list.chosen.entry.path if self.page_list.chosen else None}

    def leave(self) -> None:
        self._on_screen = False
        self.page_list.stop()

    def _run(self, job: Callable[[], _Result], then: Callable[[_Result], object]) -> None:
        """Runs a job on the autosave's thread, and `then` unless the screen has been left."""
        self._autosave.run(job, lambda result: self._on_screen and then(result))

    def _list(self, chosen: Path | None) -> None:
        key = self.services.document.key

        def show(found: tuple[list[Entry], Path | None]) -> None:
            entries, self._open_path = found
            self._being_deleted = None
            first = self.page_list.chosen is None
            self.page_list.fill(entries, chosen or (self._open_path if first else None))
            self._count.setText(tr_plural("{count} page", "{count} pages", len(entries)))
            self._show_empty(not entries)

        self._run(lambda: (self._store.entries(), self._store.path_of(key)), show)

    def _show_empty(self, empty: bool) -> None:
        if empty:
            doodle = Picture(Page(drawing=templates.bunch(10, 3)))
            image = doodle.image(QSize(220, 190), self.devicePixelRatioF())
            self._doodle.setPixmap(QPixmap.fromImage(image))
        self.empty.setVisible(empty)
        self.page_list.setVisible(not empty)
        for part in (self._count, *self._buttons):
            part.setVisible(not empty)
        (self._draw if empty else self.page_list).setFocus()

    def _refresh(self) -> None:
        card = self.page_list.chosen
        preview = card.preview if card else None
        saved = bool(card and not card.entry.unsaved and card.entry.path != self._being_deleted)
        readable = bool(preview and not preview.problem)
        game = preview.page.game if preview else None
        self.game_name = game.setup.game if game else None
        self.game_in_hand = game.setup.rules(preview.page.board) if game and preview else None
        self.resume.setText(tr("Resume") if card and card.in_play else tr("Open"))
        able = (card, preview and preview.replayable, readable and saved, readable, saved)
        for each, enabled in zip(self._buttons, able, strict=True):
            each.setEnabled(bool(enabled))
        self.undo.setVisible(bool(self._deleted))
        self.reoffer()

    def offers(self) -> Handlers:
        card = self.page_list.chosen
        usable = card and not (card.preview and card.preview.problem)
        offers = dict(self._exporter.handlers(self._with_chosen_page)) if usable else {}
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
        menu.addActions(
            [
                self.services.commands[name]
                for name in self._exporter.handlers(self._with_chosen_page)
            ]
        )
        menu.popup(self.page_list.viewport().mapToGlobal(at))

    def _report(self, news: str) -> None:
        self.news.setText(news)
        announce(self.news, news)

    def _load_chosen(self, then: Callable[[Page, str], object]) -> None:
        """Calls `then` with the chosen page and its key."""
        if not (card := self.page_list.chosen):
            return
        if card.entry.path == self._open_path:
            then(self.services.document.page, self.services.document.key)
        else:
            self._run(partial(self._store.load, card.entry.path), lambda taken: then(*taken))

    def _with_chosen_page(self, use: PageAction) -> None:
        self._load_chosen(lambda page, _: use(page))

    def _resume(self) -> None:
        self._load_chosen(self.services.document.open)

    def _replay(self) -> None:
        def review(page: Page, key: str) -> None:
            self.services.document.put(page, key)
            self.services.navigator.go("review", replay=True)

        self._load_chosen(review)

    def _ask_title(self) -> None:
        card = self.page_list.chosen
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
        self._autosave.rename(path, title)
        self._run(lambda: path, self.page_list.forget)
        self._list(path)

    def _duplicate(self) -> None:
        card = self.page_list.chosen
        assert card
        title = tr("{title} (copy)", title=card.title[: MAX_TITLE - 20])

        def add(page: Page) -> None:
            self._run(partial(self._store.add, replace(page, title=title[:MAX_TITLE])), self._list)

        self._with_chosen_page(add)

    def _delete(self) -> None:
        card = self.page_list.chosen
        assert card

        def deleted(binned: Path) -> None:
            if was_open := card.entry.path == self._open_path:
                self._autosave.close_deleted_page()
            self._deleted.append(Deleted(binned, card.entry.changed, was_open))
            self._report(tr("Page deleted."))
            self._list(None)

        self._being_deleted = card.entry.path
        self._refresh()
        self._run(partial(self._store.delete, card.entry.path), deleted)

    def _undelete(self) -> None:
        binned, changed, was_open = self._deleted.pop()
        self._report(tr("It is back."))
        self._refresh()

        def restored(path: Path) -> None:
            if was_open and self.services.document.page.blank:
                self._run(
                    partial(self._store.load, path),
                    lambda taken: self.services.document.put(*taken),
                )
            self._run(lambda: path, self._list)

        self._run(partial(self._store.restore, binned, changed), restored)

    def _set_aside_damaged(self, path: Path) -> None:
        def check() -> bool:
            try:
                self._store.load(path)
            except DamagedError:
                return not path.exists()
            return False

        def moved(gone: bool) -> None:
            if gone:
                self._damaged_count += 1
                self._report(
                    tr_plural(
                        "A damaged page was set aside.",
                        "{count} damaged pages were set aside.",
                        self._damaged_count,
                    )
                )
                self.news.setToolTip(tip(str(self._store.folder / "damaged")))
                self._list(self.page_list.chosen.entry.path if self.page_list.chosen else None)

        self._run(check, moved)
