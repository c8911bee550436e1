"""Who wins on the drawing, in practice and with best play, and a map of the starts."""

from functools import partial

from msgspec.structs import replace

from inkplay_engine.analysis.fairness import Fairness, fairness, rounds_for
from inkplay_engine.record import Record, Setup
from inkplay_engine.session import Session
from inkplay_gui.game_base.values import value_text
from inkplay_gui.i18n import paragraph, tr, tr_context, tr_plural, translate
from inkplay_gui.screens.fairness import sentences
from inkplay_gui.screens.fairness.border_advice import BorderAdvisor
from inkplay_gui.screens.fairness.results_bar import ResultsBar
from inkplay_gui.screens.fairness.start_map import StartMap, best_play_marks, ordinary_marks
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers
from inkplay_gui.sharing.exporter import Exporter
from inkplay_gui.table.game_screen import GameScreen
from inkplay_gui.widgets.controls import button, label
from inkplay_gui.widgets.layouts import column, container
from inkplay_gui.widgets.tabs import Tabs
from inkplay_gui.widgets.task_progress import TaskProgress


class FairnessScreen(GameScreen):
    """Shows what a worker finds out about the drawing, which gets surer with each round."""

    def __init__(
        self, services: Services, setup: Setup, mended: bool = False, best_play: bool = False
    ) -> None:
        """`mended` says that the last change to the drawing was made here.

        `best_play` opens the map for best play, in place of the one for ordinary players.
        """
        sketch = services.document.sketch()
        page = replace(services.document.page, board=sketch.cells.board)
        # The figures are about sides, and would mislead under the name of a computer's level.
        # Where one side goes by its colour, all do.
        if any(seat.level for seat in setup.seats):
            seats = (replace(seat, name="", level=None) for seat in setup.seats)
            setup = replace(setup, seats=tuple(seats))
        super().__init__(services, Session(Record(setup), page.board), page)
        self.found: Fairness | None = None
        self._sketch, self._mended = sketch, mended
        self._rounds = 0
        self._duel = len(setup.seats) == 2  # or else there is no best play to show
        self.map = StartMap(self.view)
        game, view = self.session.game, self.view
        self._places = {
            move: view.place(game.write(move)) for move in game.legal(game.start()) or ()
        }
        titles = tr("Ordinary play"), tr("Best play")
        self.tabs = Tabs(tr("What the map shows"), titles, best_play, lambda _: self._draw_map())
        self._key = label(role="note")
        title = translate(self.description.title)
        self.subject = label(sentences.subject(title, setup, self.names), "heading")
        self.task = TaskProgress(self._judge, services.thinker.cancel)
        self._bar = ResultsBar(setup.colours)
        self.ordinary, self._method, self.best_play = label(), label(role="note"), label()
        ordinary = label(tr("Between ordinary players"), "heading"), self._bar, self.ordinary
        self._answers = container(
            column(
                column(*ordinary, self._method, gap=3),
                column(label(tr("With best play"), "heading"), self.best_play, gap=3),
                gap=14,
            )
        )
        self._answers.setContentsMargins(0, 6, 0, 4)
        self._answers.hide()
        self.advisor = BorderAdvisor(
            self.view, self.description.border_advice, sketch, services.thinker
        )
        self.advisor.began.connect(self._pause)
        self.advisor.setVisible(False)
        self.undo = button(tr("Undo the change"), sketch.history.undo, picture="undo")
        self._lay_out()
        self.undo.setVisible(mended)  # only now, or it would be shown as a window

    def _lay_out(self) -> None:
        self.head(tr("Is my board fair?"))
        self.add_buttons("zoom-out", "zoom-in", "fit")
        answers = self.subject, self.tabs, self._key, self._answers
        for part in (*answers, self.task, self.advisor, self.undo):
            self.side.addWidget(part)
        self.side.addStretch(1)
        self.tabs.setVisible(self._duel)
        self.pin(button(tr("Back to the drawing"), self.services.navigator.home, picture="back"))

    def arguments_to_remake(self) -> dict[str, object]:
        return {"best_play": bool(self.tabs.currentIndex())}

    def enter(self) -> None:
        super().enter()
        self._sketch.drawn.connect(self._drawn)
        self._sketch.read.connect(self._read)
        self.present(self.session.onlookers_snapshot())
        # A start is asked about by making it. The board is drawn first, without its legal moves.
        self.view.can_move = True
        self.input.refresh()
        self.view.wash.set_visible(False)  # every start gets a tint of its own
        self.say(tr("Trying every start…"))
        self._draw_map()
        self._judge()

    def leave(self) -> None:
        self._sketch.drawn.disconnect(self._drawn)
        self._sketch.read.disconnect(self._read)
        super().leave()

    def offers(self) -> Handlers:
        undoing = {"undo": self._sketch.history.undo} if self._mended else {}
        exports = Exporter(self.services).offers(lambda: self.services.document.page)
        return {**super().offers(), **exports, **undoing}

    def _judge(self) -> None:
        self._rounds = 0
        self.advisor.pause()
        self.task.report(tr("Taking a first look…"))
        job = partial(fairness, self.session.game)
        self.services.thinker.run(job, self._show, done=self._finish)

    def _pause(self) -> None:
        """Makes way for the advice on borders, which is about best play."""
        self.tabs.setCurrentIndex(1)
        if self.task.running:
            self.task.rest(
                tr("Stopped before the end."), tr_context("resume a calculation", "Go on")
            )

    def _finish(self) -> None:
        self.task.finish()
        if self._duel and not self.map.marks:
            self.tabs.setCurrentIndex(1)
        if self.found and self.found.counts[None]:
            too_big = tr("This board is too big to work it all out.")
            self.best_play.setText(paragraph(self.best_play.text(), too_big))

    def _show(self, found: Fairness) -> None:
        self._rounds += 1
        if self.found:  # which may be from a longer search that was stopped
            proofs = min(found, self.found, key=lambda each: each.counts[None])
            games = max(found, self.found, key=lambda each: each.ordinary.games)
            found = Fairness(proofs.starts, games.ordinary, games.ordinary_by_start)
        self.found = found
        if seconds := round(sum(map(sum, rounds_for(self.session.game)[self._rounds :]))):
            self.task.report(
                tr_plural(
                    "Looking closer, {count} second at most…",
                    "Looking closer, {count} seconds at most…",
                    seconds,
                )
            )
        self.say(sentences.headline(found, self.names))
        self._bar.show_tally(found.ordinary)
        enough = found.ordinary.games >= sentences.ENOUGH_GAMES
        self._bar.setVisible(enough)
        self.ordinary.setText(sentences.ordinary_results(found.ordinary, self.names))
        self._method.setText(sentences.ordinary_method(found.ordinary) if enough else "")
        self.best_play.setText(sentences.best_play(found, self.names))
        self._answers.show()
        self._draw_map()
        balanced = found.counts["win"] == 1 and not found.counts[None]
        self.advisor.setVisible(
            self._duel and bool(self.description.border_advice) and not (self._mended or balanced)
        )

    def _draw_map(self) -> None:
        best_play = self.tabs.currentIndex()
        marks = best_play_marks if best_play else ordinary_marks
        self.map.show(marks(self.found, self._places.get) if self.found else [])
        self._key.setText(self._key_to_best_play() if best_play else self._key_to_ordinary_play())

    def _key_to_best_play(self) -> str:
        found, marks = self.found, self.map.marks
        said = [tr("How each start ends for {name}.", name=self.names[0])]
        if not found:
            return paragraph(*said)
        if len(marks) < len(self._places):
            said.append(tr("Each place shows the best start there."))
        if any(start.margin for start in found.starts):
            said.append(tr("A number shows how far ahead you are sure to end."))
        if not all(mark.text for mark in marks):
            said.append(tr("Blank ones lose."))
        if found.counts[None]:
            said.append(tr("Percentages are estimates."))
        return paragraph(*said)

    def _key_to_ordinary_play(self) -> str:
        if self.found and not self.map.marks:
            return tr(
                "A map of the starts would need many more games than were played for the "
                "numbers below."
            )
        return tr(
            "How often {name} wins when made to start there. In the games below, {name} "
            "chooses the start.",
            name=self.names[0],
        )

    def moved(self, move: str) -> None:
        """Says what both maps say of a start, for those who go by keys or by ear."""
        if not self.found:
            return
        game = self.session.game
        if not self.attempt(lambda: game.apply(game.start(), game.read(move))):
            return
        picked = game.read(move)
        facts = {"name": self.names[0], "move": self.wording.move_name(move)}
        said = [
            tr(
                "If {name} starts on {move}, with best play: {value}.",
                value=value_text(start),
                **facts,
            )
            for start in self.found.starts
            if start.move == picked
        ]
        said += [
            tr("Ordinary games won from there: {share}.", share=mark.text)
            for mark in ordinary_marks(self.found, self._places.get)
            if mark.spot == self._places[picked] and mark.text
        ]
        self.remark(paragraph(*said) or tr("Too few games began there to judge that start."))

    def _drawn(self) -> None:
        self.services.thinker.cancel()
        self.services.document.update(drawing=self._sketch.drawing, board=None)
        self.advisor.setEnabled(False)
        self.undo.setEnabled(False)
        self.services.commands.offer(super().offers())

    def _read(self) -> None:
        sketch = self._sketch
        self.services.document.update(board=sketch.board)
        self.services.navigator.go(
            "fairness",
            setup=self.session.setup,
            mended=not sketch.history.canRedo(),
            **self.arguments_to_remake(),
        )
