"""A lesson's steps, ticked as they are done."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QWidget

from inkplay_gui.look.icons import icon
from inkplay_gui.look.theme import colours
from inkplay_gui.widgets import column, label, row
from inkplay_gui.words import tr

_MARK = QSize(20, 20)


def tick(mark: QLabel) -> None:
    picture = icon("tick", colours().players[1])
    mark.setPixmap(picture.pixmap(_MARK, mark.devicePixelRatioF()))
    mark.setAccessibleName(tr("Done"))


class Checklist(QWidget):
    def __init__(self, goals: Iterable[str]) -> None:
        super().__init__()
        self._rows = [(label(role="note"), label(tr(goal))) for goal in goals]
        for mark, _ in self._rows:
            mark.setFixedSize(28, _MARK.height())
            mark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(*(row(*parts) for parts in self._rows), gap=4))

    def show_done(self, done: int) -> None:
        for number, (mark, goal) in enumerate(self._rows):
            if number < done:
                tick(mark)
            else:
                mark.setText(str(number + 1))
                mark.setAccessibleName("")
            current = number == done
            goal.setStyleSheet("font-weight: bold" if current else f"color: {colours().muted}")
