"""The dialog for choosing what to print, beside a picture of the paper."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QMessageBox

from inkplay_engine.board import Board
from inkplay_engine.page import Page
from inkplay_engine.record import Setup
from inkplay_gui.game_base.setups import last_setup, objection
from inkplay_gui.games import DESCRIPTIONS
from inkplay_gui.i18n import tr, tr_plural, translate
from inkplay_gui.screens.printing.handout import Handout, PrintedBoard
from inkplay_gui.screens.printing.paper_sizes import (
    PAPER_SIZES,
    restore_paper,
    set_paper,
    system_paper,
)
from inkplay_gui.screens.printing.preview import Preview
from inkplay_gui.services import jobs
from inkplay_gui.services.bundle import Services
from inkplay_gui.services.seeds import fresh_seed
from inkplay_gui.services.worker import Worker
from inkplay_gui.sharing.exporter import Exporter
from inkplay_gui.sharing.file_dialogs import choose_to_save
from inkplay_gui.table.page_names import file_name
from inkplay_gui.theme.text_size import sized
from inkplay_gui.widgets.controls import Dialog, button, choice, column, label, row, scrolling

_COUNTS = (1, 2, 4, 6, 12)


class PrintDialog(Dialog):
    """Prints any game: on the page's board if that suits it, and else on a ready-made one."""

    def __init__(self, services: Services, page: Page) -> None:
        super().__init__(services.window, tr("Print boards to play on paper"))
        self._services, self._page, self._write = services, page, Exporter(services).write
        self._reader = Worker(self)  # the window's two workers may be busy behind the dialog
        self.finished.connect(self._reader.close)
        self._boards: dict[str, PrintedBoard] = {"": PrintedBoard(page, None)}
        self._setups = {name: last_setup(services.settings, name) for name in DESCRIPTIONS}
        if page.game:
            self._setups[page.game.setup.game] = page.game.setup
        suited = [
            name
            for name, setup in self._setups.items()
            if not objection(setup, page.board or Board())
        ]
        self._boards |= {name: PrintedBoard(page, self._setups[name]) for name in suited}
        wanted = page.game.setup.game if page.game else services.settings.get("game", "")
        games = [(name, translate(description.title)) for name, description in DESCRIPTIONS.items()]
        if not page.blank:
            games.append(("", tr("Just the drawing")))
            wanted = wanted if wanted in suited else next(iter(suited), "")
        counts = ((n, tr_plural("{count} board", "{count} boards", n)) for n in _COUNTS)
        self.game = choice(tr("Game"), games, wanted)
        self.count = choice(tr("On each page"), counts, services.settings.get("boards-a-page", 2))
        paper = services.settings.get("paper", "")
        sizes = ((name, translate(title)) for name, title in PAPER_SIZES.items())
        self.paper = choice(tr("Paper"), sizes, paper if paper in PAPER_SIZES else system_paper())
        # Until a size has been chosen, the system's is followed.
        self.paper.activated.connect(
            lambda: services.settings.set("paper", self.paper.currentData())
        )
        self.rules = QCheckBox(tr("With the rules"))
        self.rules.setChecked(True)
        self._position = PrintedBoard(page, page.game.setup if page.game else None, with_moves=True)
        self.moves = QCheckBox(tr("With the moves so far"))
        # A puzzle, a lesson or an analysis is nothing without its position.
        self.moves.setChecked(page.game != services.document.page.game)
        self._lay_out()
        for box in (self.game, self.count, self.paper):
            box.activated.connect(self._show)
        self.rules.toggled.connect(self._show)
        self.moves.toggled.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        self._note = label(role="note")
        self._preview = Preview()
        self.print = button(tr("Print…"), self._choose_printer, main=True)
        self.pdf = button(tr("Save as PDF…"), self._choose_file)
        choices = column(
            *(label(tr("Game"), "heading"), self.game, self._note, self.moves),
            *(label(tr("On each page"), "heading"), self.count, self.rules),
            *(label(tr("Paper"), "heading"), self.paper, None),
            gap=8,
        )
        aside = scrolling(choices)
        aside.setFixedWidth(max(sized(240), choices.minimumSize().width() + sized(20)))
        buttons = row(None, self.print, self.pdf, button(tr("Close"), self.reject, name="close"))
        self.setLayout(column(row(self._preview, aside, gap=18), buttons, margin=16, gap=10))
        self.resize(self.sizeHint())  # Qt would stop at two thirds of the screen

    @property
    def _has_moves(self) -> bool:
        record = self._page.game
        return bool(record and record.position and record.setup.game == self.game.currentData())

    @property
    def handout(self) -> Handout:
        with_moves = self._has_moves and self.moves.isChecked()
        board = self._position if with_moves else self._boards[self.game.currentData()]
        return Handout(
            board, self.count.currentData(), self.rules.isChecked(), self.paper.currentData()
        )

    def _show(self) -> None:
        game = self.game.currentData()
        ready = game in self._boards
        own = ready and self._boards[game].page is self._page
        self._note.setText(tr("On this board.") if own else tr("On a ready-made board."))
        self.moves.setVisible(self._has_moves)
        self.rules.setEnabled(bool(game))
        self.print.setEnabled(ready)
        self.pdf.setEnabled(ready)
        self._preview.show_handout(self.handout if ready else None)
        if not ready:
            self._make_board(self._setups[game])

    def _make_board(self, setup: Setup) -> None:
        made = DESCRIPTIONS[setup.game].ready_made_for(len(setup.seats))[0]
        drawing = made.draw(setup.options, fresh_seed())

        def take(board: Board) -> None:
            self._boards[setup.game] = PrintedBoard(Page(drawing=drawing, board=board), setup)
            self._show()

        self._reader.run(partial(jobs.read_drawing, drawing), take)

    def _choose_file(self) -> None:
        title = self.handout.board.title or tr("A drawing")
        caption = tr("Save as PDF")
        choose_to_save(
            self, self._services.settings, caption, title, {".pdf": tr("PDF")}, self._save
        )

    def _save(self, path: Path) -> None:
        self._write(path, partial(bytes, self.handout.pdf()))
        self._finish()

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        # Without a printer Qt turns to PDF, for which Windows and macOS show no dialog at all.
        if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            self._offer_pdf(tr("No printer was found. You can save a PDF, and print it elsewhere."))
            return
        printer.setDocName(file_name(self.handout.board.title))  # it is offered as a file name
        set_paper(printer, self.handout.paper)
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(lambda accepted: self._send(printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def _send(self, printer: QPrinter) -> None:
        # Unless a size was chosen, the printer knows best what paper it holds.
        if sys.platform == "linux" and self._services.settings.get("paper", "") in PAPER_SIZES:
            restore_paper(printer, self.handout.paper)
        if self.handout.print_on(printer):
            self._finish()
        else:
            self._offer_pdf(
                tr("The printer did not take the page. You could save it as a PDF instead.")
            )

    def _offer_pdf(self, reason: str) -> None:
        box = QMessageBox(self, text=reason)
        box.setWindowTitle("inkplay")
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
        save = box.addButton(tr("Save as PDF…"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(save)
        box.accepted.connect(self._choose_file)
        box.open()

    def _finish(self) -> None:
        self._services.settings.set("boards-a-page", self.count.currentData())
        self.accept()
