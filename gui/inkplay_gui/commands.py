"""One table of commands, which feeds the menus, the buttons and the shortcut sheet."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from inkplay_gui.look.icons import icon
from inkplay_gui.widgets import keys_of
from inkplay_gui.words import tr

Handlers = Mapping[str, Callable[[], object]]
Key = QKeySequence.StandardKey


class Command(NamedTuple):
    name: str
    text: str
    keys: tuple[str | Key, ...] = ()  # where Qt knows the system's own, that comes first
    icon: str = ""
    short: str = ""  # on a button
    switch: bool = False
    group: str = ""  # of switches, of which one is on
    submenu: bool = False


def _tool(name: str, text: str, short: str, key: str) -> Command:
    return Command(name, text, (key,), name, short, switch=True, group="tool")


MENUS: dict[str, tuple[Command | None, ...]] = {
    "&File": (
        Command("new", "&New sheet", (Key.New,), "new", "New"),
        Command("boards", "Ready-made &boards…", ("Ctrl+B",), "boards", "Boards"),
        Command("sketchbook", "&Sketchbook", ("Ctrl+K",), "sketchbook"),
        None,
        Command("open", "&Open…", (Key.Open,)),
        Command("recent", "Open &recent", submenu=True),
        Command("save", "Save a &copy…", (Key.Save,)),
        Command("export", "&Export a picture…", ("Ctrl+E",)),
        Command("print", "&Print or save as PDF…", (Key.Print,)),
        None,
        Command("quit", "&Quit", (Key.Quit, "Ctrl+Q")),
    ),
    "&Edit": (
        Command("undo", "&Undo", (Key.Undo,), "undo"),
        Command("redo", "&Redo", (Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"), "redo"),
        None,
        Command("copy-picture", "&Copy as a picture", (Key.Copy,)),
        Command("copy-text", "Copy as &text", ("Ctrl+Shift+C",)),
        Command("paste", "&Paste a board", (Key.Paste,)),
        None,
        Command("select-all", "Select &all", (Key.SelectAll,)),
        Command("delete", "&Delete the selection", (Key.Delete, "Backspace")),
        Command("clear", "C&lear the sheet", ("Ctrl+Backspace",), "clear"),
    ),
    "&Draw": (
        _tool("pen", "&Pen", "Pen", "P"),
        _tool("colour-pen", "&Colour pen", "Colour", "C"),
        _tool("eraser", "&Eraser", "Eraser", "E"),
        _tool("select", "&Select and move", "Select", "S"),
        _tool("pan", "Slide the p&aper", "Slide", "A"),
        None,
        _tool("fix", "&Fix cells and borders", "Fix", "F"),
        _tool("merge", "&Merge two cells", "Merge", "M"),
        _tool("split", "Spli&t a cell", "Split", "T"),
        None,
        Command("fairness", "Is my board fai&r?", ("Ctrl+I",), "fairness"),
    ),
    "&Game": (
        Command("play", "&Play", ("Ctrl+Return",)),
        Command("options", "Names and &options…", ("Ctrl+,",), "options"),
        None,
        Command("hint", "&Hint", ("Ctrl+T",), "hint"),
        Command("values", "Show every move’s &value", ("Ctrl+Shift+T",), switch=True),
        Command("resign", "Re&sign", (), "resign"),
        None,
        Command("rematch", "Re&match", ("Ctrl+R",)),
        Command("review", "&Review the game", ("Ctrl+Shift+R",), "review"),
        Command("drawing", "Back to the &drawing", ("Ctrl+D",), "back", "Drawing"),
    ),
    "&Learn": (
        Command("lessons", "&Lessons", ("Ctrl+L",), "learn"),
        Command("puzzles", "&Puzzles", ("Ctrl+U",), "puzzles"),
        Command("lab", "&Magical Squares lab"),
        Command("progress", "My pro&gress"),
    ),
    "&View": (
        Command("zoom-in", "Zoom &in", (Key.ZoomIn, "Ctrl+="), "zoom-in"),
        Command("zoom-out", "Zoom &out", (Key.ZoomOut,), "zoom-out"),
        Command("fit", "&Fit to window", ("Ctrl+0",), "fit"),
        None,
        Command("theme-system", "Paper like the s&ystem’s", switch=True, group="theme"),
        Command("theme-light", "&Light paper", switch=True, group="theme"),
        Command("theme-dark", "&Dark paper", switch=True, group="theme"),
        None,
        Command("motion", "&Motion", switch=True),
        Command("sound", "&Sound", ("Ctrl+Shift+M",), switch=True),
    ),
    "&Help": (
        Command("rules", "&Rules", (Key.HelpContents, "F1"), "rules"),
        Command("shortcuts", "&Keyboard shortcuts", ("Ctrl+/",)),
        Command("about", "&About inkplay"),
    ),
}
_MAC_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


def possible(*offers: tuple[str, Callable[[], object], object]) -> Handlers:
    """Of commands with a handler and a condition each, those whose condition holds."""
    return {name: run for name, run, when in offers if when}


class Commands:
    """A command is enabled while the screen offers it, or if it is handled everywhere."""

    def __init__(self, window: QMainWindow) -> None:
        self._actions: dict[str, QAction] = {}
        self._groups: dict[str, QActionGroup] = {}
        self._everywhere: dict[str, Callable[[], object]] = {}
        self._offered: Handlers = {}
        self.submenus: dict[str, QMenu] = {}
        for title, commands in MENUS.items():
            menu = window.menuBar().addMenu(tr(title))
            for command in commands:
                if command is None:
                    menu.addSeparator()
                elif command.submenu:
                    self.submenus[command.name] = menu.addMenu(tr(command.text))
                else:
                    menu.addAction(self._make(command, window))

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def handle(self, handlers: Handlers) -> None:
        self._everywhere.update(handlers)
        self.offer(self._offered)

    def offer(self, handlers: Handlers) -> None:
        self._offered = handlers
        for name, action in self._actions.items():
            action.setEnabled(name in handlers or name in self._everywhere)

    def restyle(self) -> None:
        for commands in MENUS.values():
            for command in commands:
                if command and command.icon:
                    self[command.name].setIcon(icon(command.icon))

    def _run(self, name: str) -> None:
        (self._offered.get(name) or self._everywhere[name])()

    def _make(self, command: Command, window: QMainWindow) -> QAction:
        action = self._actions[command.name] = QAction(tr(command.text), window)
        keys = [
            sequence
            for key in command.keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        ]
        # A key that is listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list(dict.fromkeys(keys)))
        plain = action.iconText().removesuffix("…")
        action.setToolTip(f"{plain} ({keys_of(action)})" if keys else plain)
        action.setIconText(tr(command.short) if command.short else plain)
        action.setMenuRole(_MAC_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.setIconVisibleInMenu(False)
        action.setCheckable(command.switch)
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(window)
            self._groups[command.group].addAction(action)
        action.triggered.connect(lambda: self._run(command.name))
        return action
