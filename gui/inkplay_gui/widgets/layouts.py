"""Rows, columns, and areas that scroll."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QLayout,
    QScrollArea,
    QSlider,
    QWidget,
)

Part = QWidget | QLayout | None  # None is space that stretches


def row(*parts: Part, margin: int = 0, gap: int = 6) -> QBoxLayout:
    """Lays parts out from left to right. A None among them is space that stretches."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = 6) -> QBoxLayout:
    """Lays parts out from top to bottom. A None among them is space that stretches."""
    return _box(QBoxLayout.Direction.TopToBottom, parts, margin, gap)


def _box(way: QBoxLayout.Direction, parts: Iterable[Part], margin: int, gap: int) -> QBoxLayout:
    box = QBoxLayout(way)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def container(layout: QLayout, name: str = "") -> QWidget:
    """Makes a widget around a layout. The style sheet knows it by its name."""
    made = QWidget()
    made.setObjectName(name)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    """Makes an area in which a layout scrolls up and down."""
    return ScrollArea(layout)


def scroll_like(old: QAbstractScrollArea, new: QAbstractScrollArea) -> None:
    """Scrolls an area down by the same share as the one that it replaces."""
    before, now = old.verticalScrollBar(), new.verticalScrollBar()
    now.setValue(round(now.maximum() * before.value() / max(1, before.maximum())))


class _WheelGuard(QObject):
    """Passes the wheel on from the controls that it watches to whatever is round them."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()
        return True


class ScrollArea(QScrollArea):
    """The wheel scrolls this area, and never changes a control that passes under the pointer."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self._guard = _WheelGuard(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(container(layout))

    def viewportEvent(self, event: QEvent) -> bool:
        # Controls come and go, which asks for a new layout.
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._guard_controls()
        return super().viewportEvent(event)

    def _guard_controls(self) -> None:
        for kind in (QComboBox, QAbstractSpinBox, QSlider):
            for control in self.findChildren(kind):
                control.installEventFilter(self._guard)  # which Qt does only once
                if control.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
