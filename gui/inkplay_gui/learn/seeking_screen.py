"""The wait for a puzzle, and a kind word if a board holds none."""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from inkplay_engine.puzzles.making import MOST_TRIES, Puzzle, make
from inkplay_gui.canvas.shapes import pen, polyline
from inkplay_gui.desk import Desk
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.learn.attempt import Attempt
from inkplay_gui.learn.puzzle_screen import PuzzleScreen
from inkplay_gui.learn.quest import Quest
from inkplay_gui.look.theme import colours
from inkplay_gui.screen import PaperScreen
from inkplay_gui.widgets import button, column, label
from inkplay_gui.words import tr


def seek(desk: Desk, quest: Quest) -> None:
    desk.visit(partial(SeekingScreen, quest=quest))


class SeekingScreen(PaperScreen):
    def __init__(self, desk: Desk, quest: Quest) -> None:
        super().__init__(desk)
        self.quest, self.card = quest, CARDS[quest.order.game]
        puzzles = desk.commands["puzzles"].trigger
        self.head(quest.title, puzzles)
        # In hairlines, which are quick however large the board is.
        lines = polyline(*(stroke.points for stroke in quest.order.sheet().drawing.strokes))
        self.canvas.sheet.addPath(lines, pen(colours().muted, 0))
        self.canvas.bounds = lines.boundingRect
        self.canvas.fit()
        self.progress = QProgressBar(textVisible=False, maximum=MOST_TRIES)
        self.progress.setAccessibleName(tr("Looking for a puzzle"))
        self.count = label(role="note")
        self.other = button(tr("Choose another"), puzzles)
        heading = label(tr(self.card.title), "heading")
        self.side.addLayout(column(heading, self.progress, self.count, None))
        self.pin(self.other)

    def enter(self) -> None:
        self.other.setFocus()
        self.say(tr("Looking for a good puzzle…"))
        self.desk.thinker.run(partial(make, self.quest.order), self._heard, done=self._give_up)

    def _heard(self, news: int | Puzzle) -> None:
        if isinstance(news, Puzzle):
            self.desk.visit(partial(PuzzleScreen, quest=self.quest, work=Attempt(news), seek=seek))
        else:
            self._count(news)

    def _count(self, tried: int) -> None:
        self.progress.setValue(tried)
        self.count.setText(tr("Positions tried: {count}", count=tried))

    def _give_up(self) -> None:
        self._count(MOST_TRIES)
        self.say(
            tr(
                "No puzzle turned up on this board, though it is fine to play on. "
                "A dozen cells or more, close together, work best."
            )
        )
