"""The sheet of paper that the app opens on."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from inkplay_engine.drawing import Drawing
from inkplay_engine.page import Page
from inkplay_engine.record import Record
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.game_base.description import ReadyMade
from inkplay_gui.i18n import paragraph, tr, translate
from inkplay_gui.screen import PaperScreen
from inkplay_gui.screens.editor.sentences import caution, describe
from inkplay_gui.screens.editor.setup_panel import SetupPanel
from inkplay_gui.screens.editor.toolbox import Toolbox
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.commands import Handlers, possible
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.sketching.overlay import ReadingOverlay
from inkplay_gui.widgets.controls import button, container, row

_WAKE_MS = 150


class EditorScreen(PaperScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.sketch = sketch = services.document.sketch()
        self.ink = Ink(self.canvas.scene())
        self.reading = ReadingOverlay(self.canvas.scene())
        self.canvas.bounds = self.ink.bounds
        self.toolbox = Toolbox(sketch, self.canvas, self.ink, services.commands)
        self.setup = SetupPanel(services.settings)
        self.play = button(tr("Play"), self._play, main=True, name="play")
        self._eager = False  # Play was pressed before the last stroke had been read
        self._waking = QTimer(self, singleShot=True)
        self._waking.timeout.connect(sketch.look)
        self._suggested: list[str] = []
        self._suggestions = container(row())
        self._foot = row(self.toolbox.inks, self._suggestions)
        self._lay_out()

    def _lay_out(self) -> None:
        self.add_buttons("new", "boards", "sketchbook", "lessons", "puzzles", text=True)
        self.bar.addStretch(1)
        self.add_buttons("undo", "redo", "clear", "zoom-out", "zoom-in", "fit")
        self.body.insertWidget(0, self.toolbox)
        self.canvas.setObjectName("sheet")
        foot = container(self._foot)
        foot.setFixedHeight(52)
        self.paper.addWidget(foot)
        self.side.addWidget(self.setup)
        self.side.addStretch(1)
        self.pin(self.play)

    def enter(self) -> None:
        super().enter()
        self.ink.draw(self.sketch.drawing.strokes)
        self.canvas.restore(self.services.document.page.viewport)
        self.canvas.moved.connect(lambda: self.services.document.update(viewport=self.canvas.view))
        self.sketch.drawn.connect(self._drawn)
        self.sketch.read.connect(self._read)
        self.sketch.refused.connect(self.remark)
        self.sketch.history.indexChanged.connect(self.reoffer)
        self.toolbox.changed.connect(self._guide)
        self.toolbox.selector.changed.connect(self.reoffer)
        self.setup.changed.connect(self._guide)
        if not self.sketch.history.count():
            self.setup.suit(self.sketch.board)
        self._read()
        self.toolbox.take("pen")
        # An empty sheet is read only to wake the reader, which must not slow the window's start.
        self._waking.start(0 if self.sketch.drawing.strokes else _WAKE_MS)

    def leave(self) -> None:
        self.canvas.let_go()
        self._waking.stop()
        self.services.reader.cancel()
        self.sketch.drawn.disconnect(self._drawn)
        self.sketch.read.disconnect(self._read)
        self.sketch.refused.disconnect(self.remark)
        self.sketch.history.indexChanged.disconnect(self.reoffer)

    def offers(self) -> Handlers:
        history, selector = self.sketch.history, self.toolbox.selector
        inked = self.sketch.drawing.strokes
        judged = self.sketch.board and not self.setup.lack() and self.setup.description.fairness_map
        own = possible(
            *((name, partial(self.toolbox.take, name), True) for name in self.toolbox.tools),
            ("undo", history.undo, history.canUndo()),
            ("redo", history.redo, history.canRedo()),
            ("clear", lambda: self.sketch.edit(Drawing()), inked),
            ("select-all", self._select_all, inked),
            ("delete", selector.delete, selector.chosen),
            ("play", self._play, True),
            ("options", self.setup.edit_options, True),
            ("fairness", self._judge, judged),
        )
        return {**super().offers(), **own}

    def _drawn(self) -> None:
        self.canvas.let_go()
        self.canvas.hold_still()
        self.ink.draw(self.sketch.drawing.strokes)
        self.toolbox.selector.select(self.toolbox.selector.chosen)
        self.services.document.update(drawing=self.sketch.drawing, board=self.sketch.board)

    def _read(self) -> None:
        self.reading.show(self.sketch)
        self.setup.consider(self.sketch.board)
        self.services.document.update(board=self.sketch.board)
        self._guide()
        if self._eager and (self.sketch.board or self.sketch.problem):
            self._play()

    def _guide(self) -> None:
        self.say(self.sketch.problem or self.toolbox.use or self._advice())
        self._suggest()
        self.reoffer()

    def _advice(self) -> str:
        board, description = self.sketch.cells.board, self.setup.description
        if not any(not stroke.colour for stroke in self.sketch.drawing.strokes):
            return translate(description.invitation)
        if not self.sketch.board and not board.size:
            return tr("Looking at your drawing…")
        if not board.size:
            return tr("No closed shapes yet. Draw round shapes or squares that touch.")
        if lack := self.setup.lack():
            return paragraph(describe(board, description), lack)
        advice = caution(board) or tr("Stitches join those that touch. Draw more, or press Play.")
        return paragraph(describe(board, description), advice)

    def _suggest(self) -> None:
        """Under the paper: the quickest ways on from here."""
        description, board = self.setup.description, self.sketch.cells.board
        ways: dict[str, tuple[str, Callable[[], object]]] = {}  # a text and an action, by name
        if self.toolbox.name == "colour-pen":
            pass  # its inks are shown here
        elif not self.setup.lack():
            if (
                left := self.services.document.unfinished_game
            ) and left.page.drawing == self.sketch.drawing:
                ways["resume"] = (
                    tr("Go on with your game"),
                    lambda: self.services.document.open(*left),
                )
            elif board.doubtful:
                ways["settle"] = tr("Settle each “?”"), lambda: self.toolbox.take("fix")
            if self.setup.description.fairness_map:
                ways["fairness"] = (
                    tr("Is my board fair?"),
                    self.services.commands["fairness"].trigger,
                )
        else:
            if description.one_too_many(board):
                ways["cross-out"] = tr("Cross one out"), self._offer_to_cross_out
            for number, made in enumerate(description.ready_made):
                ways[f"ready-made-{description.name}-{number}"] = (
                    translate(made.title),
                    partial(self._use, made),
                )
            if not self.sketch.drawing.strokes and len(ways) < 2:
                ways["teach-me"] = (
                    tr("Teach me in a minute"),
                    self.services.commands["lessons"].trigger,
                )
        if list(ways) != self._suggested:
            self._suggested, old = list(ways), self._suggestions
            self._suggestions = container(
                row(None, *(button(*way, name=name) for name, way in ways.items()), None)
            )
            self._foot.replaceWidget(old, self._suggestions)
            old.hide()
            old.deleteLater()
        self._suggestions.setVisible(bool(ways))

    def _offer_to_cross_out(self) -> None:
        self.toolbox.take("fix")
        self.say(tr("Click the one that you want to cross out."))

    def _use(self, made: ReadyMade) -> None:
        """On a new sheet, so that what was drawn stays in the sketchbook."""
        setup = self.setup.setup
        options = setup.options if made.options is None else dict(made.options)
        drawing = made.draw(options, fresh_seed())
        # The rest, such as a grid's size, is now a matter of the drawing.
        kept = {
            c.option: options[c.option]
            for c in self.setup.description.choices
            if c.option in options
        }
        self.setup.use(replace(setup, options=kept))
        self.services.document.open(Page(drawing=drawing))

    def _select_all(self) -> None:
        self.toolbox.take("select")
        self.toolbox.selector.select(list(self.sketch.drawing.strokes))

    def _judge(self) -> None:
        self.services.navigator.go("fairness", setup=self.setup.setup)

    def _play(self) -> None:
        self._eager = bool(self.sketch.drawing.strokes) and not (
            self.sketch.board or self.sketch.problem
        )
        if self._eager:
            return
        if not self.sketch.drawing.strokes:
            self.remark(tr("Draw a board first, or use a ready-made one from below."))
        elif lack := self.sketch.problem or self.setup.lack():
            self.remark(lack)
        else:
            self.services.document.open_game(Record(replace(self.setup.setup, seed=fresh_seed())))
