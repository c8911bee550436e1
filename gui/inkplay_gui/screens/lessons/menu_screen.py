"""The choice of lessons."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from inkplay_gui.game_base.course import Course, OwnLesson
from inkplay_gui.game_base.lesson_ending import is_finished
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr, translate
from inkplay_gui.screen import Screen
from inkplay_gui.screens.lessons.script import Script
from inkplay_gui.services.bundle import Services
from inkplay_gui.table.illustration import Illustration, Tile
from inkplay_gui.table.rules_text import courses
from inkplay_gui.widgets.controls import column, label, scrolling

_COLUMNS = 3


class LessonsScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.head(tr("Lessons"))
        self.add_buttons("puzzles", "rules", text=True)
        taught = courses().values()
        self.tiles = {course.game: self._tile(course) for course in taught}
        self.tiles |= {own.name: self._own_tile(own) for each in taught for own in each.own_lessons}
        grid = QGridLayout()
        for number, tile in enumerate(self.tiles.values()):
            grid.addWidget(tile, *divmod(number, _COLUMNS))
        sentence = label(tr("Pick one. Each takes about a minute, and you play it."), "sentence")
        sentence.setIndent(10)
        self.body.addWidget(scrolling(column(sentence, grid, margin=12)))

    def enter(self) -> None:
        min(self.tiles.values(), key=lambda tile: tile.ticked).setFocus()

    def _tile(self, course: Course) -> Tile:
        game = DESCRIPTIONS[course.game]
        return Tile(
            Illustration(*course.cover_picture),
            translate(game.title),
            translate(game.blurb),
            lambda: self.services.navigator.go("lesson", script=Script(course)),
            ticked=is_finished(self.services.settings, course.game),
        )

    def _own_tile(self, lesson: OwnLesson) -> Tile:
        return Tile(
            Illustration(lesson.picture),
            translate(lesson.title),
            translate(lesson.note),
            partial(self.services.navigator.go, lesson.route),
            ticked=is_finished(self.services.settings, lesson.name),
        )
