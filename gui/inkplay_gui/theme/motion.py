"""Animations. They only decorate: the game never waits for one."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QObject, QVariantAnimation
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

QUICK = 280

enabled = True


class Motion(QObject):
    """One scene's animations."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.still = not scene.views()  # it is only made to be a picture
        self.on = False
        self._running: list[QVariantAnimation] = []

    def run(self, step: Callable[[float], object], ms: int = QUICK, delay: int = 0) -> None:
        """Calls `step` with values that ease from 0 to 1, or just with 1 if motion is off."""
        if not (self.on and enabled):
            step(1.0)
            return

        def eased(elapsed: int) -> None:
            if elapsed > delay:
                part = (elapsed - delay) / ms
                step(part * part * (3 - 2 * part))

        step(0.0)
        animation = QVariantAnimation(self)
        animation.setStartValue(0)
        animation.setEndValue(delay + ms)
        animation.setDuration(delay + ms)
        animation.valueChanged.connect(eased)
        animation.start()
        self._running.append(animation)

    def fade_in(self, item: QGraphicsItem, delay: int = 0) -> None:
        self.run(item.setOpacity, delay=delay)

    def pop(self, item: QGraphicsItem, delay: int = 0) -> None:
        """Grows from nothing, and a little too far on the way."""
        item.setTransformOriginPoint(item.boundingRect().center())
        self.run(lambda t: item.setScale(t + 1.6 * t * (1 - t)), delay=delay)

    def finish(self) -> None:
        for animation in self._running:
            if animation.state() == QAbstractAnimation.State.Running:
                animation.setCurrentTime(animation.duration())
            animation.valueChanged.disconnect()
            animation.deleteLater()
        self._running.clear()
