"""Choosing what goes on the paper, beside a picture of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel

from inkplay_engine.board import Board
from inkplay_engine.page import Page
from inkplay_engine.record import Setup
from inkplay_engine.text import InkplayError
from inkplay_gui import jobs
from inkplay_gui.desk import Desk, fresh_seed
from inkplay_gui.editor.setup_panel import last_setup
from inkplay_gui.games.catalogue import CARDS
from inkplay_gui.sharing.choosing import choose_to_save
from inkplay_gui.sharing.handout import Blank, Handout, usual_paper
from inkplay_gui.sharing.names import file_name
from inkplay_gui.widgets import Dialog, button, choice, column, label, row, tell
from inkplay_gui.words import counted, tr
from inkplay_gui.worker import Worker

_COUNTS = (1, 2, 4, 6, 12)
_PREVIEW = 440


class PrintDialog(Dialog):
    """Any game can be printed: on the page's board if that suits it, else on a ready-made one."""

    def __init__(
        self, desk: Desk, page: Page, write: Callable[[Path, Callable[[], bytes]], object]
    ) -> None:
        super().__init__(desk.window, tr("Print boards to play on paper"))
        self._desk, self._page, self._write = desk, page, write
        self._reader = Worker(self)  # the desk's two may be busy behind the dialog
        self.finished.connect(self._reader.close)
        self._blanks: dict[str, Blank] = {"": Blank(page, None)}
        self._setups = {name: last_setup(desk.settings, name) for name in CARDS}
        if page.game:
            self._setups[page.game.setup.game] = page.game.setup
        suited = [name for name, setup in self._setups.items() if _suits(setup, page.board)]
        self._blanks |= {name: Blank(page, self._setups[name]) for name in suited}
        wanted = page.game.setup.game if page.game else desk.settings.get("game", "")
        games = [(name, tr(card.title)) for name, card in CARDS.items()]
        if not page.blank:
            games.append(("", tr("Just the drawing")))
            wanted = wanted if wanted in suited else next(iter(suited), "")
        counts = ((n, counted(n, "{count} board", "{count} boards")) for n in _COUNTS)
        self.game = choice(tr("Game"), games, wanted)
        self.count = choice(tr("On each page"), counts, desk.settings.get("boards-a-page", 2))
        self.rules = QCheckBox(tr("With the rules"))
        self.rules.setChecked(True)
        self._lay_out()
        for changed in (self.game.activated, self.count.activated, self.rules.toggled):
            changed.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        self._note = label(role="note")
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setAccessibleName(tr("A picture of the page"))
        self._preview.setFrameShape(QLabel.Shape.StyledPanel)
        paper = usual_paper().fullRect()
        self._preview.setFixedSize(round(_PREVIEW * paper.width() / paper.height()), _PREVIEW)
        self.print = button(tr("Print…"), self._choose_printer, main=True)
        self.pdf = button(tr("Save as PDF…"), self._choose_file)
        self.game.setMinimumWidth(220)
        choices = column(
            *(label(tr("Game"), "heading"), self.game, self._note),
            *(label(tr("On each page"), "heading"), self.count, self.rules, None),
            *(self.print, self.pdf, button(tr("Close"), self.reject)),
            gap=8,
        )
        self.setLayout(row(self._preview, choices, margin=16, gap=18))

    @property
    def handout(self) -> Handout:
        blank = self._blanks[self.game.currentData()]
        return Handout(blank, self.count.currentData(), self.rules.isChecked())

    def _show(self) -> None:
        game = self.game.currentData()
        ready = game in self._blanks
        own = ready and self._blanks[game].sheet is self._page
        self._note.setText(tr("On your own board.") if own else tr("On a ready-made board."))
        self.rules.setEnabled(bool(game))
        self.print.setEnabled(ready)
        self.pdf.setEnabled(ready)
        if ready:
            ratio = self.devicePixelRatioF()
            image = self.handout.preview(round(_PREVIEW * ratio))
            image.setDevicePixelRatio(ratio)
            self._preview.setPixmap(QPixmap.fromImage(image))
        else:
            self._preview.setText(tr("Drawing a board…"))
            self._make_board(self._setups[game])

    def _make_board(self, setup: Setup) -> None:
        drawing = CARDS[setup.game].ready_made[0].draw(setup.options, fresh_seed())

        def take(board: Board) -> None:
            self._blanks[setup.game] = Blank(Page(drawing=drawing, board=board), setup)
            self._show()

        self._reader.run(partial(jobs.read_drawing, drawing), take)

    def _choose_file(self) -> None:
        title = self.handout.blank.title or tr("A drawing")
        caption = tr("Save as PDF")
        choose_to_save(self, self._desk.settings, caption, title, {".pdf": "PDF"}, self._save)

    def _save(self, path: Path) -> None:
        self._write(path, partial(bytes, self.handout.pdf()))
        self._finish()

    def _choose_printer(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_name(self.handout.blank.title))  # it is offered as a file name
        printer.setPageMargins(usual_paper().margins(), usual_paper().units())
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.finished.connect(lambda accepted: self._send(printer) if accepted else None)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def _send(self, printer: QPrinter) -> None:
        if self.handout.print_on(printer):
            self._finish()
        else:
            tell(self, tr("The printer did not take the page. You could save it as a PDF instead."))

    def _finish(self) -> None:
        self._desk.settings.set("boards-a-page", self.count.currentData())
        self.accept()


def _suits(setup: Setup, board: Board | None) -> bool:
    try:
        setup.rules(board or Board())
    except InkplayError:
        return False
    return True
