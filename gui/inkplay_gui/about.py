"""The Help menu's two sheets: About, and the keyboard shortcuts."""

from PySide6.QtCore import QSize, qVersion
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QTreeWidget, QTreeWidgetItem

from inkplay_engine import __version__
from inkplay_engine.search.kernels import kernels_compiled
from inkplay_gui.commands import MENUS
from inkplay_gui.desk import Desk
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.look.icons import app_icon
from inkplay_gui.look.theme import RESOURCES, handwriting
from inkplay_gui.widgets import Dialog, column, keys_of, label, row
from inkplay_gui.words import tr

_ON_THE_BOARD = (
    ("Go from cell to cell", "Arrow keys"),
    ("Go to the next cell that can be played", "Space"),
    ("Play there", "Enter"),
    ("Point an arrow in Detour", "Enter, then an arrow key"),
    ("Fill an edge in Magical Squares", "An arrow key, then 1–4"),
    ("Step through a review", "Arrow keys, Home, End"),
    ("Go to the next control", "Tab"),
)


def show_about(desk: Desk) -> None:
    dialog = Dialog(desk.window, tr("About inkplay"))
    logo = QLabel()
    logo.setPixmap(app_icon().pixmap(QSize(84, 84), dialog.devicePixelRatioF()))
    search = tr("compiled") if kernels_compiled() else tr("plain Python, which is slower")
    heading = column(
        label(f"inkplay {__version__}", "title"),
        label(tr("Draw a board, and play on your own ink.")),
        label(tr("The computer’s search is {kind}. Qt {qt}.", kind=search, qt=qVersion()), "note"),
        gap=0,
    )
    top = row(logo, heading, gap=14)
    top.setStretch(1, 1)
    credits = [
        tr("{game} is by {inventor}.", game=tr(card.title), inventor=card.inventor)
        for card in CARDS.values()
    ]
    credits.append(tr("The rules of Joris’s games follow Ben Orlin’s descriptions."))
    fonts = sorted((RESOURCES / "fonts").iterdir(), key=lambda file: file.name)
    texts = [RESOURCES / "notices.txt", *(file for file in fonts if file.name.endswith(".txt"))]
    licences = QPlainTextEdit("\n\n".join(file.read_text("utf-8") for file in texts))
    licences.setReadOnly(True)
    licences.setTabChangesFocus(True)
    licences.setAccessibleName(tr("Licences"))
    dialog.fill(top, label("\n".join(credits)), licences)
    dialog.resize(600, 500)
    dialog.open()


def show_shortcuts(desk: Desk) -> None:
    dialog = Dialog(desk.window, tr("Keyboard shortcuts"))
    sheet = QTreeWidget()
    sheet.setAccessibleName(dialog.windowTitle())
    sheet.setHeaderLabels([tr("To do this"), tr("Press")])
    sections = {tr("On the board"): [(tr(what), tr(keys)) for what, keys in _ON_THE_BOARD]}
    for title, commands in MENUS.items():
        actions = [desk.commands[command.name] for command in commands if command and command.keys]
        sections[tr(title)] = [(action.text(), keys_of(action)) for action in actions]
    for title, entries in sections.items():
        section = QTreeWidgetItem(sheet, [title.replace("&", "")])
        section.setFont(0, handwriting(21))
        for what, keys in entries:
            QTreeWidgetItem(section, [what.replace("&", ""), keys])
    sheet.expandAll()
    sheet.setRootIsDecorated(False)
    sheet.setItemsExpandable(False)
    sheet.setColumnWidth(0, 340)
    dialog.fill(sheet)
    dialog.resize(620, 500)
    dialog.open()
