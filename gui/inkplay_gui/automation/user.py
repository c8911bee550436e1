"""Someone at the mouse and keyboard. The self-test and the GUI tests both use it."""

import math
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QScrollArea,
    QTabBar,
    QWidget,
)

from inkplay_engine.drawing import Point
from inkplay_gui.screen import PaperScreen
from inkplay_gui.services.bundle import Services

_Screen = TypeVar("_Screen")
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class StuckError(AssertionError):
    """The window did not do what it should have."""


class User:
    """Sends events to the window, as the system does, so that they go to whatever is there."""

    def __init__(self, services: Services) -> None:
        self.services, self.window = services, services.window

    def is_on(self, kind: type) -> bool:
        return isinstance(self.window.centralWidget(), kind)

    def on(self, kind: type[_Screen]) -> _Screen:
        """Gives the current screen, which must be of this kind."""
        screen = self.window.centralWidget()
        if not isinstance(screen, kind):
            raise StuckError(f"Expected {kind.__name__}, found {screen!r}.")
        return screen

    @property
    def sentence(self) -> str:
        return self.on(PaperScreen).sentence.text()

    def pause(self, ms: int = 0) -> None:
        """Lets the event loop run for a while, and at least until the timers that are due ring."""
        # QTest.qWait would keep the interpreter's lock from the workers' threads, and
        # QTimer.singleShot(0) would overtake those timers.
        loop, timer = QEventLoop(), QTimer(singleShot=True)
        timer.timeout.connect(loop.quit)
        timer.start(ms)
        loop.exec()

    def choose(self, command: str) -> None:
        """Chooses a command that has no key, as from its menu."""
        self.services.commands[command].trigger()
        self.pause()

    def wait(self, until: Callable[[], object], what: str = "", seconds: float = 40) -> None:
        deadline = time.monotonic() + seconds
        self.pause()
        while not until():
            if time.monotonic() > deadline:
                raise StuckError(f"Waited in vain for {what or until}.")
            self.pause(5)

    def front(self) -> QWidget:
        """Gives the menu, dialog or window that takes input."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def _has_focus(self) -> bool:
        # On Wayland, `isActiveWindow` is true a moment before shortcuts work.
        return QApplication.activeWindow() is self.front()

    def _await_focus(self) -> None:
        if not QApplication.activePopupWidget() and not self._has_focus():
            self.front().activateWindow()
            self.wait(self._has_focus, "the keyboard focus")

    def button(self, name: str) -> QAbstractButton:
        """Finds the visible button with this object name, which is the same in every language."""
        self.pause()
        for each in self.front().findChildren(QAbstractButton, name):
            if each.isVisible():
                return each
        raise StuckError(f"There is no button {name!r}.")

    def click(self, target: QWidget | str, at: QPoint | None = None) -> None:
        widget = self.button(target) if isinstance(target, str) else target
        self.pause()
        top = widget.window()
        for area in top.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        spot = widget.mapTo(top, widget.rect().center() if at is None else at)
        QTest.mouseClick(top.windowHandle(), _LEFT, _PLAIN, spot)
        self.pause()

    def confirm(self, name: str) -> None:
        """Presses this button of the question that is up, if one is."""
        self.pause()
        if self.front() is not self.window:
            self._await_focus()  # Weston keeps the keyboard of a dialog that closes sooner
            self.click(name)

    def click_tab(self, number: int) -> None:
        self.pause()
        (tabs,) = (each for each in self.front().findChildren(QTabBar) if each.isVisible())
        self.click(tabs, tabs.tabRect(number).center())

    def press(self, *keys: str) -> None:
        """Presses keys, each written like "Ctrl+Z" or "Up"."""
        for text in keys:
            self.pause()
            self._await_focus()
            combination = QKeySequence(text)[0]  # type: ignore[index]
            # The key may close a dialog, and `keyClick` would then crash on its release.
            for send in (QTest.keyPress, QTest.keyRelease):
                top = (QApplication.activeModalWidget() or self.window).windowHandle()
                send(top, combination.key(), combination.keyboardModifiers())
        self.pause()

    def type(self, field: QWidget, text: str) -> None:
        """Types over whatever is in a field."""
        self.click(field.focusProxy() or field)
        self.press("Ctrl+A", "Backspace")
        for letter in text:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, 0, _PLAIN, letter)
                QApplication.sendEvent(field.focusProxy() or field, event)

    def pick(self, box: QComboBox, index: int) -> None:
        box.setFocus()
        self.press("Home", *["Down"] * index)

    def pixel(self, point: Point) -> QPoint:
        """Finds where in the window a point of the paper is."""
        canvas = self.on(PaperScreen).canvas
        return canvas.viewport().mapTo(self.window, canvas.mapFromScene(QPointF(*point)))

    def hover(self, point: Point) -> None:
        QTest.mouseMove(self.window.windowHandle(), self.pixel(point))
        self.pause()

    def drag(self, points: Sequence[Point], button: Qt.MouseButton = _LEFT) -> None:
        """Drags through these points of the paper. With one point, that is a click."""
        self.pause()
        handle, pixels = self.window.windowHandle(), [self.pixel(point) for point in points]
        QTest.mousePress(handle, button, _PLAIN, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(handle, pixel)
        QTest.mouseRelease(handle, button, _PLAIN, pixels[-1])
        self.pause()

    def tap(self, point: Point) -> None:
        self.drag([point])

    def circle(self, centre: Point, radius: float) -> None:
        """Draws a circle that is a little uneven, and not quite closed."""
        angles = [centre[0] + 6.1 * step / 32 for step in range(33)]
        reaches = [radius * (1 + 0.035 * math.sin(3 * angle + centre[1])) for angle in angles]
        self.drag(
            [
                (centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle))
                for angle, reach in zip(angles, reaches, strict=True)
            ]
        )

    def bunch(self, rows: Sequence[int], radius: float = 36) -> None:
        """Draws rows of so many circles that touch, about the middle of a new sheet."""
        for row, count in enumerate(rows):
            for n in range(count):
                x, y = 2 * n - count + 1, 1.74 * (row - (len(rows) - 1) / 2)
                self.circle((x * radius, y * radius), radius)
        self.wait(lambda: self.services.document.page.board, "the drawing to be read")
