"""The paper's size, printing with and without a printer, and sound PDFs."""

import re
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QMessageBox

from inkplay_engine.drawing import Drawing, Stroke
from inkplay_gui.canvas.shapes import polyline, shape
from inkplay_gui.screens.printing import figure, paper_dialog, paper_sizes
from inkplay_gui.screens.printing.handout import Handout
from inkplay_gui.screens.printing.paper_sizes import PAPER_SIZES, system_paper
from inkplay_gui.screens.printing.printed_board import PrintedBoard
from tests.engine.files.samples import sample
from tests.gui.files.poppler import ink_by_part, needs_poppler, rendered
from tests.gui.files.steps import choose_file, dismiss

POINTS = {
    "A5": (420, 595),
    "A4": (595, 842),
    "A3": (842, 1191),
    "Letter": (612, 792),
    "Legal": (612, 1008),
    "Tabloid": (792, 1224),
}


def size_of(pdf):
    (box,) = re.findall(rb"/MediaBox \[([^\]]*)\]", pdf)
    return tuple(round(float(number)) for number in box.split()[2:])


def save_as(user, path):
    """Answers the file dialog, and waits until the pages have been painted and written."""
    choose_file(user, path)
    user.wait(lambda: user.front() is user.window and not user.services.autosave.busy)


def open_dialog(user):
    user.services.document.open(sample("grapes"))
    user.press("Ctrl+P")
    return user.front()


@pytest.mark.parametrize(
    ("settings_", "paper"),
    [
        ({}, "A4"),
        ({"LANG": "en_US.UTF-8"}, "Letter"),
        ({"LANG": "es_CL.UTF-8"}, "Letter"),
        ({"LANG": "es_ES@euro"}, "A4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "A4"),
        ({"LANG": "de_DE", "LC_PAPER": "fil_PH", "LC_ALL": ""}, "Letter"),
        ({"LC_PAPER": "de_DE", "LC_ALL": "fr_CA"}, "Letter"),
        ({"LANG": "C.UTF-8", "common": "# For all\n\nletter\n"}, "Letter"),
        ({"LANG": "de_DE", "common": "letter"}, "A4"),
        ({"LANG": "de_DE", "papersize": "Legal\n"}, "Legal"),
        ({"PAPERSIZE": "a5", "papersize": "legal"}, "A5"),
        ({"PAPERSIZE": "napkin", "papersize": "", "LANG": "en_US"}, "Letter"),
    ],
)
def test_linux_follows_its_settings_for_paper(monkeypatch, tmp_path, settings_, paper):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(paper_sizes, "_COMMON_PAPER_FILE", tmp_path / "common")
    for name in ("LANG", "LC_PAPER", "LC_ALL", "PAPERSIZE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings_.items():
        if name.isupper():
            monkeypatch.setenv(name, value)
        else:
            (tmp_path / name).write_text(value, "utf-8")
    assert system_paper("linux") == paper


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("in_printer", "locale", "paper"),
    [
        ("A4", "en_US", "A4"),
        ("Legal", "de_DE", "Legal"),
        ("Postcard", "es_CL", "Letter"),
        (None, "en_CA", "Letter"),
        (None, "en_GB", "A4"),
    ],
)
def test_other_systems_follow_the_printer_and_then_the_country(
    monkeypatch, platform, in_printer, locale, paper
):
    size = QPageSize(QPageSize.PageSizeId[in_printer]) if in_printer else QPageSize()
    monkeypatch.setattr(QPrinterInfo, "defaultPrinter", QPrinterInfo)
    monkeypatch.setattr(QPrinterInfo, "defaultPageSize", lambda _: size)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert system_paper(platform) == paper


def test_the_paper_follows_the_system_until_one_is_chosen(start, monkeypatch, tmp_path):
    user = start()
    user.services.settings.set("paper", "napkin")
    for paper in ("Letter", "A3"):
        monkeypatch.setattr(paper_dialog, "system_paper", lambda paper=paper: paper)
        open_dialog(user)
        user.click("Save as PDF")
        save_as(user, tmp_path / paper)
        assert size_of((tmp_path / f"{paper}.pdf").read_bytes()) == POINTS[paper]
    dialog = open_dialog(user)
    user.pick(dialog.paper, dialog.paper.findData("A5"))
    user.click("close")
    user.window.close()
    assert size_of(open_dialog(start()).handout.pdf()) == POINTS["A5"]


@pytest.fixture
def printer(monkeypatch):
    """Puts a printer that writes to a file, or none, in place of the system's and its dialog."""

    def set_up(file):
        class Printer(QPrinter):
            def __init__(self, mode):
                super().__init__(mode)
                self.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
                self.setOutputFileName(str(file or ""))

            def outputFormat(self):
                return QPrinter.OutputFormat.NativeFormat if file else super().outputFormat()

        class SystemDialog(QDialog):
            PrintDialogOption = paper_dialog.QPrintDialog.PrintDialogOption

            def __init__(self, printer, parent):
                super().__init__(parent)
                self.printer = printer

            def setOption(self, *_):
                pass

        monkeypatch.setattr(paper_dialog, "QPrinter", Printer)
        monkeypatch.setattr(paper_dialog, "QPrintDialog", SystemDialog)

    return set_up


def test_without_a_printer_print_says_so_and_offers_a_pdf(user, printer, tmp_path):
    printer(None)
    dialog = open_dialog(user)
    user.click(dialog.print)
    user.click("Cancel")
    assert user.front() is dialog
    user.click(dialog.print)
    assert isinstance(user.front(), QMessageBox) and "No printer" in user.front().text()
    user.click("Save as PDF")
    save_as(user, tmp_path / "club")
    assert (tmp_path / "club.pdf").read_bytes().startswith(b"%PDF")
    assert user.front() is user.window


def test_the_printer_is_given_the_chosen_paper(user, printer, tmp_path):
    printer(tmp_path / "printed.pdf")
    dialog = open_dialog(user)
    user.pick(dialog.paper, dialog.paper.findData("Legal"))
    user.click(dialog.print)
    user.front().accept()
    user.wait(lambda: user.front() is user.window)
    assert size_of((tmp_path / "printed.pdf").read_bytes()) == POINTS["Legal"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Qt's own dialog forgets the paper")
@pytest.mark.parametrize(
    ("chosen", "from_dialog", "printed"),
    [
        ("A5", "Letter", "A5"),
        ("A5", "A4", "A4"),
        ("A3", "Letter", "Letter"),
        ("", "Letter", "Letter"),
    ],
)
def test_a_choice_outlasts_the_printers_default(
    user, printer, monkeypatch, tmp_path, chosen, from_dialog, printed
):
    sizes = {name: QPageSize(QPageSize.PageSizeId[name]) for name in ("Letter", "A4", "A5")}
    monkeypatch.setattr(QPrinterInfo, "defaultPageSize", lambda _: sizes["Letter"])
    monkeypatch.setattr(QPrinterInfo, "supportedPageSizes", lambda _: list(sizes.values()))
    monkeypatch.setattr(paper_dialog, "system_paper", lambda: "A4")
    printer(tmp_path / "printed.pdf")
    user.services.settings.set("paper", chosen)
    user.click(open_dialog(user).print)
    user.front().printer.setPageSize(sizes[from_dialog])
    user.front().accept()
    user.wait(lambda: user.front() is user.window)
    assert size_of((tmp_path / "printed.pdf").read_bytes()) == POINTS[printed]


def test_pages_that_do_not_exist_send_nothing_to_the_printer(user, printer, tmp_path):
    printer(tmp_path / "printed.pdf")
    user.click(open_dialog(user).print)
    user.front().printer.setPrintRange(QPrinter.PrintRange.PageRange)
    user.front().printer.setFromTo(7, 9)
    user.front().accept()
    assert dismiss(user) == "There are no pages with those numbers. Nothing was printed."
    assert not (tmp_path / "printed.pdf").exists()


def test_a_printer_that_fails_is_reported(user, printer, tmp_path):
    printer(tmp_path / "gone" / "printed.pdf")
    user.click(open_dialog(user).print)
    user.front().accept()
    user.wait(lambda: isinstance(user.front(), QMessageBox))
    assert "did not take the page" in user.front().text()


@needs_poppler
@pytest.mark.parametrize("paper", PAPER_SIZES)
@pytest.mark.parametrize("game", ["grapes", "black-hole", "magical-squares", "detour"])
def test_a_pdf_is_sound_and_looks_like_its_preview(game, paper):
    page = sample(game)
    sheet = Handout(PrintedBoard(page, page.game.setup), 2, True, paper)
    pdf = sheet.pdf()
    assert size_of(pdf) == POINTS[paper]
    image = rendered(pdf)
    found, previewed = ink_by_part(image), ink_by_part(sheet.preview(image.height()))
    assert max(found) > 0.03 and found == pytest.approx(previewed, abs=0.03)


@needs_poppler
@pytest.mark.parametrize("points", [[], [(0, 0)]])
def test_a_game_that_draws_a_faint_empty_line_leaves_the_pdf_sound(monkeypatch, points):
    class WithEmptyLine(figure.Picture):
        def __init__(self, page):
            super().__init__(page)
            self.scene.addItem(line := shape(polyline(points), line="black"))
            line.setPos(self.bounds.center())
            line.setOpacity(0.5)

    monkeypatch.setattr(figure, "Picture", WithEmptyLine)
    page = sample("grapes")
    assert not rendered(Handout(PrintedBoard(page, page.game.setup, True), 1, True).pdf()).isNull()


LINES = st.lists(st.tuples(*[st.sampled_from([0, 0.001, 1, 90, -900])] * 2), min_size=1, max_size=4)


@needs_poppler
@settings(max_examples=15)
@given(st.text(max_size=20), st.lists(LINES, min_size=1, max_size=3), st.booleans())
@example("🍇 葡萄 ش (\\\u200f", [[(0, 0)]], True)
def test_any_title_and_ink_make_a_sound_pdf(title, lines, with_pen):
    page = sample("detour")  # which shows coloured ink faintly
    strokes = [Stroke(tuple(line), (0.5,) * len(line) * with_pen, "red") for line in lines]
    page = replace(page, title=title, drawing=Drawing((*page.drawing.strokes, *strokes)))
    assert not rendered(Handout(PrintedBoard(page, page.game.setup), 1, False).pdf()).isNull()


@needs_poppler
@pytest.mark.parametrize("game", ["grapes", "black-hole", "magical-squares", "detour"])
def test_a_game_with_its_moves_makes_a_sound_pdf_with_more_ink(game):
    page = sample(game)
    blank, played = (
        rendered(Handout(PrintedBoard(page, page.game.setup, with_moves), 1, False).pdf())
        for with_moves in (False, True)
    )
    assert sum(ink_by_part(played)) > sum(ink_by_part(blank))
