"""Shows each drawing with its games as one card, or one such pile page by page."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkplay_gui.i18n import in_line, tr, tr_plural
from inkplay_gui.screens.sketchbook.blank_states import EmptySketchbook, NothingFound
from inkplay_gui.screens.sketchbook.cards import Card
from inkplay_gui.screens.sketchbook.changes import Changes
from inkplay_gui.screens.sketchbook.filter_bar import FilterBar
from inkplay_gui.screens.sketchbook.page_list import PageList
from inkplay_gui.screens.sketchbook.piles import Pile, piles_of
from inkplay_gui.screens.sketchbook.search import Query, Search, asks_for_wins
from inkplay_gui.screens.sketchbook.summaries import Summaries, Summary
from inkplay_gui.services.bundle import Services
from inkplay_gui.table.sums_owed import SumsOwed
from inkplay_gui.widgets.controls import announce, button, label
from inkplay_gui.widgets.layouts import column, container, row


class Place(NamedTuple):
    """A place is what the sketchbook is showing, and which card is chosen."""

    query: Query = Query()
    chosen: Path | None = None
    spread: frozenset[Path] = frozenset()  # the pages of a pile that is shown page by page


class _Listing(NamedTuple):
    """A listing is what one reading of the sketchbook has found."""

    piles: list[Pile]
    complete: bool
    open_path: Path | None  # of the open page


class Browser(QWidget):
    """Holds the cards, the search above them, and what is said when there are none."""

    def __init__(
        self, services: Services, changes: Changes, summaries: Summaries, place: Place
    ) -> None:
        super().__init__()
        self._services, self._changes, self._summaries = services, changes, summaries
        self._piles: list[Pile] = []
        self._listed = False  # whether the piles hold every page
        self._sums_owed = SumsOwed(services.settings)
        self._search = Search(services.profiles, self._sums_owed)
        self._spread = place.spread
        self._wanted = place.chosen  # a page to choose as soon as it is listed
        self.open_path: Path | None = None  # of the open page
        self.count = label(role="note", wrap=False)  # for the screen's bar
        self.filters = FilterBar(place.query)
        self.page_list = PageList(services.thinker, self._sums_owed, services.profiles)
        self.empty = EmptySketchbook(services.commands)
        self.nothing_found = NothingFound(self._show_everything)
        self._results = self.page_list, self.nothing_found, self.empty  # one is shown at a time
        self.filters.changed.connect(self._narrow)
        self.filters.field.done.connect(self._focus_results)
        self.filters.field.pasted_a_page.connect(services.commands["paste"].trigger)
        self.page_list.spread_asked.connect(self.spread_out)
        self.page_list.typed.connect(self._begin_search)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._begin_search)
        self._lay_out()

    def _lay_out(self) -> None:
        self.pile_name = label(role="title", wrap=False)
        self.pile_name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        heading = row(button(tr("All drawings"), self.gather, picture="back"), gap=12)
        heading.addWidget(self.pile_name, 1)
        self._pile_bar = container(heading)
        for bar in (self.filters, self._pile_bar):
            bar.setContentsMargins(10, 6, 10, 3)
            bar.hide()
        whole = column(self.filters, self._pile_bar, gap=0)
        whole.addLayout(row(self.page_list, self.empty, self.nothing_found), 1)
        self.setLayout(whole)

    @property
    def place(self) -> Place:
        card = self.page_list.chosen
        return Place(self.filters.query, card.entry.path if card else None, self._spread)

    @property
    def pages(self) -> list[Summary]:
        """Every page, whether or not it is shown."""
        return [page for pile in self._piles for page in pile.pages]

    def read(self, then: Callable[[], object] | None = None) -> None:
        """Reads the sketchbook again. While there is much to read, it is shown as it comes."""
        key, store = self._services.document.key, self._services.autosave.store

        def skim() -> _Listing:
            entries = store.entries()
            pages = self._summaries.of(entries)
            return _Listing(piles_of(pages), len(pages) == len(entries), store.path_of(key))

        def show(found: _Listing) -> None:
            if not self._piles:
                self._wanted = self._wanted or found.open_path
            self._piles, self._listed, self.open_path = found
            self._search = Search(self._services.profiles, self._sums_owed)
            self.filters.offer(self.pages, self._search.people(self.pages))
            self._show()
            if not self._listed:
                # Beside the thread that reads, painting the cards would take twice as long.
                self.page_list.viewport().repaint()
                self.read(then)
            elif then:
                then()

        self._changes.run(skim, show)

    def _show(self) -> None:
        query, piles = self.filters.query, self._piles
        found = (Card(self._search.matches(pile, query), pile) for pile in piles)
        cards = [card for card in found if card.pages]
        cards.sort(key=lambda card: card.entry.order, reverse=True)
        spread = next((card for card in cards if self._spread & _paths(card.pages)), None)
        if spread:
            self._spread, piles = _paths(spread.pages), [spread.pile]
            cards = [Card((page,), spread.pile, spread_out=True) for page in spread.pages]
            self.pile_name.setText(in_line(Card(spread.pile.pages, spread.pile).title))
        elif self._listed:
            self._spread = frozenset()
        if self.page_list.fill(cards, self._wanted) or self._listed:
            self._wanted = None
        shown, total = (sum(len(each.pages) for each in some) for some in (cards, piles))
        self.count.setText(_count(shown, total) if self._listed else tr("Looking…"))
        self._pile_bar.setVisible(bool(spread))
        self.filters.setVisible(not spread and (total > 1 or (total > 0 and any(query))))
        self._show_cards_or_why_not(shown, total)

    def _show_cards_or_why_not(self, shown: int, total: int) -> None:
        wanted = self.page_list if shown or not self._listed else self.nothing_found
        for part in self._results:
            part.setVisible(part is (wanted if total else self.empty))
        self.count.setVisible(bool(total))
        if not self.filters.isAncestorOf(self.focusWidget() or self) or self.filters.isHidden():
            self._focus_results()

    def _focus_results(self) -> None:
        next(part for part in self._results if not part.isHidden()).setFocus()

    def _narrow(self) -> None:
        self.page_list.start_again()
        if asks_for_wins(self.filters.query) and not self._summaries.wins_wanted:
            self._summaries.wins_wanted, self._listed = True, False
            self.read()
        self._show()
        found = self.count if self.page_list.chosen else self.nothing_found.title
        announce(found, found.text())

    def _begin_search(self, letters: str = "") -> None:
        self.gather()
        if self.filters.isVisible():
            self.filters.field.setFocus()
            self.filters.field.selectAll()
            if letters:
                self.filters.field.insert(letters)

    def _show_everything(self) -> None:
        self.filters.clear()
        self._focus_results()

    def spread_out(self) -> None:
        """Shows the chosen pile page by page."""
        if (card := self.page_list.chosen) and card.several:
            self._spread = _paths(card.pages)
            self._narrow()

    def gather(self) -> None:
        """Goes back from the pages of one pile to all piles."""
        if self._spread:
            self._spread = frozenset()
            self._show()

    def reveal(self, path: Path) -> None:
        """Chooses a page, and first ends the search or spreads out the pile that hides it."""
        if not (pile := next((each for each in self._piles if path in _paths(each.pages)), None)):
            return
        if path not in _paths(self._search.matches(pile, self.filters.query)):
            self.filters.clear()
        pages = self._search.matches(pile, self.filters.query)
        stays = self._spread & _paths(pages) or pages[0].entry.path != path
        self._spread, self._wanted = _paths(pages) if stays else frozenset(), path
        self._show()


def _paths(pages: tuple[Summary, ...]) -> frozenset[Path]:
    return frozenset(page.entry.path for page in pages)


def _count(shown: int, total: int) -> str:
    if shown == total:
        return tr_plural("{count} page", "{count} pages", total)
    return tr_plural("{shown} of {count} page", "{shown} of {count} pages", total, shown=shown)
