import textwrap
from pathlib import PureWindowsPath
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from inkplay_engine.page import Page, encode_page
from inkplay_engine.record import Record, Seat, Setup
from inkplay_engine.sharing import read_page, short_line
from inkplay_gui.screens.editor.screen import EditorScreen
from inkplay_gui.screens.printing.handout import Handout
from inkplay_gui.screens.printing.printed_board import PrintedBoard
from inkplay_gui.sharing.export_picture import ExportPicture, svg
from inkplay_gui.shell.selftest.keeping import await_saving, open_sketchbook
from inkplay_gui.table.page_names import file_name
from inkplay_gui.table.rules_text import printed_rules
from inkplay_gui.theme.style import LIGHT
from tests.engine.files.samples import VERSION_1, sample
from tests.gui.files.steps import choose_file, dismiss, kept, line

ODD = "<b>TITLE</svg> & ../x \x07🍇"


@pytest.fixture(autouse=True)
def _empty_clipboard(qapp):
    yield
    qapp.clipboard().clear()


def test_opening_keeps_the_drawing_and_leaves_the_file_alone(user, tmp_path):
    path = tmp_path / "Мои игры" / "R&D 葡萄.INKPLAY"
    path.parent.mkdir()
    path.write_bytes(data := VERSION_1["black-hole"].read_text().encode("utf-16"))
    line(user)
    user.press("Ctrl+O")
    choose_file(user, path)
    assert user.window.services.document.page == sample("black-hole")
    user.press("Ctrl+Z")
    assert len(kept(user)) == 2 and path.read_bytes() == data
    menu = user.window.services.commands.submenus["recent"]
    menu.aboutToShow.emit()
    (action,) = menu.actions()
    assert action.text() == "R&&D 葡萄.INKPLAY"
    action.trigger()
    assert user.window.services.document.page == sample("black-hole")
    path.unlink()
    action.trigger()
    assert "cannot be read" in dismiss(user)
    menu.aboutToShow.emit()
    assert not menu.actions()[0].isEnabled()


def test_a_newer_file_is_refused_and_the_work_stays(user, tmp_path):
    line(user)
    (path := tmp_path / "new.inkplay").write_bytes(newer := encode_page(Page(version=3)))
    user.window.importer.open_file(path)
    assert "newer version" in dismiss(user)
    assert path.read_bytes() == newer and user.window.services.document.page.drawing.strokes


def test_a_file_dropped_on_the_paper_opens(user):
    mime, canvas = QMimeData(), user.on(EditorScreen).canvas
    mime.setUrls([QUrl.fromLocalFile(VERSION_1["grapes"])])
    spot = canvas.mapTo(user.window, QPoint(200, 200))
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(spot, actions, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(user.window.windowHandle(), event)
    user.pause()
    assert user.window.services.document.page == sample("grapes")
    assert event.dropAction() == Qt.DropAction.CopyAction


@pytest.mark.parametrize(
    ("keys", "typed", "written"),
    [
        ("Ctrl+S", "v1.2", "v1.2.inkplay"),
        ("Ctrl+E", "é 葡", "é 葡.png"),
        ("Ctrl+E", "a.SVG", "a.SVG"),
    ],
)
def test_what_is_saved_or_exported_opens_again(user, tmp_path, keys, typed, written):
    user.window.services.document.open(sample("grapes"))
    user.press(keys)
    choose_file(user, tmp_path / typed)
    user.press("Ctrl+N", "Ctrl+O")
    choose_file(user, tmp_path / written)
    assert user.window.services.document.page == sample("grapes")


def test_a_failed_export_says_why(user, tmp_path):
    user.window.exporter.export(sample("grapes"), tmp_path / "gone" / "a.png")
    assert "“a.png” was not saved" in dismiss(user)


@pytest.mark.parametrize("keys", ["Ctrl+C", "Ctrl+Shift+C"])
def test_a_copy_can_be_pasted(user, keys):
    user.window.services.document.open(sample("grapes"))
    user.press(keys)
    await_saving(user)
    clipboard = QApplication.clipboard()
    if text := clipboard.text():
        assert text.split() == [text]
        clipboard.setText("> " + "\r\n> ".join(textwrap.wrap(text, 70)))
    else:
        assert clipboard.image().width() > 900
    user.press("Ctrl+N", "Ctrl+V")
    whole, thinned = sample("grapes"), read_page(short_line(sample("grapes")).encode())
    assert user.window.services.document.page == (whole if keys == "Ctrl+C" else thinned)


def test_pasting_something_else_says_so(user):
    user.press("Ctrl+V")
    assert "no copied board" in dismiss(user)
    QApplication.clipboard().setText("Dear Zoë")
    user.press("Ctrl+V")
    assert "neither" in dismiss(user)


def test_the_sketchbook_shares_the_chosen_page(user):
    user.window.services.document.open(sample("grapes"))
    user.press("Ctrl+N")
    open_sketchbook(user)
    user.press("Ctrl+Shift+C")
    await_saving(user)
    assert QApplication.clipboard().text() == short_line(sample("grapes"))


def test_no_way_out_but_a_saved_copy_carries_a_secret(user, tmp_path):
    user.window.services.document.open(sample("magical-squares"))
    user.click("I’m")
    sent, said, notice = [], [], user.window.services.notice
    for keys, kind in (("Ctrl+C", "image/png"), ("Ctrl+Shift+C", "text/plain")):
        user.press(keys)
        await_saving(user)
        said.append(notice.text())
        sent.append(QApplication.clipboard().mimeData().data(kind).data())
    for keys, name in (("Ctrl+E", "a.png"), ("Ctrl+E", "a.svg"), ("Ctrl+S", "a.inkplay")):
        user.press(keys)
        choose_file(user, tmp_path / name)
        sent.append((tmp_path / name).read_bytes())
        said.append(notice.text())
    assert [len(read_page(data).game.moves) for data in sent] == [2, 2, 2, 2, 4]
    assert all("secrets were taken out" in text for text in said[:4])
    assert "secrets are inside" in said[4]


@pytest.mark.parametrize(("game", "told"), [("detour", True), ("grapes", False)])
def test_the_sketchbook_says_when_secrets_were_taken_out(user, game, told):
    user.window.services.document.open(sample(game))
    user.press("Ctrl+N")
    open_sketchbook(user)
    user.press("Ctrl+Shift+C")
    await_saving(user)
    assert ("secrets" in user.window.services.notice.text()) == told


def test_a_paste_says_when_it_passed_over_a_line_that_was_cut_off(user):
    line = short_line(sample("grapes"))
    QApplication.clipboard().setText(f"{line[:500]}\nSorry, again:\n{line}")
    user.press("Ctrl+V")
    assert user.window.services.document.page.game == sample("grapes").game
    assert "cut off" in user.window.services.notice.text()


def test_a_picture_is_on_light_paper_with_its_title_as_text(user):
    user.choose("theme-dark")
    card = ExportPicture(replace(sample("grapes"), title=ODD))
    assert card.image().pixelColor(1, 1) == QColor(LIGHT.paper)
    data = svg(card.lines(), card.page)
    for tag in ("title", "text"):
        element = ElementTree.fromstring(data).find(f"{{*}}{tag}")
        assert element.text == "<b>TITLE</svg> & ../x 🍇: Zoë 🍇 beat Scribble"
    assert read_page(data).title == ODD


@given(st.text() | st.text("./\\: CONul1\x00"))
@example("CON")
@example("nul .txt")
@example("../x")
@example("🍇" * 100)
def test_any_title_makes_a_harmless_file_name(title):
    name = file_name(title) + ".inkplay"
    assert PureWindowsPath(name).name == name and not name.startswith(".")
    assert name.partition(".")[0].strip().upper() not in ("CON", "NUL")
    assert len(name.encode()) < 255 and not set(name) & set('<>:"/\\|?*\0\n')


def inked(image):
    """The share of the page that is dark."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return sum(level < 200 for level in bytes(grey.constBits())) / grey.sizeInBytes()


@pytest.mark.parametrize("game", ["grapes", "black-hole", "magical-squares", "detour"])
def test_a_printed_board_is_blank_and_comes_with_its_rules(qapp, game):
    page = sample(game)
    played, fresh = (
        PrintedBoard(sheet, page.game.setup) for sheet in (page, replace(page, game=None))
    )
    bare = Handout(played, 1, False).preview(300)
    assert bare == Handout(fresh, 1, False).preview(300) and inked(bare) > 0.01
    assert Handout(played, 6, False).preview(300) != bare != Handout(played, 1, True).preview(300)
    assert len(printed_rules(played.game)) >= 3
    assert ("over empty squares" in " ".join(printed_rules(played.game))) == (game == "detour")


def test_any_game_prints_from_an_empty_sheet(user, tmp_path):
    user.press("Ctrl+P")
    dialog = user.front()
    user.pick(dialog.game, 1)
    user.pick(dialog.count, 3)
    user.wait(dialog.pdf.isEnabled)
    assert (dialog.handout.board.page.board.size, dialog.handout.copies) == (21, 6)
    user.click("Save as PDF")
    choose_file(user, tmp_path / "club")
    user.wait(lambda: user.front() is user.window and not user.services.autosave.busy)
    pdf = (tmp_path / "club.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and pdf.count(b"/Type /Page\n") == 1
    assert "Black Hole".encode("utf-16-be") in pdf


@pytest.mark.parametrize(
    ("rest", "cause"), [(b"", "cut off"), (b"?", "not JSON"), (b"\0", "binary")]
)
def test_a_broken_file_is_called_that_before_its_cause(user, tmp_path, rest, cause):
    (path := tmp_path / "half.inkplay").write_bytes(b'{"format":' + rest)
    user.window.importer.open_file(path)
    plain, details = dismiss(user).split("\n\n")
    assert plain.endswith("This file is damaged or incomplete.") and cause in details


def test_a_copy_of_a_game_by_message_says_that_it_is_not_the_message(user, tmp_path):
    seats = (Seat("Ann"), Seat("Ben", elsewhere=True))
    page = sample("grapes").with_game(Record(Setup("grapes", seats=seats)))
    user.window.exporter.export(page, tmp_path / "game.png")
    await_saving(user)
    assert "only a copy" in user.window.services.notice.text()
    assert not read_page((tmp_path / "game.png").read_bytes()).game.setup.by_message
