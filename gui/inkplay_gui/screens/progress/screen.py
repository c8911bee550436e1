"""The screen of the player's progress."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from inkplay_engine.analysis.progress import LEVEL_RATINGS, Progress, Result, load
from inkplay_engine.board import Board
from inkplay_engine.games import GAMES
from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_engine.search.searcher import EXPECTED, LEVELS
from inkplay_engine.text import InkplayError
from inkplay_gui.game_base.setups import last_setup
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr, tr_context, tr_plural, translate
from inkplay_gui.players import LEVEL_NAMES
from inkplay_gui.plots.chart import Axis, Chart, Dots, Line, Mark, round_ticks
from inkplay_gui.plots.plot import Plot
from inkplay_gui.screen import Screen
from inkplay_gui.services import jobs
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import button, column, container, flag, label, row, scrolling
from inkplay_gui.widgets.tabs import Tabs

_MOST_DOTS = 100


class ProgressScreen(Screen):
    """Shows for each game the rating, the results against each level, and the next to try."""

    def __init__(self, services: Services, game: str = "") -> None:
        super().__init__(services)
        self._descriptions = [
            description
            for description in DESCRIPTIONS.values()
            if 2 in GAMES[description.name].player_counts
        ]  # only duels are rated
        self._results: list[Result] = []
        self.trouble = label(role="note")
        flag(self.trouble, "warning", True)
        self._load()
        latest = self._results[-1].game if self._results else services.settings.get("game", "")
        game = game or latest
        chosen = next(
            (n for n, description in enumerate(self._descriptions) if description.name == game), 0
        )
        self.tabs = Tabs(
            tr("Game"),
            (translate(description.title) for description in self._descriptions),
            chosen,
            self._choose,
        )
        self.tabs.setObjectName("games")
        self.headline = label(role="title")
        self.plot = Plot(tr("Your rating, game by game"))
        self.counts = {(level, result): label() for level in LEVELS for result in EXPECTED}
        self.advice = label()
        self.play = button("", self._play, main=True)
        self._lay_out()
        self._choose(chosen)

    def _load(self) -> None:
        try:
            self._results, unread = load(self.services.folder)
        except InkplayError as error:
            self.trouble.setText(translate(error.text))
        else:
            left_out = tr_plural(
                "{count} saved result is damaged or from a newer version, and is left out.",
                "{count} saved results are damaged or from a newer version, and are left out.",
                unread,
            )
            self.trouble.setText(left_out if unread else "")

    def _lay_out(self) -> None:
        self.head(tr("My progress"))
        table = QGridLayout()
        titles = (
            tr_context("column of results", "Against"),
            tr_context("column of results", "Won"),
            tr_context("column of results", "Drawn"),
            tr_context("column of results", "Lost"),
        )
        for place, title in enumerate(titles):
            way = Qt.AlignmentFlag.AlignCenter if place else Qt.AlignmentFlag.AlignLeft
            table.addWidget(label(title, "heading", wrap=False), 0, place, way)
        for level, name in LEVEL_NAMES.items():
            # Translators: The number of one of the computer's levels, and that level's name.
            opponent = tr("{level}  {name}", level=level, name=name)
            table.addWidget(label(opponent, wrap=False), level, 0)
            for place, result in enumerate(EXPECTED, 1):
                self.counts[level, result].setAlignment(Qt.AlignmentFlag.AlignCenter)
                table.addWidget(self.counts[level, result], level, place)
        counting = tr(
            "Only a game for two that you finish against the computer is rated, and not if it had "
            "a hint, an undo or a handicap, or was very short, or its board very small."
        )
        side = column(table, self.trouble, None, margin=10, gap=12)
        aside = container(column(scrolling(side), column(self.advice, self.play, margin=10), gap=0))
        aside.setFixedWidth(sized(262))
        paper = column(self.headline, label(counting), self.plot, margin=12)
        paper.setStretch(2, 1)
        page = column(row(self.tabs, margin=6), row(container(paper, "paper"), aside, gap=0), gap=0)
        page.setStretch(1, 1)
        self.body.addLayout(page)

    def arguments_to_remake(self) -> dict[str, object]:
        return {"game": self.game_name}

    def enter(self) -> None:
        self.tabs.setFocus()

    def _choose(self, number: int) -> None:
        self.description = self._descriptions[number]
        self.game_name = self.description.name
        self.progress = progress = Progress(self._results, self.description.name)
        self.headline.setText(_headline(progress))
        self.plot.set(_rating_chart(progress))
        self.plot.setAccessibleDescription(self.headline.text())
        for (level, result), cell in self.counts.items():
            cell.setText(str(progress.tally[level, result] or "–"))
        level = progress.suggestion
        self.advice.setText(tr("Suggested next: level {level}", level=level))
        # Translators: The name is that of one of the computer's levels, to play against.
        self.play.setText(tr("Play {name}", name=translate(LEVEL_NAMES[level])))

    def _play(self) -> None:
        """Starts a game on the shortest ready-made board, with sides swapped each time."""
        made, last = (
            self.description.ready_made_for(2)[-1],
            last_setup(self.services.settings, self.description.name),
        )
        name = next((seat.name for seat in last.seats if not seat.level), "")
        seats = (Seat(name), Seat(level=self.progress.suggestion))
        setup = Setup(
            last.game,
            last.options if made.options is None else dict(made.options),
            seats[::-1] if len(self.progress.results) % 2 else seats,
            fresh_seed(),
        )
        page = Page(drawing=made.draw(setup.options, fresh_seed()), game=Record(setup))
        self.advice.setText(tr("Drawing a board…"))
        self.services.thinker.run(
            partial(jobs.read_drawing, page.drawing), partial(self._open, page)
        )

    def _open(self, page: Page, board: Board) -> None:
        self.services.document.open(replace(page, board=board))


def _headline(progress: Progress) -> str:
    if not progress.results:
        return tr("No rated games yet. Everyone starts at {rating}.", rating=round(progress.rating))
    return tr_plural(
        "Your rating is {rating}, after {count} game.",
        "Your rating is {rating}, after {count} games.",
        len(progress.results),
        rating=round(progress.rating),
    )


def _rating_chart(progress: Progress) -> Chart:
    theme, points = colours(), list(enumerate(progress.ratings))
    last = max(5, len(progress.results))
    ratings = [*progress.ratings, *LEVEL_RATINGS.values()]
    marks: list[Mark] = [
        Line([(0, rating), (last, rating)], theme.edge, dashed=True, width=1)
        for rating in LEVEL_RATINGS.values()
    ]
    marks.append(Line(points, theme.accent, width=2.5))
    marks.append(Dots(points if last <= _MOST_DOTS else points[-1:], theme.accent))
    ticks = [
        # Translators: The name of one of the computer's levels, and its rating.
        (rating, tr("{name}  {rating}", name=LEVEL_NAMES[level], rating=rating))
        for level, rating in LEVEL_RATINGS.items()
    ]
    return Chart(
        Axis(tr("Rated games"), -last / 50, last * 1.02, round_ticks(0, last)),
        Axis(tr("Rating"), min(ratings) - 100, max(ratings) + 100, ticks),
        marks,
    )
