"""Makes quiet chimes, and has the system play them.

Qt's multimedia module would add tens of megabytes to the installers.
"""

import math
import shutil
import sys
import wave
from array import array
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QTemporaryDir

_RATE = 11_025
_VOLUME = 2_600
_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")
# Pitches in hertz, and how long each rings in seconds.
TUNES = {
    "move": ((587,), 0.09),
    "no": ((247, 220), 0.08),
    "end": ((523, 659, 784, 1047), 0.14),
}


def write_tune(name: str, path: Path) -> None:
    """Writes one of the `TUNES` as a WAV file."""
    pitches, seconds = TUNES[name]
    count = int(seconds * _RATE)
    # Rising over a few samples and dying away, a note starts and ends without a click.
    loudness = [_VOLUME * min(1, n / 30) * (1 - n / count) ** 2 for n in range(count)]
    samples = (
        int(loud * math.sin(math.tau * pitch * n / _RATE))
        for pitch in pitches
        for n, loud in enumerate(loudness)
    )
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(array("h", samples).tobytes())


class Sounds(QObject):
    """Plays the `TUNES` by name, and stays silent where the system has no way to play them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.enabled = True
        self._folder: QTemporaryDir | None = None
        self._player = QProcess(self)

    def play(self, name: str) -> None:
        if not self.enabled:
            return
        self._folder = self._folder or QTemporaryDir()
        path = Path(self._folder.filePath(f"{name}.wav"))
        try:
            if self._folder.isValid() and not path.exists():
                write_tune(name, path)
            self._start(path)
        except (OSError, RuntimeError):
            pass  # a full disk or no loudspeaker is no reason to interrupt a game

    def _start(self, path: Path) -> None:
        if sys.platform == "win32":
            import winsound

            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            winsound.PlaySound(str(path), flags)
        elif self._player.state() == QProcess.ProcessState.NotRunning:
            if program := next(filter(None, map(shutil.which, _PLAYERS)), None):
                self._player.start(program, [str(path)])

    def close(self) -> None:
        self._player.kill()
        self._player.waitForFinished(200)
        self._folder = None
