"""The screen of the player's progress."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from inkplay_engine.analysis.progress import LEVEL_RATINGS, Progress
from inkplay_engine.board import Board
from inkplay_engine.page import Page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_engine.search.searcher import LEVELS
from inkplay_gui.game_base.achievements import Achievements
from inkplay_gui.game_base.seating import is_here
from inkplay_gui.game_base.setups import last_setup
from inkplay_gui.i18n import paragraph, tr, tr_plural, translate
from inkplay_gui.players import LEVEL_NAMES
from inkplay_gui.plots.chart import Axis, Chart, Dots, Line, Mark, round_ticks
from inkplay_gui.plots.plot import Plot
from inkplay_gui.screen import Screen
from inkplay_gui.screens.progress.level_card import LevelCard
from inkplay_gui.screens.progress.rated_games import rated_games
from inkplay_gui.screens.progress.totals import Totals
from inkplay_gui.services import jobs
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.navigator import HOME
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.table.player_switch import PlayerSwitch
from inkplay_gui.theme.icons import icon
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import button, flag, label, own_action, tool_button
from inkplay_gui.widgets.layouts import column, container, row, scrolling
from inkplay_gui.widgets.tabs import Tabs

_MOST_DOTS = 100


class ProgressScreen(Screen):
    """Shows what the current player has achieved, and for each game their levels and rating."""

    def __init__(self, services: Services, game: str = "", back: str = HOME) -> None:
        super().__init__(services)
        self._descriptions = rated_games()
        self._done = Achievements.of(services)
        results = self._done.results
        # It opens on the latest win, so that there is a star to see.
        latest = max(reversed(results), key=lambda each: each.result == "win", default=None)
        game = game or (latest.game if latest else services.settings.get("game", ""))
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
        self.tabs.setExpanding(False)
        self.totals = Totals(services.navigator, self._show_next_beaten)
        self.levels = {level: LevelCard(level, self._play) for level in LEVELS}
        self.counts = {
            (level, result): count
            for level, card in self.levels.items()
            for result, count in card.counts.items()
        }
        self.headline = label(role="title")
        self.plot = Plot(tr("Your rating, game by game"))
        self.plot.setMinimumHeight(sized(200))
        self.plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.trouble = label(role="note")
        flag(self.trouble, "warning", True)
        self.advice = label(wrap=False)
        self.play = button("", lambda: self._play(self.progress.suggestion), main=True)
        self._fill_bar(back)
        self._lay_out()
        self._show_player()
        services.profiles.changed.connect(self._switch_player)

    def _fill_bar(self, back: str) -> None:
        navigator = self.services.navigator
        self.head(tr("My progress"), partial(navigator.go, back))
        self.switch = PlayerSwitch.add_to(self)
        if len(self.services.profiles.all()) > 1:
            everyone = partial(navigator.go, "everyone", back="progress")
            action = own_action(self, tr("Everyone"), "table", everyone)
            action.setObjectName("everyone")
            self.bar.addWidget(tool_button(action, text=True))
        self.add_buttons("players", text=True)

    def _lay_out(self) -> None:
        counting = tr(
            "Your rating is a number that grows as you win. For stars and a rating, finish a game "
            "for two against the computer, with no hint, undo or head start. Very short games and "
            "tiny boards do not count."
        )
        rating = row(self.headline, self.advice, self.play, gap=10)
        rating.setStretch(0, 1)
        levels = row(*self.levels.values(), gap=2)
        parts = (self.totals, self.trouble, self.tabs, levels, rating, self.plot)
        page = column(*parts, label(counting, "note"), margin=10, gap=8)
        page.addStretch(0)  # which takes the room of a chart that is left out
        page.setStretchFactor(self.plot, 1)
        self.body.addWidget(scrolling(column(container(page, "paper"))))

    def arguments_to_remake(self) -> dict[str, object]:
        return {"game": self.game_name}

    def enter(self) -> None:
        self.tabs.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for card in self.levels.values():
            card.set_face_size(92 if self.height() > sized(640) else 64)
        self._mark_tabs()

    def _switch_player(self) -> None:
        self._done = Achievements.of(self.services)
        self._show_player()

    def _show_player(self) -> None:
        self.services.thinker.cancel()  # which may be drawing a board for someone else
        self.totals.show_achievements(self._done)
        self.trouble.setText(paragraph(*self._done.records.troubles))
        self.trouble.setVisible(bool(self.trouble.text()))
        self._mark_tabs()
        self._choose(self.tabs.currentIndex())

    def _mark_tabs(self) -> None:
        """Gives a trophy to each game in which a level was beaten, if all tabs then still fit."""
        beaten = {game for game, _ in self._done.beaten if self.width() >= sized(980)}
        trophy = icon("best-move", colours().pens["orange"])
        for number, description in enumerate(self._descriptions):
            self.tabs.setTabIcon(number, trophy if description.name in beaten else QIcon())

    def _show_next_beaten(self) -> None:
        beaten, now = {game for game, _ in self._done.beaten}, self.tabs.currentIndex()
        tabs = [n for n, each in enumerate(self._descriptions) if each.name in beaten]
        later = [tab for tab in tabs if tab > now]
        self.tabs.setCurrentIndex(min(later or tabs, default=now))

    def _choose(self, number: int) -> None:
        self.description = self._descriptions[number]
        self.game_name = self.description.name
        self.progress = progress = Progress(self._done.results, self.description.name)
        self.headline.setText(_headline(progress))
        self.plot.setVisible(bool(progress.results))
        self.plot.set(_rating_chart(progress))
        self.plot.setAccessibleDescription(self.headline.text())
        for card in self.levels.values():
            card.show_progress(progress)
        level = progress.suggestion
        self.advice.setText(tr("Try next: level {level}", level=level))
        # Translators: The name is that of one of the computer's levels, to play against.
        self.play.setText(tr("Play {name}", name=translate(LEVEL_NAMES[level])))

    def _play(self, level: int) -> None:
        """Starts a game on the shortest ready-made board, with sides swapped each time."""
        made = self.description.ready_made_for(2)[-1]
        last = last_setup(self.services.settings, self.description.name)
        name = next((seat.name for seat in last.seats if is_here(seat)), "")
        seats = (self._done.profile.seat() if self._done.profile else Seat(name), Seat(level=level))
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
        return tr(
            "No game has counted yet. Your rating starts at {rating}.",
            rating=round(progress.rating),
        )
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
        Axis(tr("Games that count"), -last / 50, last * 1.02, round_ticks(0, last)),
        Axis(tr("Rating"), min(ratings) - 100, max(ratings) + 100, ticks),
        marks,
    )
