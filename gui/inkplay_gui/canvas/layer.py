"""Items at one depth of the scene, updated by difference."""

from collections.abc import Callable, Hashable, Iterable
from enum import IntEnum, auto
from typing import Any, TypeVar

from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

_Key = TypeVar("_Key", bound=Hashable)
_Item = TypeVar("_Item", bound=QGraphicsItem)


class Depth(IntEnum):
    TINT = auto()
    CRAYON = auto()
    GLOW = auto()
    INK = auto()
    MARKS = auto()
    PIECES = auto()
    ADVICE = auto()


class Layer:
    def __init__(self, scene: QGraphicsScene, depth: Depth) -> None:
        self._scene = scene
        self._depth = depth
        self.items: dict[Any, QGraphicsItem] = {}

    def sync(self, keys: Iterable[_Key], make: Callable[[_Key], QGraphicsItem]) -> None:
        """Holds one item for each key, and makes only those that it lacks."""
        wanted = dict.fromkeys(keys)
        for key in self.items.keys() - wanted:
            self._scene.removeItem(self.items.pop(key))
        for key in wanted:
            if key not in self.items:
                self.items[key] = self._place(make(key))

    def add(self, item: _Item) -> _Item:
        self.items[object()] = self._place(item)
        return item

    def show(self, *items: QGraphicsItem) -> None:
        """Holds just these."""
        self.clear()
        for item in items:
            self.add(item)

    def clear(self) -> None:
        while self.items:
            self._scene.removeItem(self.items.popitem()[1])

    def _place(self, item: _Item) -> _Item:
        item.setZValue(self._depth)
        self._scene.addItem(item)
        return item
