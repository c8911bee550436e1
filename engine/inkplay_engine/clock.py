"""Limits how long a piece of work may take."""

import math
import time
from collections.abc import Callable


class Clock:
    """A clock runs out after some seconds, or as soon as the work is cancelled."""

    def __init__(
        self, seconds: float = math.inf, cancelled: Callable[[], bool] = lambda: False
    ) -> None:
        self._deadline = time.perf_counter() + seconds
        self.cancelled = cancelled

    def left(self) -> float:
        """Gives the seconds that are left."""
        return max(0.0, self._deadline - time.perf_counter())

    def expired(self) -> bool:
        """Tells whether the work should stop now."""
        return time.perf_counter() >= self._deadline or self.cancelled()

    def part(self, share: float = 1.0, most: float = math.inf) -> "Clock":
        """Makes a clock for a share of the time that is left, and for `most` seconds at most."""
        return Clock(min(self.left() * share, most), self.cancelled)
