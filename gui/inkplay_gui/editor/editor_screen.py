"""The sheet of paper that the app opens on."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from inkplay_engine.drawing import Drawing
from inkplay_engine.page import Page
from inkplay_engine.record import Record
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.commands import Handlers, possible
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.editor.reading import Reading, caution, describe
from inkplay_gui.editor.setup_panel import SetupPanel
from inkplay_gui.editor.sketch import Sketch
from inkplay_gui.editor.toolbox import Toolbox
from inkplay_gui.fairness.games import can_judge
from inkplay_gui.games.card import ReadyMade
from inkplay_gui.screen import PaperScreen
from inkplay_gui.widgets import button, holding, row
from inkplay_gui.words import tr

_WAKE_MS = 150


class EditorScreen(PaperScreen):
    def __init__(self, desk: Desk, sketch: Sketch) -> None:
        super().__init__(desk)
        self.sketch = sketch
        self.ink = Ink(self.canvas.sheet)
        self.reading = Reading(self.canvas.sheet)
        self.canvas.bounds = self.ink.bounds
        self.toolbox = Toolbox(sketch, self.canvas, self.ink, desk.commands)
        self.setup = SetupPanel(desk)
        self.play = button(tr("Play"), self._play, main=True)
        self._eager = False  # Play was pressed before the last stroke had been read
        self._waking = QTimer(self, singleShot=True)
        self._waking.timeout.connect(sketch.look)
        self._suggested: list[str] = []
        self._suggestions = holding(row())
        self._foot = row(self.toolbox.inks, self._suggestions)
        self._lay_out()

    def _lay_out(self) -> None:
        self.add_buttons("new", "boards", "sketchbook", "lessons", "puzzles", text=True)
        self.bar.addStretch(1)
        self.add_buttons("undo", "redo", "clear", "zoom-out", "zoom-in", "fit")
        self.body.insertWidget(0, self.toolbox)
        self.canvas.setObjectName("sheet")
        foot = holding(self._foot)
        foot.setFixedHeight(52)
        self.paper.addWidget(foot)
        self.side.addWidget(self.setup)
        self.side.addStretch(1)
        self.pin(self.play)

    def enter(self) -> None:
        super().enter()
        self.ink.draw(self.sketch.drawing.strokes)
        self.canvas.restore(self.desk.page.viewport)
        self.canvas.moved.connect(lambda: self.desk.update(viewport=self.canvas.view))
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
        self.desk.reader.cancel()
        self.sketch.drawn.disconnect(self._drawn)
        self.sketch.read.disconnect(self._read)
        self.sketch.refused.disconnect(self.remark)
        self.sketch.history.indexChanged.disconnect(self.reoffer)

    def offers(self) -> Handlers:
        history, selector = self.sketch.history, self.toolbox.selector
        inked = self.sketch.drawing.strokes
        judged = self.sketch.board and not self.setup.lack() and can_judge(self.setup.setup)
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
        self.desk.update(drawing=self.sketch.drawing, board=self.sketch.board)

    def _read(self) -> None:
        self.reading.show(self.sketch)
        self.setup.consider(self.sketch.board)
        self.desk.update(board=self.sketch.board)
        self._guide()
        if self._eager and (self.sketch.board or self.sketch.problem):
            self._play()

    def _guide(self) -> None:
        self.say(self.sketch.problem or self.toolbox.use or self._advice())
        self._suggest()
        self.reoffer()

    def _advice(self) -> str:
        board, card = self.sketch.cells.board, self.setup.card
        if not any(not stroke.colour for stroke in self.sketch.drawing.strokes):
            return tr(card.invitation)
        if not self.sketch.board and not board.size:
            return tr("Looking at your drawing…")
        if not board.size:
            return tr("No closed shapes yet. Draw round shapes or squares that touch.")
        if lack := self.setup.lack():
            return f"{describe(board, card)}. {lack}"
        return f"{describe(board, card)}. " + (
            caution(board) or tr("Stitches join those that touch. Draw more, or press Play.")
        )

    def _suggest(self) -> None:
        """Under the paper: the quickest ways on from here."""
        card, board = self.setup.card, self.sketch.cells.board
        ways: dict[str, Callable[[], object]] = {}
        if self.toolbox.name == "colour-pen":
            pass  # its inks are shown here
        elif not self.setup.lack():
            if (left := self.desk.left_game) and left[0].drawing == self.sketch.drawing:
                ways[tr("Go on with your game")] = lambda: self.desk.open(*left)
            elif board.doubtful:
                ways[tr("Settle each “?”")] = lambda: self.toolbox.take("fix")
            if can_judge(self.setup.setup):
                ways[tr("Is my board fair?")] = self.desk.commands["fairness"].trigger
        else:
            if card.one_too_many(board):
                ways[tr("Cross one out")] = self._offer_to_cross_out
            ways |= {tr(made.title): partial(self._use, made) for made in card.ready_made}
            if not self.sketch.drawing.strokes and len(ways) < 2:
                ways[tr("Teach me in a minute")] = self.desk.commands["lessons"].trigger
        if list(ways) != self._suggested:
            self._suggested, old = list(ways), self._suggestions
            self._suggestions = holding(row(None, *starmap(button, ways.items()), None))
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
        kept = {c.option: options[c.option] for c in self.setup.card.choices if c.option in options}
        self.setup.use(replace(setup, options=kept))
        self.desk.open(Page(drawing=drawing))

    def _select_all(self) -> None:
        self.toolbox.take("select")
        self.toolbox.selector.select(list(self.sketch.drawing.strokes))

    def _judge(self) -> None:
        from inkplay_gui.fairness.fairness_screen import FairnessScreen  # kept out of the start

        self.desk.visit(partial(FairnessScreen, sketch=self.sketch, setup=self.setup.setup))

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
            self.desk.open_game(Record(replace(self.setup.setup, seed=fresh_seed())))
