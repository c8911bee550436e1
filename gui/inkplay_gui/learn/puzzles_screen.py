"""The choice of puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout

from inkplay_engine.page import Page
from inkplay_engine.puzzles.catalogue import games_with_puzzles
from inkplay_engine.puzzles.generator import Grade
from inkplay_engine.puzzles.making import PuzzleRequest
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.catalogue import COURSES
from inkplay_gui.learn.illustration import Illustration, Tile
from inkplay_gui.learn.own_boards import own_boards
from inkplay_gui.learn.quest import GRADE_NAMES, Quest
from inkplay_gui.learn.seeking_screen import seek
from inkplay_gui.screen import Screen
from inkplay_gui.sketchbook.book import Book
from inkplay_gui.widgets import button, column, label, row, scrolling
from inkplay_gui.words import counted, tr

_COLUMNS = 4
_LOWEST_TILE = 210


class PuzzlesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.head(tr("Puzzles"))
        self.add_buttons("lessons", "rules", text=True)
        self.grade = desk.settings.get("puzzles/grade", Grade.EASY)
        self.grades = {
            grade: button(tr(name), partial(self._choose, grade))
            for grade, name in GRADE_NAMES.items()
        }
        group = QButtonGroup(self)
        for each in self.grades.values():
            each.setCheckable(True)
            group.addButton(each)
        self.daily = self._daily()
        self.series = {game: self._series(game) for game in games_with_puzzles()}
        self.own: list[Tile] = []
        ready, self._own_grid = _grid(), _grid()
        for tile in (self.daily, *self.series.values()):
            self._add(ready, tile)
        self._none = label(role="note")
        sentence = label(tr("Can you find the way to win?"), "sentence", wrap=False)
        heading = label(tr("On boards from your sketchbook"), "title")
        missing = ", ".join(
            tr(card.title) for game, card in CARDS.items() if game not in games_with_puzzles()
        )
        why = tr("{games} has no puzzles: with luck in it, no win is certain.", games=missing)
        lacking = label(why, "note")
        for text in (sentence, lacking, heading, self._none):
            text.setIndent(10)
        top = row(sentence, None, *self.grades.values())
        page = column(top, ready, lacking, heading, self._none, self._own_grid, None, margin=12)
        self.body.addWidget(scrolling(page))
        self._choose(self.grade)

    def enter(self) -> None:
        self.daily.setFocus()
        job = partial(own_boards, self.desk.page, Book(self.desk.folder).entries())
        self.desk.thinker.run(job, self._add_own, done=self._listed)

    def _daily(self) -> Tile:
        quest = Quest.of_today()
        game, grade = CARDS[quest.order.game].title, GRADE_NAMES[quest.order.grade]
        return Tile(
            Illustration(quest.order.sheet),
            quest.title,
            f"{tr(game)} · {tr(grade)}",
            partial(seek, self.desk, quest),
            ticked=quest.is_solved(self.desk.settings),
        )

    def _series(self, game: str) -> Tile:
        course = COURSES[game]
        pressed = self._seeking(partial(self._next, game))
        return Tile(Illustration(*course.emblem), tr(CARDS[game].title), "", pressed)

    def _next(self, game: str) -> Quest:
        return Quest.next_in_series(self.desk.settings, game, self.grade)

    def _seeking(self, quest: Callable[[], Quest]) -> Callable[[], None]:
        """The quest is made at the click, with the grade that is chosen by then."""
        return lambda: seek(self.desk, quest())

    def _choose(self, grade: Grade) -> None:
        if grade != self.grade:
            self.desk.settings.set("puzzles/grade", grade)
        self.grade = grade
        self.grades[grade].setChecked(True)
        for game, tile in self.series.items():
            tile.tell(f"{self._next(game).title} · {tr(GRADE_NAMES[grade])}")

    def _add_own(self, found: tuple[str, Page]) -> None:
        game, sheet = found
        pressed = self._seeking(lambda: Quest(PuzzleRequest(game, self.grade, fresh_seed(), sheet)))
        assert sheet.board
        card = CARDS[game]
        title = sheet.title or counted(sheet.board.size, *card.cells)
        self.own.append(Tile(Illustration(lambda: sheet), title, tr(card.title), pressed))
        self._add(self._own_grid, self.own[-1])

    def _listed(self) -> None:
        self._none.setText(tr("Draw a board, and it will turn up here with puzzles of its own."))
        self._none.setVisible(not self.own)

    def _add(self, grid: QGridLayout, tile: Tile) -> None:
        grid.addWidget(tile, *divmod(grid.count(), _COLUMNS))
        self._fit(tile)

    def _fit(self, tile: Tile) -> None:
        tile.setFixedHeight(max(_LOWEST_TILE, self.height() * 3 // 8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for tile in self.findChildren(Tile):
            self._fit(tile)


def _grid() -> QGridLayout:
    grid = QGridLayout()
    for number in range(_COLUMNS):
        grid.setColumnStretch(number, 1)
    return grid
