"""A row of buttons, of which one is chosen."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from inkplay_gui.widgets.controls import literal, row


class Tabs(QWidget):
    def __init__(self, titles: Iterable[str], chosen: int, choose: Callable[[int], object]) -> None:
        super().__init__()
        self.buttons = [QPushButton(literal(title)) for title in titles]
        group = QButtonGroup(self)
        for number, tab in enumerate(self.buttons):
            tab.setCheckable(True)
            tab.setChecked(number == chosen)
            group.addButton(tab, number)
        group.idToggled.connect(lambda number, on: on and choose(number))
        self.setLayout(row(*self.buttons, margin=6))
        self.setFocusProxy(self.buttons[chosen])
