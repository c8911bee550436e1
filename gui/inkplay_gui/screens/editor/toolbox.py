"""The strip of tools beside the paper."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup, QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QWidget

from inkplay_engine.text import Text
from inkplay_gui.canvas.ink import Ink
from inkplay_gui.canvas.shapes import oval
from inkplay_gui.canvas.tool import PanTool, Pointer, Tool
from inkplay_gui.canvas.view import Canvas
from inkplay_gui.i18n import translate
from inkplay_gui.screens.editor.fixing import Fixer, Merger, Splitter
from inkplay_gui.screens.editor.selecting import Selector
from inkplay_gui.services.commands import Commands
from inkplay_gui.services.sketch import Sketch
from inkplay_gui.sketching.overlay import ReadingOverlay
from inkplay_gui.sketching.pens import Eraser, Pen
from inkplay_gui.theme.style import colours
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import own_action, tool_button
from inkplay_gui.widgets.layouts import column, container, row

_USES = {
    "colour-pen": Text("Decorate as you like: coloured ink is never part of the game."),
    "eraser": Text("Rub out what you do not want."),
    "select": Text(
        "Click a line or shape, or drag a box round some. Then drag them, or press Delete."
    ),
    "pan": Text("Drag to slide the paper. The right mouse button always does this."),
    "fix": Text(
        "Click a shape, or a little line between two, to change it. Drag to merge, join or "
        "split shapes."
    ),
    "merge": Text("Drag from one shape into the next to make them one."),
    "split": Text("Drag right across a shape to make it two."),
}


_INK_NAMES = {
    "green": Text("green"),
    "brown": Text("brown"),
    "red": Text("red"),
    "orange": Text("orange"),
    "blue": Text("blue"),
    "purple": Text("purple"),
}


_ALWAYS_SHOWN = ("pen", "colour-pen", "eraser")


class _BoardPen(Pen):
    """The main pen. It shows the borders of the cell under it, and a tap on a “?” leaves no dot."""

    def __init__(
        self,
        sketch: Sketch,
        scene: QGraphicsScene,
        overlay: ReadingOverlay,
        ask: Callable[[], object],
    ) -> None:
        super().__init__(sketch, scene)
        self._overlay, self._ask = overlay, ask
        self._tapping_doubt = False

    def hover(self, pointer: Pointer | None) -> None:
        self._overlay.point_at(pointer.point if pointer else None)

    def press(self, pointer: Pointer) -> None:
        self.hover(None)
        self._tapping_doubt = self._overlay.has_doubt_at(pointer.point)
        super().press(pointer)

    def drag(self, pointer: Pointer) -> None:
        self._tapping_doubt &= self._overlay.has_doubt_at(pointer.point)
        super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._tapping_doubt:
            self.cancel()
            self._ask()
        else:
            super().release(pointer)


class Toolbox(QWidget):
    """Shows the three tools of a first drawing, Fix when it is of use, and the tool in hand."""

    changed = Signal()  # the tool in hand
    doubt_tapped = Signal()
    proposed = Signal()  # what a click or drag would fix

    def __init__(
        self, sketch: Sketch, canvas: Canvas, ink: Ink, overlay: ReadingOverlay, commands: Commands
    ) -> None:
        super().__init__()
        self._canvas, self._commands, scene = canvas, commands, canvas.scene()
        self._colour_pen = Pen(sketch, scene, next(iter(colours().pens)))
        self.selector = Selector(sketch, scene, ink)
        canvas.eraser = Eraser(sketch, ink)
        self.tools: dict[str, Tool] = {
            "pen": _BoardPen(sketch, scene, overlay, self.doubt_tapped.emit),
            "colour-pen": self._colour_pen,
            "eraser": canvas.eraser,
            "select": self.selector,
            "pan": PanTool(),
            "fix": Fixer(sketch, scene, ink),
            "merge": Merger(sketch, scene, ink),
            "split": Splitter(sketch, scene, ink),
        }
        self.name = "pen"
        self._sketch = sketch
        for tool in self.tools.values():
            if isinstance(tool, Fixer):
                tool.changed.connect(self.proposed)
        self.buttons = {name: tool_button(commands[name], text=True) for name in self.tools}
        for each in self.buttons.values():
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            each.setStyleSheet(f"font-size: {sized(11)}px; padding: 2px 0 0 0")
            each.setMinimumWidth(max(sized(52), each.sizeHint().width()))
        self.setLayout(column(*self.buttons.values(), None, margin=4, gap=2))
        self.inks = self._make_inks()
        self.show_buttons()

    @property
    def fixing(self) -> bool:
        return isinstance(self.tools[self.name], Fixer)

    @property
    def use(self) -> str:
        """How to use the tool in hand, or what it is about to do. The pen needs no words."""
        if isinstance(tool := self.tools[self.name], Fixer) and tool.sentence:
            return tool.sentence
        return translate(_USES[self.name]) if self.name in _USES else ""

    def show_buttons(self) -> None:
        reading = self._sketch.reading
        fixable = reading.board.size or reading.left_out or self._sketch.drawing.corrections
        shown = {*_ALWAYS_SHOWN, self.name, *(["fix"] if fixable else [])}
        for name, each in self.buttons.items():
            each.setVisible(name in shown)

    def take(self, name: str) -> None:
        self.name = name
        self._commands[name].setChecked(True)
        self._canvas.take(self.tools[name])
        self.inks.setVisible(self.tools[name] is self._colour_pen)
        self.selector.select([])
        self.show_buttons()
        self.changed.emit()

    def _make_inks(self) -> QWidget:
        group = QActionGroup(self)
        for name, colour in colours().pens.items():
            action = own_action(self, translate(_INK_NAMES[name]), "pen", partial(self._dip, name))
            action.setIcon(_blot(colour))
            action.setCheckable(True)
            action.setChecked(name == self._colour_pen.colour)
            group.addAction(action)
        return container(row(None, *map(tool_button, group.actions()), None, gap=0))

    def _dip(self, colour: str) -> None:
        self._colour_pen.colour = colour


def _blot(colour: str) -> QIcon:
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(oval((24, 24), 20), QColor(colour))
    return QIcon(picture)
