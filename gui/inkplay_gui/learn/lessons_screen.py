"""The choice of lessons."""

from functools import partial
from uuid import uuid4

from PySide6.QtWidgets import QGridLayout

from inkplay_engine.boards import pages as boards
from inkplay_engine.page import Page
from inkplay_gui.desk import Desk
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn import drawing_lesson
from inkplay_gui.learn.catalogue import COURSES
from inkplay_gui.learn.course import Course
from inkplay_gui.learn.graduation import is_finished
from inkplay_gui.learn.illustration import Illustration, Tile
from inkplay_gui.learn.lesson_screen import LessonScreen
from inkplay_gui.learn.script import Script
from inkplay_gui.screen import Screen
from inkplay_gui.widgets import column, label, scrolling
from inkplay_gui.words import tr

_COLUMNS = 3


class LessonsScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.head(tr("Lessons"))
        self.add_buttons("puzzles", "rules", text=True)
        self.tiles = {game: self._tile(course) for game, course in COURSES.items()}
        self.tiles[drawing_lesson.NAME] = Tile(
            Illustration(partial(boards.bunch, drawing_lesson.ROWS)),
            tr("Drawing a board"),
            tr("Your own ink, ready to play on."),
            self._draw,
            ticked=is_finished(desk, drawing_lesson.NAME),
        )
        grid = QGridLayout()
        for number, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(number, _COLUMNS))
        sentence = label(tr("Pick one. Each takes about a minute, and you play it."), "sentence")
        sentence.setIndent(10)
        self.body.addWidget(scrolling(column(sentence, grid, margin=12)))

    def enter(self) -> None:
        min(self.tiles.values(), key=lambda tile: tile.ticked).setFocus()

    def _tile(self, course: Course) -> Tile:
        card = CARDS[course.game]
        return Tile(
            Illustration(*course.emblem),
            tr(card.title),
            tr(card.blurb),
            lambda: self.desk.visit(partial(LessonScreen, script=Script(course))),
            ticked=is_finished(self.desk, course.game),
        )

    def _draw(self) -> None:
        sketch = Sketch(Page(), self.desk.reader)
        self.desk.visit(partial(drawing_lesson.DrawingLesson, sketch=sketch, key=uuid4().hex))
