"""Opens the system's dialogs for choosing a file. They return at once, and call back later."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from inkplay_gui.i18n import tr, tr_context
from inkplay_gui.services.disk import unused
from inkplay_gui.services.settings import Settings
from inkplay_gui.table.page_names import file_name


def choose_to_open(parent: QWidget, settings: Settings, chosen: Callable[[Path], object]) -> None:
    """Asks for a board, game or picture, and calls `chosen` unless the player cancels."""
    dialog = _dialog(
        parent, settings, tr_context("the title of the dialog that chooses a file", "Open")
    )
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # Some systems' dialogs tell upper case from lower.
    patterns = "*.inkplay *.png *.svg *.INKPLAY *.PNG *.SVG"
    kinds = {patterns: tr("Boards, games and pictures"), "*": tr("All files")}
    dialog.setNameFilters([_name_filter(kind, patterns) for patterns, kind in kinds.items()])
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def choose_to_save(
    parent: QWidget,
    settings: Settings,
    caption: str,
    title: str,
    kinds: dict[str, str],
    chosen: Callable[[Path], object],
) -> None:
    """Asks where to save a file, and calls `chosen` unless the player cancels.

    `kinds` names each suffix that may be chosen, and the path always ends in one of them.
    """
    dialog = _dialog(parent, settings, caption)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = {_name_filter(kind, f"*{suffix}"): suffix for suffix, kind in kinds.items()}
    first = next(iter(kinds))
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(first)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, first)))
    dialog.selectFile(unused(Path(dialog.directory().path(), file_name(title) + first)).name)

    def complete(name: str) -> None:
        path = Path(name)
        if path.suffix.lower() not in kinds:
            # Nobody has been asked whether the file of the longer name may be replaced.
            path = unused(Path(name + suffixes.get(dialog.selectedNameFilter(), first)))
        chosen(path)

    dialog.fileSelected.connect(complete)
    dialog.open()


def _name_filter(kind: str, patterns: str) -> str:
    """Joins the two in the form that Qt parses, which no translation may change."""
    return f"{kind} ({patterns})"


def _dialog(parent: QWidget, settings: Settings, caption: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (settings.get("folder", ""), documents, QDir.homePath())
    folder = next((each for each in folders if each and QDir(each).exists()), "")
    dialog = QFileDialog(parent.window(), caption, folder)
    dialog.finished.connect(dialog.deleteLater)
    dialog.fileSelected.connect(lambda name: settings.set("folder", str(Path(name).parent)))
    return dialog
