"""A file is saved as the kind that was chosen, whichever dialog the desktop has."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QLineEdit

from inkplay_gui.sharing import file_dialogs
from tests.engine.files.samples import sample
from tests.gui.files.steps import choose_file

STARTS = {".png": b"\x89PNG", ".svg": b"<?xml"}
PNG, SVG = range(2)


def export(user):
    user.services.document.open(sample("grapes"))
    user.press("Ctrl+E")
    return user.front()


@pytest.mark.parametrize("is_gtk", [False, True])
@pytest.mark.parametrize(
    ("name", "kind", "written"),
    [
        ("a.png", SVG, "a.svg"),
        ("a.PNG", SVG, "a.svg"),
        ("a.svg", PNG, "a.svg"),
        ("a.png", PNG, "a.png"),
        ("a", SVG, "a.svg"),
        ("v1.2", SVG, "v1.2.svg"),
        ("taken.png", SVG, "taken (2).svg"),
    ],
)
def test_the_name_or_the_list_chooses_the_kind(
    user, monkeypatch, tmp_path, is_gtk, name, kind, written
):
    monkeypatch.setattr(file_dialogs, "_is_gtk_or_portal", lambda _: is_gtk)
    (folder := tmp_path / "out").mkdir()
    (taken := folder / "taken.svg").write_bytes(b"mine")
    dialog = export(user)
    dialog.selectNameFilter(dialog.nameFilters()[kind])
    dialog.filterSelected.emit(dialog.selectedNameFilter())
    choose_file(user, folder / name)
    (path,) = set(folder.iterdir()) - {taken}
    assert path.name == written and path.read_bytes().startswith(STARTS[path.suffix])
    assert taken.read_bytes() == b"mine"


def test_a_dialog_that_does_not_rename_is_told_the_new_name(user, monkeypatch, tmp_path):
    monkeypatch.setattr(file_dialogs, "_is_gtk_or_portal", lambda _: True)
    dialog = export(user)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText("mine.png")
    name.clearFocus()  # as a click on the list does
    dialog.filterSelected.emit(dialog.nameFilters()[SVG])
    assert Path(dialog.selectedFiles()[0]).name == "mine.svg"


def test_a_suffix_that_the_desktop_did_not_see_replaces_no_file(user, monkeypatch, tmp_path):
    monkeypatch.setattr(file_dialogs, "_is_gtk_or_portal", lambda _: True)
    (taken := tmp_path / "taken.png").write_bytes(b"mine")
    export(user)
    choose_file(user, tmp_path / "taken")
    assert taken.read_bytes() == b"mine" and (tmp_path / "taken (2).png").exists()
