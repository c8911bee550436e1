"""A row of tabs, which the style sheet draws as buttons."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar

from inkplay_gui.widgets.controls import literal


class Tabs(QTabBar):
    """Calls `choose` with a tab's number whenever another is chosen. It scrolls if it must."""

    def __init__(
        self, name: str, titles: Iterable[str], chosen: int, choose: Callable[[int], object]
    ) -> None:
        super().__init__(drawBase=False, usesScrollButtons=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for title in titles:
            self.addTab(literal(title))
        self.setCurrentIndex(chosen)
        self.currentChanged.connect(choose)
