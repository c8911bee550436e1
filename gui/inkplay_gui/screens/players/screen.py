"""The screen on which players are chosen, added, changed and removed."""

from collections.abc import Callable
from functools import partial
from typing import Self

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from inkplay_engine.text import InkplayError
from inkplay_gui.game_base.achievements import Records
from inkplay_gui.i18n import tr, tr_plural, translate
from inkplay_gui.screen import Screen
from inkplay_gui.screens.players.first_record import FirstRecord
from inkplay_gui.screens.players.gallery import PlayerGallery
from inkplay_gui.screens.players.history import History
from inkplay_gui.screens.players.list_dialog import ClassListDialog
from inkplay_gui.screens.players.removed_dialog import RemovedDialog
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers, possible
from inkplay_gui.services.profiles import Profile
from inkplay_gui.table.portrait import PortraitView
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import announce, button, flag, label, own_action, tool_button
from inkplay_gui.widgets.dialog import show_message
from inkplay_gui.widgets.layouts import column, container, row, scroll_like, scrolling

_CENTRE = Qt.AlignmentFlag.AlignCenter


class PlayersScreen(Screen):
    """A click on a portrait makes that player the current one, who is shown at the side."""

    def __init__(self, services: Services, history: History | None = None) -> None:
        super().__init__(services)
        self._profiles = services.profiles
        self._history = history or History(services.profiles)
        records = Records(services)
        self._record, self._nameless = FirstRecord(records), records.nameless()
        self.sentence = label(role="sentence")
        self.sentence.setAlignment(_CENTRE)
        self.gallery = PlayerGallery(tr("Players"))
        self.gallery.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.gallery.selectionModel().selectionChanged.connect(self._choose)
        self.gallery.confirmed.connect(services.navigator.home)
        self.gallery.doubleClicked.connect(services.navigator.home)
        self.trouble = label(role="note")
        flag(self.trouble, "warning", True)
        self._fill_bar()
        self._welcome, self._side = self._make_welcome(), self._make_side()
        self._removed = button(tr("Removed players…"), self._show_removed, name="removed")
        foot = row(self.trouble, self._removed, margin=6)
        foot.setStretch(0, 1)
        paper = column(self.sentence, self._welcome, self.gallery, foot, gap=0)
        paper.setContentsMargins(0, 10, 0, 0)
        paper.setStretch(1, 1)
        paper.setStretch(2, 1)
        self.body.addWidget(container(paper, "paper"), 1)
        self.body.addWidget(self._side)
        QShortcut(QKeySequence(Qt.Key.Key_F2), self, self._change)
        self._profiles.changed.connect(self._refresh)
        self._refresh()  # before the window asks how much room the screen needs

    def _fill_bar(self) -> None:
        self.head(tr("Players"))
        everyone = partial(self.services.navigator.go, "everyone")
        self._everyone = own_action(self, tr("Everyone’s progress"), "table", everyone)
        for name, action in {
            "add": own_action(self, tr("New player"), "add", self._add),
            "class-list": own_action(self, tr("Paste a class list"), "class-list", self._add_list),
            "everyone": self._everyone,
        }.items():
            action.setObjectName(name)
            self.bar.addWidget(tool_button(action, text=True))
        self.add_buttons("undo", "redo")

    def _make_welcome(self) -> QWidget:
        faces = [PortraitView(Profile(f"face {n}", "", n), 84) for n in range(4)]
        words = label(tr("Each player has a picture, and their own games, lessons and puzzles."))
        words.setAlignment(_CENTRE)
        self._first = button(tr("Add the first player"), self._add, main=True)
        parts = (row(None, *faces, None, gap=12), words, row(None, self._first, None))
        return container(column(None, *parts, None, margin=12, gap=16))

    def _make_side(self) -> QWidget:
        self._portrait = PortraitView(Profile.guest(), 120)
        self.name, self.inheritance = label(role="title"), label(role="note")
        self.name.setAlignment(_CENTRE)
        self._claim = button(tr("They are mine"), self._claim_record, name="claim")
        self._remove = button("", self._remove_selected, picture="remove", name="remove")
        progress = partial(self.services.navigator.go, "progress", back="players")
        self._own = container(
            column(
                button(tr("Name, colour and picture…"), self._change, picture="pen", name="change"),
                button(tr("My progress"), progress, picture="best-move"),
            )
        )
        self._nobody = label(tr("Nobody is chosen, so games do not count for anyone."), "note")
        self._nobody.setAlignment(_CENTRE)
        parts = column(
            row(None, self._portrait, None),
            self.name,
            self._nobody,
            self._own,
            self._remove,
            None,
            self.inheritance,
            self._claim,
            margin=10,
        )
        play = button(tr("Let’s play"), self.services.navigator.home, main=True)
        side = container(column(scrolling(parts), column(play, margin=10), gap=0))
        side.setFixedWidth(sized(262))
        return side

    def arguments_to_remake(self) -> dict[str, object]:
        return {"history": self._history}

    def carry_on_from(self, old: Self) -> None:
        self.gallery.doItemsLayout()
        scroll_like(old.gallery, self.gallery)

    def enter(self) -> None:
        self._report("")

    def leave(self) -> None:
        self._profiles.changed.disconnect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._portrait.setVisible(self.height() > sized(500))

    def offers(self) -> Handlers:
        history, anyone = self._history, bool(self.gallery.list.players)
        return possible(
            ("undo", partial(self._undo_or_redo, history.undo), history.past),
            ("redo", partial(self._undo_or_redo, history.redo), history.future),
            ("delete", self._remove_selected, anyone),
            ("select-all", self.gallery.selectAll, anyone),
            ("paste", self._paste, True),
        )

    def _refresh(self) -> None:
        players, current, heir = self._profiles.all(), self._profiles.current, self._profiles.heir
        self.gallery.list.show_players(players)
        for part in (self.gallery, self._side):
            part.setVisible(bool(players))
        self._welcome.setVisible(not players)
        self._removed.setVisible(bool(self._restorable()))
        self._everyone.setEnabled(bool(players))
        self.trouble.setText(self._profiles.trouble)
        self.sentence.setText(tr("Who is playing?"))
        index = self.gallery.list.index(self.gallery.list.row_of(current))
        if current and (index != self.gallery.currentIndex() or not self.gallery.selected()):
            self.gallery.setCurrentIndex(index)
        shown = current or Profile.guest()
        self._portrait.show_profile(shown)
        self.name.setText(shown.name)
        self._own.setVisible(bool(current))
        self._nobody.setVisible(not current)
        whose = tr("The games from before anyone was added belong to nobody.")
        if heir:
            whose = tr("The games from before anyone was added belong to {name}.", name=heir.name)
        self.inheritance.setText(whose if self._record.exists else "")
        self._claim.setVisible(self._record.exists and current not in (None, heir))
        self._refresh_remove_button()

    def _refresh_remove_button(self) -> None:
        count = len(self.gallery.selectedIndexes())
        many = tr_plural("Remove {count} player", "Remove {count} players", count)
        self._remove.setText(many if count > 1 else tr("Remove"))
        self._remove.setVisible(bool(count or self._profiles.current))

    def _choose(self) -> None:
        # The first portrait becomes the list's current one as soon as the list has the focus.
        if (index := self.gallery.currentIndex()) in self.gallery.selectedIndexes():
            self._profiles.choose(self.gallery.list.players[index.row()].id)
        self._refresh_remove_button()

    def _report(self, news: str) -> None:
        """Tells what has just been changed, and gets ready for the next change."""
        if news:
            self.sentence.setText(news)
            announce(self.sentence, news)
        (self.gallery if self.gallery.list.players else self._first).setFocus()
        self.reoffer()

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except InkplayError as error:
            show_message(self, translate(error.text))
            return False
        return True

    def _undo_or_redo(self, step: Callable[[], None]) -> None:
        self._attempt(step)
        self._report("")

    def _add(self) -> None:
        self.services.navigator.go("player", saved=self._added)

    def _added(self, profile: Profile) -> None:
        self._history.note([replace(self._profiles.get(profile.id) or profile, removed=True)])
        self._profiles.choose(profile.id)
        self._report(tr("Hello, {name}!", name=profile.name))

    def _paste(self) -> None:
        text = QApplication.clipboard().text()
        if text.strip() and "inkplay" not in text.casefold() and not text.startswith("file:"):
            ClassListDialog(self.services, text, self._added_list).open()
        else:  # it is a board, a game or a picture
            self.services.commands.run_as_usual("paste")

    def _add_list(self) -> None:
        text = QApplication.clipboard().text()
        is_a_list = len(text.strip().splitlines()) > 1
        ClassListDialog(self.services, text if is_a_list else "", self._added_list).open()

    def _added_list(self, added: list[Profile]) -> None:
        self._history.note(replace(profile, removed=True) for profile in added)
        self._report(
            tr_plural("{count} player was added.", "{count} players were added.", len(added))
        )

    def _change(self) -> None:
        if before := self._profiles.current:
            self.services.navigator.go(
                "player", profile=before, saved=partial(self._changed, before)
            )

    def _changed(self, before: Profile, after: Profile) -> None:
        if before != after:
            self._history.note([before])
        self._report("")

    def _remove_selected(self) -> None:
        current = self._profiles.current
        leaving = self.gallery.selected() or ([current] if current else [])
        remove = partial(self._profiles.remove, *(each.id for each in leaving))
        if not leaving or not self._attempt(remove):
            return
        self._history.note(leaving)
        several = tr_plural(
            "You removed {count} player. Undo brings them back.",
            "You removed {count} players. Undo brings them back.",
            len(leaving),
        )
        one = tr("You removed {name}. Undo brings them back.", name=leaving[0].name)
        self._report(several if len(leaving) > 1 else one)

    def _restorable(self) -> list[Profile]:
        """Lists those who can be brought back."""
        nameless = (each for each in self._nameless if not self._profiles.get(each.id))
        return [*self._profiles.removed(), *nameless]

    def _show_removed(self) -> None:
        RemovedDialog(self, self._restorable(), self._bring_back).open()

    def _bring_back(self, profile: Profile) -> None:
        if self._attempt(partial(self._profiles.restore, profile)):
            self._history.note([profile])
            self._profiles.choose(profile.id)
            self._report(tr("Welcome back, {name}!", name=profile.name))

    def _claim_record(self) -> None:
        current, heir = self._profiles.current, self._profiles.heir
        if current and self._attempt(partial(self._profiles.make_heir, current.id)):
            self._history.note(filter(None, (heir, current)))
            self._report(tr("The earlier games now belong to {name}.", name=current.name))
