"""Runs animations. They only decorate, and the game never waits for one."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QPointF, QVariantAnimation
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

QUICK = 280  # milliseconds

_GENTLE = QEasingCurve(QEasingCurve.Type.InOutSine)
_OVERSHOOT = QEasingCurve(QEasingCurve.Type.BezierSpline)  # by about a twentieth
_OVERSHOOT.addCubicBezierSegment(QPointF(1 / 3, 0.87), QPointF(2 / 3, 1.2), QPointF(1, 1))

enabled = True  # the View menu turns all motion off


class Motion(QObject):
    """Runs the animations of one scene, and can bring them all to their ends at once."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.still = not scene.views()  # it is only made to be a picture
        self.on = False  # a view turns it on once it has shown its first position
        self._running: list[QVariantAnimation] = []

    def run(self, step: Callable[[float], object], ms: int = QUICK, delay: int = 0) -> None:
        """Calls `step` with values that ease from 0 to 1, or just with 1 if motion is off."""
        if not (self.on and enabled):
            step(1.0)
            return

        def eased(elapsed: int) -> None:
            if elapsed > delay:
                step(_GENTLE.valueForProgress((elapsed - delay) / ms))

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
        """Makes an item grow from nothing, and a little too far on the way."""
        item.setTransformOriginPoint(item.boundingRect().center())
        self.run(lambda part: item.setScale(_OVERSHOOT.valueForProgress(part)), delay=delay)

    def finish(self) -> None:
        """Jumps to the end of every animation."""
        for animation in self._running:
            if animation.state() == QAbstractAnimation.State.Running:
                animation.setCurrentTime(animation.duration())
            animation.valueChanged.disconnect()
            animation.deleteLater()
        self._running.clear()
