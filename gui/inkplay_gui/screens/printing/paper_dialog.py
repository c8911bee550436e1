"""The base of the dialogs that show a pack beside its choices, and print it or save it as a PDF."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QMessageBox, QWidget

from inkplay_gui.i18n import tr, tr_plural, translate
from inkplay_gui.screens.printing.pack import Pack, PrinterError
from inkplay_gui.screens.printing.paper_sizes import (
    PAPER_SIZES,
    restore_paper,
    set_paper,
    system_paper,
)
from inkplay_gui.screens.printing.preview import Preview
from inkplay_gui.screens.printing.steps import StepRunner, Steps
from inkplay_gui.screens.printing.supply import Supply
from inkplay_gui.services.bundle import Services
from inkplay_gui.sharing.exporter import Exporter
from inkplay_gui.sharing.file_dialogs import choose_to_save
from inkplay_gui.table.page_names import file_name
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import busy_bar, button, choice
from inkplay_gui.widgets.dialog import Dialog, show_message
from inkplay_gui.widgets.layouts import Part, column, container, row, scrolling

_COUNTS = (1, 2, 4, 6, 12)
_SCROLL_BAR = 20
_SLACK = 4  # without it, the row of paper choices is a little clipped on Windows


class PaperDialog(Dialog):
    """A subclass lays out its choices, and calls `show_pack` whenever they change."""

    changed = Signal()  # one of the choices that all these dialogs have, or what the supply holds

    def __init__(self, services: Services, title: str) -> None:
        super().__init__(services.window, title)
        self.services, settings = services, services.settings
        self.pack: Pack | None = None
        self._whole = False  # whether the pack has all of its sheets
        self.supply, self._output = Supply(self), StepRunner(self)
        self.preview = Preview()
        counts = ((n, tr_plural("{count} board", "{count} boards", n)) for n in _COUNTS)
        self.count = choice(tr("On each page"), counts, settings.get("boards-a-page", 2))
        paper = settings.get("paper", "")
        sizes = ((name, translate(title)) for name, title in PAPER_SIZES.items())
        self.paper = choice(tr("Paper"), sizes, paper if paper in PAPER_SIZES else system_paper())
        # Until a size has been chosen, the system's is followed.
        self.paper.activated.connect(lambda: settings.set("paper", self.paper.currentData()))
        self.black_and_white = QCheckBox(tr("Black and white"))
        self.black_and_white.setChecked(settings.get("black-and-white", False))
        self.black_and_white.toggled.connect(partial(settings.set, "black-and-white"))
        self.print = button(tr("Print…"), self._choose_printer, main=True)
        self.pdf = button(tr("Save as PDF…"), self._choose_file)
        self._working = busy_bar(tr("Making the pages"))
        for key, pages in (Qt.Key.Key_PageUp, -1), (Qt.Key.Key_PageDown, 1):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self.preview.turn, pages))
        for box in (self.count, self.paper):
            box.activated.connect(self.changed)
        self.black_and_white.toggled.connect(self.changed)
        self.supply.changed.connect(self.changed)
        self.finished.connect(self._stop)

    @property
    def look(self) -> tuple[str, bool]:
        """The chosen paper, and whether to print in black and white, as a `Pack` takes them."""
        return self.paper.currentData(), self.black_and_white.isChecked()

    def lay_out(self, *choices: Part, beside_buttons: QWidget, width: int = 240) -> None:
        """Puts the choices to the right of the preview. Those of the paper never scroll away."""
        listed = column(*choices, None, gap=8)
        listed.setContentsMargins(0, 0, 8, 0)
        paper = row(self.paper, self.black_and_white, gap=12)
        paper.setStretch(0, 1)
        self._choices = container(column(scrolling(listed), paper, gap=10))
        least = max(
            listed.minimumSize().width() + sized(_SCROLL_BAR), paper.minimumSize().width() + _SLACK
        )
        self._choices.setFixedWidth(max(sized(width), least))
        close = button(tr("Close"), self.reject, name="close")
        left = container(row(beside_buttons, self._working))
        buttons = row(left, self.print, self.pdf, close)
        buttons.setStretch(0, 1)
        self.setLayout(column(row(self.preview, self._choices, gap=18), buttons, margin=16, gap=10))
        self.resize(self.sizeHint())  # Qt would stop at two thirds of the screen

    def show_pack(self, pack: Pack | None, instead: str = "", *, whole: bool = True) -> None:
        """Shows a pack, or a sentence in its place. It can only be printed once it is `whole`."""
        self.pack, self._whole = pack, whole
        self.preview.show_pack(pack, instead)
        self._refresh_controls()

    def _refresh_controls(self) -> None:
        working = self._output.busy
        self._working.setVisible(working)
        self._choices.setEnabled(not working)
        for each in (self.print, self.pdf):
            each.setEnabled(bool(self.pack) and self._whole and not working)

    def _stop(self) -> None:
        self.supply.close()
        self.preview.page.stop()
        self._output.cancel()

    def _work(self, steps: Steps, done: Callable[[], object]) -> None:
        """Paints all the pages, during which the choices cannot be changed."""

        def finish() -> None:
            self._refresh_controls()
            done()

        self._output.run(steps, finish)
        self._refresh_controls()

    def _choose_file(self) -> None:
        assert self.pack
        title, kinds = self.pack.title or tr("A drawing"), {".pdf": tr("PDF")}
        save = partial(self._save, self.pack)
        choose_to_save(self, self.services.settings, tr("Save as PDF"), title, kinds, save)

    def _save(self, pack: Pack, path: Path) -> None:
        buffer = QBuffer()

        def write() -> None:
            Exporter(self.services).write(path, partial(bytes, buffer.data().data()))
            self.done_with_pack()

        self._work(pack.paint_pdf(buffer), write)

    def _choose_printer(self) -> None:
        assert self.pack
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Without a printer Qt turns to PDF, for which Windows and macOS show no dialog at all.
        if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            self._offer_pdf(tr("No printer was found. You can save a PDF, and print it elsewhere."))
            return
        printer.setDocName(file_name(self.pack.title))  # it is offered as a file name
        set_paper(printer, self.pack.paper)
        dialog, pack = QPrintDialog(printer, self), self.pack
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, len(pack.sheets) > 1)
        dialog.finished.connect(lambda accepted: self._send(pack, printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def _send(self, pack: Pack, printer: QPrinter) -> None:
        if not pack.pages_chosen(printer):
            show_message(self, tr("There are no pages with those numbers. Nothing was printed."))
            return
        # Unless a size was chosen, the printer knows best what paper it holds.
        if sys.platform == "linux" and self.services.settings.get("paper", "") in PAPER_SIZES:
            restore_paper(printer, pack.paper)
        refusals: list[PrinterError] = []

        def steps() -> Steps:
            try:
                yield from pack.print_on(printer)
            except PrinterError as error:
                refusals.append(error)

        failed = tr("The printer did not take the page. You could save it as a PDF instead.")
        self._work(steps(), lambda: self._offer_pdf(failed) if refusals else self._sent())

    def _offer_pdf(self, reason: str) -> None:
        box = QMessageBox(self, text=reason)
        box.setWindowTitle("inkplay")
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        save = box.addButton(tr("Save as PDF…"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(save)
        box.accepted.connect(self._choose_file)
        box.open()

    def _sent(self) -> None:
        self.services.notice.flash(tr("Sent to the printer."))
        self.done_with_pack()

    def done_with_pack(self) -> None:
        """Closes the dialog, once the pack has been saved or printed."""
        self.remember_count()
        self.accept()

    def remember_count(self) -> None:
        """Keeps the number of boards on a page for the next dialog."""
        self.services.settings.set("boards-a-page", self.count.currentData())
